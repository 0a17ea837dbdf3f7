"""Lays out one team's yearbook, from the pieces of the season's report."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, height_of
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, M, S
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.report.chapters import Chapter, chapter_pages, room_under_a_head
from gg_print.layout.report.command import command_block
from gg_print.layout.report.front_page import FrontPage
from gg_print.layout.report.games import game_chapters
from gg_print.layout.report.leaders import award_blocks
from gg_print.layout.report.race import race_chapter
from gg_print.layout.report.standings import standings_chapter
from gg_print.layout.report.teams import team_chapters
from gg_print.names import NAMES
from gg_print.narration.story import tell
from gg_print.narration.story.model import Story
from gg_print.narration.team_diary import team_diary
from gg_print.record.season import SeasonRecord
from gg_print.text.words import for_a_shell, sentence

TITLE = "Team yearbook"
MOST_PAGES = 8  # unless it is in full
_PADDING = 1.6  # points, above and below a table's rows


def yearbook_pdf(
    record: SeasonRecord, edition: Edition, team: str, full: bool = False, names: str = NAMES[0]
) -> bytes:
    story = tell(record, names, team)
    galley = Galley.across(edition, _PADDING)
    options = [f"--team {for_a_shell(team)}", *(["--full"] if full else [])]
    options += [f"--names {names}"] if names != NAMES[0] else []
    front = FrontPage(story, galley)
    first = [*front.overleaf, *_the_diary(story, galley), *_the_people(story, galley)]
    last = _the_league(story, command_block(story.record, options, galley), galley)
    for told, featured in _ever_fewer_games(story):
        games = game_chapters(told, galley, full, featured)
        pages = chapter_pages([*first, *games, *last], edition, MOST_PAGES - 1)
        if full or len(pages) < MOST_PAGES:
            break
    return to_pdf(TITLE, [bind(TITLE, [front.drawn(pages), *pages], record.fingerprint)])


def _ever_fewer_games(story: Story) -> Iterator[tuple[Story, int]]:
    """Give up the last game's own page, and then the earliest recaps. The diary has every game."""
    yield story, 1
    for left_out in range(len(story.games) + 1):
        yield replace(story, tell_games=partial(tuple, story.games[left_out:])), 0


def _the_diary(story: Story, galley: Galley) -> Iterator[Chapter]:
    styles = galley.type
    columns = [
        Column("Round", 24 * MM, "left", styles.small_figure),
        Column("", 17 * MM, "left", styles.figure),
        Column("What happened", None, "left", styles.narrow_prose),
        Column("Rank", 11 * MM, "center"),
    ]
    if rows := [[Row(line)] for line in team_diary(story)]:
        how = "Points won and lost on the ladder, and their rank after the round"
        yield Chapter("Round by round", how, galley.running_table(columns, rows, M))


def _the_people(story: Story, galley: Galley) -> Iterator[Chapter]:
    styles = galley.type
    jobs = 29 * MM if any(man.job for man in story.men) else M
    columns = [
        Column("", jobs, "left", styles.aside),
        Column("", 42 * MM, "left", styles.figure),
        Column("", None, "left", styles.narrow_prose),
    ]
    rows = [Row([man.job, man.name, man.text]) for man in story.men if man.text]
    others = ", ".join(f"{man.name} ({man.job.lower()})" for man in story.men if not man.text)
    blocks = [galley.table(columns, rows, M)] if rows else []
    blocks += (
        [galley.text(sentence(f"Also: {others}" if rows else others), gap=S)] if others else []
    )
    blocks += award_blocks(story, galley)
    if blocks:
        boxed = any(game.performers for game in story.games)
        yield Chapter("The people", "Figures are from the games with a box score" * boxed, blocks)


def _the_league(story: Story, command: Block, galley: Galley) -> list[Chapter]:
    """Set the race of the team and its neighbors, with their entries, and then the standings."""
    record, standings = story.record, standings_chapter(story.record, galley, story.team)
    race = [block for chapter in team_chapters(story, galley) for block in chapter.blocks]
    if record.rounds:
        teams = [record.league.by_code[code] for code in story.teams]
        race[:0] = race_chapter(record, galley, teams, story.team).blocks
    if race and height_of([*standings.blocks, command]) > room_under_a_head(galley.edition):
        race.append(command)
    else:
        standings = standings._replace(blocks=[*standings.blocks, command])
    how = "The team and its nearest rivals, by their rank on the ladder"
    return [Chapter("The race", how, race), standings] if race else [standings]
