"""Sets a season's story, or some of its rounds, as text to paste in a forum."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from gg_print.analysis.won_lost import won_and_lost
from gg_print.narration.line_score import points_by_period
from gg_print.narration.markup import Block, Heading, Items, Paragraph, Table, in_parts
from gg_print.narration.sentences import overtime_text
from gg_print.narration.start import start_note
from gg_print.narration.story.model import GameStory, Story
from gg_print.record.games import Game
from gg_print.record.season import AFTER_SEASON, Round, SeasonRecord
from gg_print.text.spans import OPEN_END, span
from gg_print.text.words import figure, sentence

LEAST_LIMIT, USUAL_LIMIT = 500, 40_000  # characters. Reddit takes the second
Piece = Sequence[Block]  # a story, which stays in one part if it can


def post(story: Story, markup: str, rounds: range | None, limit: int | None) -> list[str]:
    """Return its parts. With no limit, a season too long for one goes without its other rounds."""
    if limit and markup == "markdown":
        markup = "chat"
    if rounds:
        return in_parts(list(_some_rounds(story, rounds)), markup, limit or USUAL_LIMIT)
    parts = in_parts(list(_season(story, with_news=True)), markup, limit or USUAL_LIMIT)
    if parts[1:] and not limit:
        return in_parts(list(_season(story, with_news=False)), markup, USUAL_LIMIT)
    return parts


def _season(story: Story, with_news: bool) -> Iterator[Piece]:
    record, teams = story.record, story.record.league.by_code
    kind = "the season so far" if record.waiting else "season report"
    kind = f"{teams[story.team].name} yearbook" if story.team else kind
    has_final = record.champion and story.team in (None, record.champion)
    final = [_result(record, record.games[-1])] if has_final else []
    is_taken_up = record.start and (record.rounds or record.start.from_standings)
    yield [
        Heading(story.headline, level=1),
        Paragraph(" ".join(map(sentence, [f"{record.league.name}: {kind}", *final]))),
        *map(Paragraph, story.lead),
        *([Paragraph(start_note(record.setup, "The season"))] if is_taken_up else []),
    ]
    yield from ([Paragraph(each.text, sentence(each.headline))] for each in story.articles)
    yield _standings(record, None)
    yield from _rounds(story, record.rounds, with_news)
    yield from _playoffs(story)
    if story.men:
        men = [
            (sentence(": ".join(filter(None, [man.job, man.name]))), man.text) for man in story.men
        ]
        yield [Heading("The people"), Items(men)]
    if story.awards:
        items = [(f"{each.title}: {sentence(each.winner)}", each.text) for each in story.awards]
        yield [Heading("Awards"), Items(items)]
    entries = [
        [Paragraph(entry.text, f"{teams[code].name}:")] for code, entry in story.teams.items()
    ]
    if record.rounds or record.seeds:
        yield from _under(Heading("The neighbors" if story.team else "Team by team"), entries)
    yield _foot(story)


def _some_rounds(story: Story, rounds: range) -> Iterator[Piece]:
    """Rounds beyond the calendar are the playoffs. Nothing later is given away."""
    record = story.record
    played = [round for round in record.rounds if round.round in rounds]
    playoffs = list(_playoffs(story)) if rounds[-1] == OPEN_END else []
    numbers = tuple(round.round for round in played)
    parts = [f"round{'s' if played[1:] else ''} {span(numbers)}"] if played else []
    parts += ["the playoffs"] if playoffs else []
    whose = record.league.by_code[story.team].name if story.team else record.league.name
    title = Heading(f"{whose}: {' and '.join(parts)}", level=1)
    pieces = list(_rounds(story, played, with_news=True))
    pieces.append(_standings(record, played[-1] if played else None))
    yield from _under(title, [*pieces, *playoffs, _foot(story)])


def _under(heading: Heading, pieces: Sequence[Piece]) -> list[Piece]:
    return [[heading, *pieces[0]], *pieces[1:]] if pieces else []


def _foot(story: Story) -> Piece:
    return [Paragraph(f"{story.small_print} Played with gg-print.".strip())]


def _standings(record: SeasonRecord, after: Round | None) -> Piece:
    """Give the ladder after a round, or else as it stands. Once it has closed, add the records."""
    closed = bool(record.seeds) and (after is None or after is record.rounds[-1])
    records = won_and_lost(record) if closed else {}
    seeds = {t: n for teams in record.seeds.values() for n, t in enumerate(teams, 1)}
    rows = [["", "Team", "Pts", *(["W–L", "Seed"] if closed else [])]]
    for rank, (code, points) in enumerate(after.ladder if after else record.ladder, 1):
        team = record.league.by_code[code]
        rows.append([str(rank), team.name, figure(points)])
        if closed:
            conference = f"{team.conference} " if len(record.seeds) > 1 else ""
            seed = f"{conference}{seeds[code]}" if code in seeds else ""
            rows[-1] += [f"{records[code].wins}–{records[code].losses}", seed]
    title = f"Standings after round {after.round}" if after else "Standings"
    return [Heading("Final standings" if closed else title), Table(rows, names=1)]


def _rounds(story: Story, rounds: Sequence[Round], with_news: bool) -> Iterator[Piece]:
    """Put highlight rounds in a row under one heading."""
    for is_highlight, run in groupby(rounds, lambda round: round.kind == "highlight"):
        numbers = tuple(round.round for round in run)
        pieces = [piece for number in numbers for piece in _round(story, number, with_news)]
        title = f"Round{'s' if numbers[1:] else ''} {span(numbers)}"
        yield from _under(Heading(title), pieces) if is_highlight else pieces


def _round(story: Story, round: int | str, with_news: bool) -> list[Piece]:
    record = story.record
    news = story.news.get(round, []) if with_news else []
    name = "After the season" if round == AFTER_SEASON else record.league.round_name(round)
    played = next((each for each in record.rounds if each.round == round), None)
    if news and played and played.highlight:
        return [
            [Paragraph(news[0], f"{name}, {record.league.by_code[played.highlight.team].name}:")]
        ]
    pieces: list[Piece] = [[Items([("", line) for line in news])]] if news else []
    games = [game for game in story.games if record.games[game.game].round == round]
    return _under(Heading(name), [*pieces, *(_game(record, game) for game in games)])


def _playoffs(story: Story) -> Iterator[Piece]:
    rounds = [round for round, _ in groupby(g.round for g in story.record.games if g.seeds)]
    for round in (*rounds, AFTER_SEASON):
        yield from _round(story, round, with_news=True)


def _result(record: SeasonRecord, game: Game) -> str:
    winner, loser = (record.league.by_code[team].short_name for team in (game.winner, game.loser))
    stage = record.league.round_name(game.round)
    if not game.score:
        return f"{stage}: {winner} over {loser}"
    score = f"{stage}: {winner} {max(game.score)}, {loser} {min(game.score)}"
    return f"{score} ({overtime_text(game)})" if game.overtimes else score


def _game(record: SeasonRecord, story: GameStory) -> Piece:
    game, teams = record.games[story.game], record.league.by_code
    assert game.score
    periods = points_by_period(game)
    rows = [["", *periods, "Total"]]
    for side, team in enumerate((game.visitor, game.home)):
        points = [each[side] for each in (*periods.values(), game.score)]
        rows.append([teams[team].short_name, *map(str, points)])
    *first, last = story.recap
    recap = [*first, f"{last} {story.standout}".strip()]
    line_score = [Table(rows, names=0)] if periods else []
    return [Heading(story.headline, level=3), *line_score, *map(Paragraph, recap)]
