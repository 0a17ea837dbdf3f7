"""Sets the season's awards, and the playoffs' leaders as summed from the box scores."""

from collections.abc import Iterator
from functools import partial

from gg_print.layout.drawing.flow import Block, beside, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, L, M, S, even_batches
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.report.chapters import Chapter
from gg_print.layout.report.pieces import (
    CREST,
    crest,
    headline,
    pull_figure,
    story_card,
    team_color,
)
from gg_print.league.teams import Team
from gg_print.narration.leaders import STATS, Leader, leader_cells, leaders
from gg_print.narration.story.model import Award, Story
from gg_print.record.season import SeasonRecord

_AWARDS_ACROSS = 3
_WIDTHS = [32 * MM, None]


def award_blocks(story: Story, galley: Galley) -> list[Block]:
    teams, blocks = story.record.league.by_code, []
    for row in even_batches(story.awards, _AWARDS_ACROSS) if story.awards else ():
        makers = [partial(_award, award, teams[award.team]) for award in row]
        blocks.append(galley.beside(len(row), *makers, gutter=L)._replace(gap=M, give=M))
    return blocks


def honors_chapters(story: Story, galley: Galley) -> Iterator[Chapter]:
    record, awards = story.record, award_blocks(story, galley)
    found = {stat: best for stat in STATS if (best := leaders(record, stat))}
    tables = [_leaders(record, stat, best, galley) for stat, best in found.items()]
    if tables:
        title = "Leaders and awards" if awards else "Playoff leaders"
        typed = any(game.typed for game in record.games if game.seeds)
        how = f"The leaders are by yards, over every playoff game{' that was rolled' * typed}"
        yield Chapter(title, how, tables + awards)
    elif awards:
        yield Chapter("Awards", "", awards)


def _award(award: Award, team: Team, galley: Galley) -> Block:
    column = galley.narrower(CREST + S)
    title = column.text(award.title, galley.type.label.but(color=team_color(galley, team)))
    name = headline(column, award.winner, 15)._replace(gap=XS * 0.7)
    return story_card(team, stacked(title, name), award.text, galley)


def _leaders(record: SeasonRecord, stat: str, best: list[Leader], galley: Galley) -> Block:
    (side, rest), styles, first = galley.columns(_WIDTHS, M), galley.type, best[0]
    titles = [*STATS[stat].values(), "Rating" if stat == "passing" else "Average"]
    columns = [
        Column("", 6 * MM, "center", styles.label),
        Column("Player", 35 * MM, "left", styles.small_figure),
        Column("Team", None, "left", styles.note),
        *(Column(title, 12 * MM, "center", styles.note) for title in titles[:-1]),
        Column(titles[-1], 13 * MM, "center", styles.note),
    ]
    table = rest.table(columns, [Row(leader_cells(record, each)) for each in best], XS * 1.5, 1.2)
    team = record.league.by_code[first.team]
    yards = f"{first.totals['yards']:,}"
    top = [
        side.text(stat.capitalize(), styles.display.at(15, "ink")),
        beside([crest(team, 13 * MM)], [13 * MM], 0)._replace(gap=S),
        pull_figure(side, yards, "yards", team_color(galley, team)),
        side.text(first.player, styles.figure, XS / 2),
    ]
    return beside([stacked(*top), table], _WIDTHS, M)._replace(gap=M, give=S)
