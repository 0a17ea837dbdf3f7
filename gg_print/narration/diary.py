"""Words the diary's lines: every roll in order, and what came of it."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from gg_print.engine.absences import coach_name, player_name
from gg_print.narration.charts import POSITIONS, ROUND_KINDS
from gg_print.narration.coaches import coach, opening
from gg_print.narration.hands import Hands
from gg_print.narration.line_score import period_label
from gg_print.narration.sentences import with_score
from gg_print.narration.waiting import needed
from gg_print.record.games import Game, GameSoFar, Move
from gg_print.record.season import (
    AFTER_SEASON,
    Firing,
    Highlight,
    MarkChange,
    RecordCheck,
    Round,
    SeasonRecord,
)
from gg_print.text.words import counted, sentence, signed


class DiaryTeam(NamedTuple):
    """Names a team in a line of the diary, and what the line did to its points."""

    team: str = ""  # empty if it is the team of the line before
    rank: int | None = None  # when drawn; in the playoffs, its seed
    change: int | None = None
    move: Move | None = None  # a change of 0 moves nothing


class DiaryLine(NamedTuple):
    text: str
    rolls: tuple[int, ...] = ()
    sides: tuple[DiaryTeam, ...] = ()  # in a game, the visitor and the home team
    asides: tuple[str, ...] = ()  # further lines
    title: bool = False
    periods: tuple[tuple[int, tuple[int, ...]], ...] = ()  # a full game's, each with its rolls


def round_entries(record: SeasonRecord, round: Round) -> list[DiaryLine]:
    if round.highlight:
        return list(_highlight(record, round, round.highlight))
    return [] if round.kind == "highlight" else list(_game_round(record, round))


def last_entry(record: SeasonRecord, rolls_told: int) -> DiaryLine:
    """Close an unfinished round with any rolls that have not yet come to anything."""
    assert record.waiting
    return DiaryLine(
        f"Next: {needed(record, record.waiting)}", record.dice[rolls_told:], title=True
    )


def written_rolls(entry: DiaryLine, hands: Hands) -> tuple[list[str], list[str]]:
    """Return a line's own rolls, and its game's with two periods to a line."""
    rolls = hands.written(entry.rolls)
    periods = [" ".join([f"{period_label(n)}:", *hands.written(its)]) for n, its in entry.periods]
    return rolls, [" · ".join(periods[start : start + 2]) for start in range(0, len(periods), 2)]


def playoff_entry(record: SeasonRecord, game: Game | GameSoFar) -> DiaryLine:
    *_, entry = _game(record, game)
    return entry


def late_entries(record: SeasonRecord) -> list[DiaryLine]:
    """Tell what happens after the final."""
    fired = [firing for firing in record.firings if firing.round == AFTER_SEASON]
    return [DiaryLine(_late_firing(record, f), sides=(DiaryTeam(f.team),)) for f in fired]


def _late_firing(record: SeasonRecord, firing: Firing) -> str:
    who = coach(record, firing.team)
    if firing.reason == "black_monday":
        return f"Black Monday: {who} is fired"
    noticed = "was on notice, and " if firing.reason == "on_notice" else ""
    return f"{opening(who)} {noticed}is fired"


def _highlight(record: SeasonRecord, round: Round, story: Highlight) -> Iterator[DiaryLine]:
    moves: dict[str, Move] = {move.cause: move for move in round.moves}

    def effect(text: str, cause: str, rolls: tuple[int, ...] = ()) -> DiaryLine:
        move = moves.get(cause)
        return DiaryLine(text, rolls, (DiaryTeam(change=move.change if move else 0, move=move),))

    team, number = story.team, round.round
    drawn = DiaryTeam(story.team, story.rank, story.change, moves.get("event"))
    yield DiaryLine(story.story, (story.identifier_roll, story.roll), (drawn,))
    if injury := story.injury:
        name = player_name(record, team, injury.position, number)
        hurt = " ".join(filter(None, [POSITIONS[injury.position], name]))
        yield effect(f"{sentence(f'Injury, {hurt}')} {injury.story}", "injury", (injury.roll,))
    if story.qb and story.new_qb:
        yield effect(f"{_mark('QB', story.qb)}: {_takeover(record, story, number)}", "qb_change")
    elif story.qb:
        yield DiaryLine(_mark("QB", story.qb, player_name(record, team, "QB", number)))
    who, heir = coach(record, team, number), coach_name(record, team, number + 1)
    fired = f"{who} is fired, and {heir} takes over" if heir else f"{who} is fired"
    if story.hc and story.hc.spent:
        yield effect(f"{_mark('HC', story.hc)}: {fired}", "firing")
    else:
        if story.hc:
            yield DiaryLine(_mark("HC", story.hc, coach_name(record, team, number)))
        if story.coach:
            yield DiaryLine(opening(fired if story.coach == "fired" else f"{who} is put on notice"))
    if check := story.record:
        rolls = (check.roll,) if check.roll else ()
        name = check.player and player_name(record, team, check.player, number)
        title = sentence(f"Record check, {name}" if name else "Record check")
        checked = effect(f"{title} {check.story}", "record", rolls)
        yield checked._replace(asides=_fallbacks(check))
        if check.mvp_roll and check.player:
            setter = name or f"the {POSITIONS[check.player]}"
            verdict = "makes" if check.mvp else "is not enough to make"
            yield DiaryLine(f"The record {verdict} {setter} the season’s MVP", (check.mvp_roll,))


def _takeover(record: SeasonRecord, story: Highlight, round: int) -> str:
    old, new = (player_name(record, story.team, "QB", when) for when in (round, round + 1))
    if old == new:  # an injury has left the same man to play
        old = new = None
    who = new or f"the {story.new_qb}"
    return f"{who} takes over from {old}" if old else f"{who} takes over"


def _mark(kind: str, mark: MarkChange, name: str | None = None) -> str:
    left = counted(mark.left, "point") if mark.left > 0 else "none"
    return f"{kind} {signed(mark.change)} leaves {f'{name} ' if name else ''}{left}"


def _fallbacks(check: RecordCheck) -> tuple[str, ...]:
    return tuple(
        f"The player on row {row} has missed time: go to row {instead}"
        for row, instead in pairwise(check.rows)
    )


def _game_round(record: SeasonRecord, round: Round) -> Iterator[DiaryLine]:
    yield DiaryLine(ROUND_KINDS[round.kind], title=True)
    for game in (game for game in record.games_so_far if game.round == round.round):
        yield from _game(record, game)


def _game(record: SeasonRecord, game: Game | GameSoFar) -> Iterator[DiaryLine]:
    rolls = game.pairing_rolls[len(game.refused_rolls) :]
    moves = {move.team: move for move in game.moves} if isinstance(game, Game) else {}
    if game.refused_rolls:
        yield DiaryLine("Those teams have met too often: roll again", game.refused_rolls)
    sides = tuple(
        DiaryTeam(team, rank, moves[team].change if team in moves else None, moves.get(team))
        for team, rank in zip((game.visitor, game.home), game.seeds or game.ranks, strict=True)
    )
    if isinstance(game, GameSoFar):
        score = "–".join(map(str, game.updates[-1].score)) if game.updates else ""
        told = f"Under way, at {score}" if score else "About to kick off"
        yield DiaryLine(told, rolls, sides, periods=_game_rolls(game))
        return
    won = f"{record.league.by_code[game.winner].opening_a_sentence} won"
    if quick := game.quick:
        shifted = f", on row {quick.row} after a shift of {signed(quick.shift)}"
        yield DiaryLine(
            quick.story, (*rolls, quick.roll), sides, (won + shifted if quick.shift else won,)
        )
    else:
        yield DiaryLine(with_score(won, game), rolls, sides, periods=_game_rolls(game))


def _game_rolls(game: Game | GameSoFar) -> tuple[tuple[int, tuple[int, ...]], ...]:
    return tuple(
        (period, tuple(roll for update in updates for roll in update.rolls))
        for period, updates in groupby(game.updates, key=lambda update: update.period)
    )
