"""Says where an unfinished season stands, and which entry it needs."""

from collections.abc import Sequence

from gg_print.engine.playoffs import games_due
from gg_print.engine.spotlight import Spotlight
from gg_print.record.log import ANSWERS, WORDS, Entry, is_score, rolls_of, score_in
from gg_print.record.season import SeasonRecord, Waiting
from gg_print.text.words import counted, listed, sentence_case, signed

_NEEDS = {
    "identifier": "the roll for the featured team, on the Identifier",
    "highlight": "the roll for {team}, on the round’s highlight chart",
    "injury": "the impact injury roll for {team}",
    "record": "the roll for {team}, on the Records chart",
    "mvp": "the MVP roll for {team}",
    "visitor": "the roll for the visitor, on Winners & Losers",
    "home": "the roll for who hosts {team}, on Winners & Losers",
    "result": "the roll for the winner, on Winners & Losers",
    "matchup": "the roll for the teams, on the round’s matchups",
    "update": "the roll for {team}, on {chart}",
    "miracle": "the roll for {team}, on the Miracle chart",
    "go_roll": "the roll for {team} going for it, on Chart 1",
    "two_point_roll": "the roll for {team} trying for two",
    "onside_roll": "the roll for {team} kicking onside",
    "go_for_it": "the call for {team}: go for it, or punt",
    "two_point": "the call for {team}: try for two, or kick",
    "onside": "the call for {team}: kick onside, or deep",
}


def needed(record: SeasonRecord, waiting: Waiting) -> str:
    team = record.league.by_code[waiting.team].in_a_sentence if waiting.team else ""
    chart = ""
    if waiting.game and (state := waiting.game.state):
        last = Spotlight.of(record.setup, waiting.round).is_last(state.update)
        chart = "Chart 2" if last else "Chart 1"
        chart += f", shifted {signed(state.shift)}" if state.shift else ""
    entry = _NEEDS[waiting.roll_for or waiting.need].format(team=team, chart=chart)
    if waiting.game and takes_a_score(record):
        entry += f", or the score of {_meeting(record, waiting.game.visitor, waiting.game.home)}"
    return entry


def takes_a_score(record: SeasonRecord) -> bool:
    """Say whether a Spotlight or playoff game is about to begin."""
    game = record.waiting and record.waiting.game
    return bool(game and (game.state or game.seeds) and not game.updates)


def _meeting(record: SeasonRecord, *teams: str) -> str:
    return " at ".join(record.league.by_code[team].short_name for team in teams)


def no_such_game(record: SeasonRecord, score: Entry) -> str:
    """Say why a score cannot be used where the season stands (Y12)."""
    if not (now := record.waiting):
        return "The season is over, and needs no more."
    stage = record.league.stage(now.round)
    if not (now.game and takes_a_score(record)):
        return (
            f"{score} does not fit here: {stage} is waiting for {needed(record, now)}. A score "
            "stands for all the rolls of a Spotlight or playoff game, once its teams are known."
        )
    due = [(now.game.visitor, now.game.home)]
    if record.seeds:
        due = games_due(record.seeds, list(dict(now.ladder)), record.games, now.round)
    ahead = [(game.visitor, game.home) for game in now.scores_ahead]
    settled = ahead + [(game.visitor, game.home) for game in record.games if game.seeds]
    games = listed(_meeting(record, *teams) for teams in due if teams not in ahead)
    if any(score_in(score, *teams) for teams in settled):
        return f"{score}: that game has its result already. Still due in {stage}: {games}."
    return f"{score}: these teams do not meet in {stage}. Give the score of a game due: {games}."


def entries_in_words(log: Sequence[Entry], calls: bool = False) -> str:
    """Count the rolls and any scores, and perhaps the calls."""
    rolls, scores = len(rolls_of([*log])), sum(map(is_score, log))
    parts = [counted(rolls, "roll")] if rolls or not scores else []
    if calls and parts:
        parts.append(counted(sum(entry in WORDS for entry in log), "call"))
    return listed([*parts, counted(scores, "score")] if scores else parts)


def how_far(record: SeasonRecord, waiting: Waiting) -> str:
    stage = record.league.stage(waiting.round)
    return f"In {stage}, after {entries_in_words(record.log, calls=True)}"


def entries_this_round(record: SeasonRecord, waiting: Waiting) -> tuple[Entry, ...]:
    return record.log[len(record.log_before(waiting.round)) :]


def question(record: SeasonRecord, waiting: Waiting) -> str:
    asked = sentence_case(needed(record, waiting).removeprefix("the "))
    if waiting.need == "roll":
        return f"{asked}."
    no, yes = ANSWERS[waiting.need]
    return f"{asked}? Type {yes} or {no}, or odds for the chance each way."
