"""Finds what cannot happen in a season's box scores and notes, by rulings B7-B9.

It reads only the record, and shares no code with the expansions. The stories are the built-in ones.
"""

import re
from collections.abc import Iterator

from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord
from gg_print.record.stat_lines import BoxScore, SnapNote, StatLine

# A pro team's game (B8), which we aim to be within 5% of.
AIMS = {
    ("passing", "completions"): 22,
    ("passing", "attempts"): 34,
    ("passing", "yards"): 235,
    ("rushing", "rushes"): 27,
    ("rushing", "yards"): 115,
    ("passing", "sacks"): 2.3,
}
NEAR = 0.05
HUGE_DAYS = 1 / 200
LEAST = {"run": 2, "pass": 5}
# A row's story, and what its note must therefore say.
AGREEMENTS = {
    "hook and lateral": "hook and lateral.*pitched",
    "flea flicker": "flea flicker.*pitch",
    "end-around": "end-around",
    "halfback throws|back pulls up": "halfback pass",
    "fake punt": "fake punt. The punter",
    "holder runs": "fake field goal. The holder",
    "Hail Mary is caught": "Hail Mary",
    "own fumble": "picks the ball up",
    "goes backward|low kick": r"^3rd and (1[1-9]|2\d)",
}
TRICKS = "end-around|fake punt|fake field goal|halfback throws"


def impossibilities(record: SeasonRecord) -> Iterator[str]:
    for game in record.games:
        faults = list(game_faults(game))
        faults += [fault for box in game.box_scores for fault in _absence_faults(record, game, box)]
        yield from (f"{fault} ({game.round}, {game.visitor} at {game.home})" for fault in faults)
    for team in record.league.by_code:
        yield from _early_returns(record, team)


def game_faults(game: Game) -> Iterator[str]:
    yield from _note_faults(game)
    for box in game.box_scores:
        yield from _team_faults(game, box)
        for line in box.lines:
            yield from _line_faults(game, box, line)


def has_a_huge_day(box: BoxScore) -> bool:
    caught = [line.receiving for line in box.lines if line.receiving]
    return any(day.catches >= 16 or day.yards >= 250 for day in caught)


def total(box: BoxScore, kind: str, stat: str) -> int:
    return sum(getattr(getattr(line, kind), stat, 0) for line in box.lines)


def _told(game: Game, team: str) -> list[tuple[str, SnapNote]]:
    updates = [update for update in game.updates if update.note]
    return [(u.readings[-1].story, u.note) for u in updates if u.note and u.note.offense == team]


def _team_faults(game: Game, box: BoxScore) -> Iterator[str]:
    for thrown, caught in (("completions", "catches"), ("yards",) * 2, ("touchdowns",) * 2):
        if total(box, "passing", thrown) != total(box, "receiving", caught):
            yield f"B7: {box.team}'s passing and receiving {caught} differ"
    scored = [s.kind for update in game.updates for s in update.scores if s.team == box.team]
    shown = total(box, "rushing", "touchdowns") + total(box, "receiving", "touchdowns")
    if shown + box.return_touchdowns != scored.count("touchdown") + scored.count("return_td"):
        yield f"B8: {box.team}'s touchdowns are not the line score's"
    notes, names = [note for _, note in _told(game, box.team)], {n.player for n in box.lines}
    if total(box, "passing", "sacks") < sum(note.sack_yards is not None for note in notes):
        yield f"B8: {box.team} lacks a sack that a note tells of"
    if {name for note in notes for name in (note.player, note.passer) if name} - names:
        yield f"B8: {box.team} lacks a man whom a note names"


def _line_faults(game: Game, box: BoxScore, line: StatLine) -> Iterator[str]:
    who = f"{box.team} {line.player}"
    own = [(story, note) for story, note in _told(game, box.team) if note.player == line.player]
    run, caught = line.rushing, line.receiving
    for play, (touches, yards, touchdowns) in {
        "run": (run.rushes, run.yards, run.touchdowns) if run else (0, 0, 0),
        "pass": (caught.catches, caught.yards, caught.touchdowns) if caught else (0, 0, 0),
    }.items():
        told = [(story, note) for story, note in own if note.play == play]
        scores = [note.score_yards for _, note in told if note.score_yards]
        others, left = touches - len(scores), yards - sum(scores)
        least = LEAST[play] * others if others >= 3 else 0
        if touchdowns != len(scores) or touches < len(told):
            yield f"B8: {who} lacks a touch or a score that the notes give him"
        elif not least <= left <= 98 * others:
            yield f"B8: {who} has {left} yards for his {others} other touches"
        usual = ("QB", "RB", "FB") if play == "run" else ("RB", "FB", "WR", "TE")
        tricks = sum(bool(re.search(TRICKS, story)) for story, _ in told)
        if tricks and line.position not in usual and touches != tricks:
            yield f"B8: {who} has {touches} touches for a trick play"
    if passes := line.passing:
        thrown = [note for _, note in _told(game, box.team) if note.passer == line.player]
        missed = sum(bool(re.search("Incomplete|Dropped|intercepts", n.text)) for n in thrown)
        if passes.attempts - passes.completions < max(missed, passes.interceptions):
            yield f"B8: {who} has too few incomplete passes"


def _absence_faults(record: SeasonRecord, game: Game, box: BoxScore) -> Iterator[str]:
    out, starter = men_out(record, box.team, game.round)
    playing = {line.player for line in box.lines}
    yield from (f"B9: {box.team} {name} plays" for name in sorted(playing & out))
    if box.lines[0].player != starter:
        yield f"B9: {box.team} starts {box.lines[0].player} and not {starter}"


def _early_returns(record: SeasonRecord, team: str) -> Iterator[str]:
    """Follow each man who is hurt in a game, through its rest and the games that he misses."""
    back_at: dict[str, tuple[int, int]] = {}  # a game's number, and a period in it
    games = [game for game in record.games if team in (game.visitor, game.home)]
    for number, game in enumerate(games):
        lines = [line.player for box in game.box_scores if box.team == team for line in box.lines]
        seen = [name for name in lines if back_at.get(name, (0, 0))[0] > number]
        for period, note in ((u.period, u.note) for u in game.updates if u.note):
            hurt = note.injury if note.injury and note.injury.team == team else None
            men = [note.player, note.passer] if note.offense == team else []
            men += [hurt.player] if hurt else []
            seen += [man for man in men if man and back_at.get(man, (0, 0)) > (number, period)]
            if not hurt or hurt.player.startswith("key "):
                continue
            if hurt.out_for == "game":
                back_at[hurt.player] = number + 1 + hurt.further_games, 0
            elif hurt.out_for == "half":
                back_at[hurt.player] = number, 3 if period < 3 else 5
        yield from (f"P9: {team} {name} plays while he is out ({game.round})" for name in seen)


def men_out(record: SeasonRecord, team: str, when: int | str) -> tuple[set[str], str]:
    """Walk the season round by round. Return who may not play, and who starts at quarterback."""
    charts = {position: _depth_chart(record, team, position) for position in ("QB", "RB", "WR")}
    to_miss: dict[str, float] = {}
    holder, lost_the_job = 0, set[str]()

    def out() -> set[str]:
        return lost_the_job | {name for name, rounds in to_miss.items() if rounds > 0}

    def starter(position: str) -> str:
        return next(name for name in charts[position] if name not in out())

    for round in record.rounds:
        if round.round == when:
            break
        story = round.highlight if round.highlight and round.highlight.team == team else None
        injury = story.injury if story and story.injury else None
        hurt = starter(injury.position) if injury and injury.position in charts else None
        to_miss = {name: rounds - 1 for name, rounds in to_miss.items()}
        if hurt and injury and injury.story == "Out for the season":
            to_miss[hurt] = 999
        elif hurt and injury and injury.story == "Out for half of the remaining games":
            to_miss[hurt] = (len(record.rounds) - round.round) / 2
        if story and story.new_qb:
            lost_the_job.add(charts["QB"][holder])
            holder = ("original starter", "backup", "third-stringer").index(story.new_qb)
            lost_the_job.discard(charts["QB"][holder])
    return out(), starter("QB")


def _depth_chart(record: SeasonRecord, team: str, position: str) -> list[str]:
    listed = [n for n, p in record.league.by_code[team].players.items() if p.position == position]
    names = [*listed, *(f"{position}{number}" for number in range(len(listed) + 1, 20))]
    return ["QB" if name == "QB1" else name for name in names]


def _note_faults(game: Game) -> Iterator[str]:
    for update in game.updates:
        if not (note := update.note):
            continue
        story = update.readings[-1].story
        for told, wanted in AGREEMENTS.items():
            if re.search(told, story) and not re.search(wanted, note.text):
                yield f"Note: {story!r} is told as {note.text!r}"
        if note.injury and note.injury.team not in note.text.rpartition(". ")[2]:
            yield f"Note: an injury has no team in {note.text!r}"
