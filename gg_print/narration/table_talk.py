"""Tells a season as it is played: what each entry did, the line score and the ladder."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from textwrap import fill

from gg_print.analysis.exact.calls import each_way, home_chance, rules_of
from gg_print.narration.charts import CALLS_MADE, RESULTS, ROUND_KINDS, SEQUELS
from gg_print.narration.diary import late_entries, round_entries
from gg_print.narration.line_score import column_entry, likelier, period_label
from gg_print.narration.sentences import score_text
from gg_print.narration.story.model import GameStory, Story
from gg_print.narration.story.table import meanwhile, preview
from gg_print.record.games import Game, GameSoFar, Move, Reading, Update
from gg_print.record.log import ANSWERS, score_entry
from gg_print.record.season import Round, SeasonRecord
from gg_print.text.columns import aligned
from gg_print.text.words import counted, figure, ordinal, percent, sentence, signed

_OUTCOMES = {"two_point": ("no good", "good"), "onside": ("lost", "recovered, for an extra update")}
_STEP, _WIDTH = "  ", 80


def news(
    before: SeasonRecord,
    after: SeasonRecord,
    recaps: Sequence[GameStory] = (),
    only: str | None = None,
) -> list[str]:
    """Return the lines that the later record has, and the earlier lacks, with new `recaps`."""
    rounds = list(after.rolls_before)[len(before.rolls_before) - 1 :]
    begun = [round for round in rounds if round in before.rolls_before]
    old = [line for round in begun for line in told(before, round, (), only)]
    new = [line for round in rounds for line in told(after, round, recaps, only)]
    same = next((n for n, line in enumerate(old) if new[n : n + 1] != [line]), len(old))
    known, now = (each.waiting.scores_ahead if each.waiting else () for each in (before, after))
    noted = [score_entry((g.visitor, g.home), g.score) for g in now if g not in known]
    return [*new[same:], *(f"Noted for its turn: {score}." for score in noted)]


def told(
    record: SeasonRecord, round: str, recaps: Sequence[GameStory] = (), only: str | None = None
) -> Iterator[str]:
    """Tell a round as far as it has come, or `only` one team's part. An entry only adds lines."""
    played = record.round_numbered(int(round)) if round.isdecimal() else None
    games = {
        number: game
        for number, game in enumerate(record.games_so_far)
        if str(game.round) == round and only in (None, game.visitor, game.home)
    }
    if only and not games and not (played and _featured(record, played) == only):
        return
    yield from _heading(record, round)
    if played and played.kind == "highlight":
        yield from _highlight(record, played)
    for number, game in games.items():
        yield from _game(record, game)
        for story in (story for story in recaps if story.game == number):
            yield from ("", story.headline, *map(wrapped, story.recap), "")
    if record.waiting and str(record.waiting.round) == round and not only:
        yield from _refused(record, record.waiting.refused_rolls, played)
    if record.champion and round == str(record.games[-1].round):
        yield from (f"{_name(record, e.sides[0].team)}: {e.text}." for e in late_entries(record))


def summed_up(before: SeasonRecord, story: Story, team: str) -> list[str]:
    lines = meanwhile(before, story, team)
    return ["", "-- Meanwhile --", *map(wrapped, lines)] if lines else []


def up_next(record: SeasonRecord) -> list[str]:
    """Tell the highlight or the game that is about to be rolled, without the rest of its round."""
    if not (now := record.waiting):
        return []
    if now.game:
        lines = [*_game(record, now.game), wrapped(preview(record))]
        return [*_heading(record, str(now.round)), *filter(None, lines)]
    return list(told(record, str(now.round)))


def before_it(record: SeasonRecord) -> SeasonRecord:
    """Return the record without what is `up_next`."""
    return replace(record, waiting=record.waiting and replace(record.waiting, team=None, game=None))


def _heading(record: SeasonRecord, round: str) -> list[str]:
    kind = f": {ROUND_KINDS[record.schedule.kinds[int(round) - 1]]}" if round.isdecimal() else ""
    return ["", f"== {record.league.round_name(round)}{kind} =="]


def _featured(record: SeasonRecord, round: Round) -> str | None:
    if round.highlight:
        return round.highlight.team
    return record.waiting.team if record.waiting and round.kind == "highlight" else None


def wrapped(paragraph: str) -> str:
    return fill(paragraph, _WIDTH, break_long_words=False, break_on_hyphens=False)


def _name(record: SeasonRecord, team: str) -> str:
    return record.league.by_code[team].short_name


def _moved(record: SeasonRecord, move: Move) -> str:
    where = f"now {ordinal(move.rank)} with {counted(move.points, 'point')}"
    return f"{_STEP}{_name(record, move.team)} {signed(move.change)}: {where}."


def _highlight(record: SeasonRecord, round: Round) -> Iterator[str]:
    story = round.highlight
    if team := _featured(record, round):
        rank = story.rank if story else list(dict(round.ladder)).index(team) + 1
        yield sentence(f"Rank {rank}: {record.league.by_code[team].name}")
    for line in round_entries(record, round) if story else ():
        yield from map(sentence, (*line.asides, line.text))
        for side in line.sides:
            yield _moved(record, side.move) if side.move else f"{_STEP}No change in points."


def _refused(record: SeasonRecord, rolls: tuple[int, ...], round: Round | None) -> Iterator[str]:
    throws = 2 if round and round.kind == "winners_losers" else 1
    for _ in rolls[::throws]:
        yield "Those teams have met too often: roll again."


def _game(record: SeasonRecord, game: Game | GameSoFar) -> Iterator[str]:
    round = record.round_numbered(game.round)
    yield from _refused(record, game.refused_rolls, round)
    visitor, home = (
        f"{_name(record, team)} ({f'seed {place}' if game.seeds else ordinal(place)})"
        for team, place in zip((game.visitor, game.home), game.seeds or game.ranks, strict=True)
    )
    favored = f" {sentence(f'Favored: {_name(record, game.favored)}')}" if game.favored else ""
    yield f"{visitor} at {home}.{favored}"
    for update in game.updates:
        yield from _update(game, update)
    if isinstance(game, GameSoFar):
        return
    if quick := game.quick:
        shifted = f"Shifted {signed(quick.shift)}, to {quick.row}: " if quick.shift else ""
        yield sentence(shifted + quick.story)
    elif game.updates:
        yield from line_score(record, game)
    result = ["Winner:", _name(record, game.winner), score_text(game)]
    yield sentence(" ".join(filter(None, result)))
    yield from (_moved(record, move) for move in game.moves)


def _update(game: Game | GameSoFar, update: Update) -> Iterator[str]:
    """Tell the readings and the calls in their order: going for it comes before a second roll."""
    who = f"{period_label(update.period)} {update.team}"
    if not update.readings:
        yield f"{who} loses this update."
        return
    again = next((n for n, read in enumerate(update.readings) if n and read.roll), None)
    first, *rest = map(_reading, update.readings[:again])
    yield f"{who}: {first}"
    yield from (_STEP + line for line in rest)
    choices = iter(update.choices)
    for call in update.calls:
        yield f"{_STEP}{call.team}: {CALLS_MADE[call.kind][call.taken]}."
        if choice := next(choices, None) if call.taken else None:
            if choice.kind == "go_for_it":
                yield from (_STEP + _reading(read) for read in update.readings[again:])
            else:
                yield f"{_STEP}{choice.roll}: {_OUTCOMES[choice.kind][choice.worked]}."
    state = update.state
    if update.scores and state and (state.over or state.agenda[0].kind in ("update", "miracle")):
        yield f"{_STEP}{game.visitor} {update.score[0]}, {game.home} {update.score[1]}."


def _reading(read: Reading) -> str:
    shifted = f"{read.roll} is shifted to {read.row}. " if read.row != read.roll else ""
    then = f"; {SEQUELS[read.then]}" if read.then else ""
    return f"{shifted}{sentence(read.story)} {RESULTS[read.result]}{then}."


def line_score(record: SeasonRecord, game: Game | GameSoFar) -> list[str]:
    """Write a box for each update, as the tracker has them."""
    rules = rules_of(record.setup, game)
    played = max((update.column + 1 for update in game.updates), default=0)
    columns = range(max(played, rules.regulation // 2))
    periods = {n: list(some) for n, some in groupby(columns, lambda c: rules.period(2 * c))}
    rows = [["", *map(period_label, periods), "Total"]]
    score = game.updates[-1].score if game.updates else (0, 0)
    for team, points in zip((game.visitor, game.home), score, strict=True):
        boxes = [
            "".join(f"{column_entry(game.updates, team, column) or '.':>3}" for column in some)
            for some in periods.values()
        ]
        rows.append([team, *boxes, str(points)])
    return [_STEP + line for line in aligned(rows).split("\n")]


def scoreboard(record: SeasonRecord) -> list[str]:
    """Show the line score and the win chance of a Spotlight game that is under way."""
    game = record.waiting and record.waiting.game
    if not game or not game.state or (record.start and not record.dice):  # scores only, so far
        return []
    chance = likelier(game, home_chance(rules_of(record.setup, game), game.state))
    return [*line_score(record, game), *([f"{_STEP}Win chance: {chance}"] if chance else [])]


def call_odds(record: SeasonRecord) -> list[str]:
    """Give the exact chance each way, if the season waits at a choice."""
    game = record.waiting and record.waiting.game
    if not game or not game.state or not game.state.choosing:
        return []
    if not (chances := each_way(rules_of(record.setup, game), game.state)):
        return ["There is no exact chance: under these house rules the game may never end."]
    team = record.league.by_code[(game.visitor, game.home)[game.state.agenda[0].side]]
    ways = zip(ANSWERS[game.state.choice], chances, strict=True)
    rows = [[word, f"{percent(chance)}%"] for word, chance in ways][::-1]
    title = f"The chance of a win for {team.in_a_sentence}, with the best calls from then on:"
    return [title, *(_STEP + line for line in aligned(rows).split("\n"))]


def ladder_lines(record: SeasonRecord) -> list[str]:
    seeds = record.waiting.seeds if record.waiting else record.seeds
    seeded = {t: f"{name} {n}" for name, teams in seeds.items() for n, t in enumerate(teams, 1)}
    rows = [["    Team", "Points", "QB", "HC", "Seed"]]
    for rank, (team, points) in enumerate(record.ladder, 1):
        notes = record.teams[team]
        marks = [str(held or "") for held in (notes.qb_points, notes.hc_points)]
        name = f"{rank:>2}  {record.league.by_code[team].name}"
        rows.append([name, figure(points), *marks, seeded.get(team, "")])
    return aligned(rows).split("\n")
