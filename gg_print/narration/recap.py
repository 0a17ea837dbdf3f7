"""Tells a full game as a newspaper would: a headline, a recap, and the plays that mattered.

As in `sentences`, a team takes only past-tense verbs, and never a pronoun or a possessive.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gg_print.narration.charts import RESULTS
from gg_print.narration.leaders import feats, in_words, standout
from gg_print.narration.line_score import period_in_words, score_label
from gg_print.narration.sentences import beat, chances, team_name
from gg_print.record.games import Game, Update
from gg_print.record.season import SeasonRecord
from gg_print.text.words import often, ordinal, percent, sentence, sentence_case, signed, some

_FIELD_GOAL, _COMEBACK, _ROUT, _SHOOTOUT, _STRUGGLE = 3, 10, 21, 60, 23  # points
_UPSET = 0.4  # the winner's chance at kickoff
_GIVEAWAYS = ("interception", "fumble")
_MISSES = (*_GIVEAWAYS, "missed_field_goal", "downs")
_NOUNS = {
    "touchdown": "touchdown for",
    "return_td": "return touchdown for",
    "field_goal": "field goal for",
    "safety": "safety for",
    "interception": "interception thrown by",
    "fumble": "fumble lost by",
    "missed_field_goal": "kick missed by",
    "downs": "fourth down lost by",
}
_DEEDS = {
    "touchdown": "scored a touchdown",
    "return_td": "ran one back for a touchdown",
    "field_goal": "kicked a field goal",
    "safety": "scored a safety",
    "interception": "threw an interception",
    "fumble": "lost a fumble",
    "missed_field_goal": "missed a field goal",
    "downs": "turned the ball over on downs",
    "punt": "had to punt",
}


class KeyPlay(NamedTuple):
    update: Update
    outcomes: list[tuple[str, str]]  # each a team, and "TD +7" or "Fumble"
    story: str
    note: str


def game_headline(record: SeasonRecord, game: Game) -> str:
    assert game.score
    winner, loser = team_name(record, game.winner), team_name(record, game.loser)
    won, lost, hole = max(game.score), min(game.score), -min(game.winners_leads)
    kickoff = [_for_the_winner(game, chance) for chance in chances(game)[:1]]
    told = {
        f"Back from {hole} down: {winner}": hole >= _COMEBACK,
        f"Overtime goes to {winner}": game.overtimes,
        f"A shutout for {winner}": not lost,
        f"A last-gasp win for {winner}": game.won_at_the_last,
        f"A rout for {winner}": won - lost >= _ROUT,
        f"A seesaw ends with {winner} on top": game.lead_changes > 2 and won - lost <= _COMEBACK,
        f"A shootout goes to {winner}": won + lost >= _SHOOTOUT,
        f"A shock for {loser}": any(chance < _UPSET for chance in kickoff),
        f"A grim struggle goes to {winner}": won + lost <= _STRUGGLE,
        f"A narrow escape for {winner}": won - lost <= _FIELD_GOAL,
        f"A win from the front for {winner}": not hole,
        f"A comfortable win for {winner}": won - lost > _COMEBACK,
        f"A rally carries {winner} home": True,
    }
    return next(headline for headline, fits in told.items() if fits)


def recap(record: SeasonRecord, game: Game) -> str:
    where = "At home" if game.winner == game.home else "On the road"
    where = "With the title at stake" if game.round == "final" else where
    hole = -min(game.winners_leads)
    how = f" came from {some(hole, 'point')} down to" if hole > _FIELD_GOAL else ""
    told = [f"{where}, {team_name(record, game.winner)}{how} {beat(record, game)}"]
    told += [*_turning_point(record, game), *_giveaways(record, game)]
    if star := standout(box for box in game.box_scores if box.team == game.winner):
        told.append(f"For the winners, {in_words(star.player)} {feats(star.lines)}")
    return " ".join(map(sentence, told))


def _for_the_winner(game: Game, home_chance: float) -> float:
    return home_chance if game.winner == game.home else 1 - home_chance


def _turning_point(record: SeasonRecord, game: Game) -> Iterator[str]:
    """Tell of the update that did most for the winner's chance."""
    steps = pairwise(_for_the_winner(game, chance) for chance in chances(game))
    if not (swings := list(zip(steps, game.updates, strict=False))):
        return
    (before, after), update = max(swings, key=lambda swing: swing[0][1] - swing[0][0])
    own = [(s.team, s.kind) for s in update.scores if s.team == game.winner]
    team, kind = own[-1] if own else _outcomes(update)[0]
    deed = _DEEDS.get(kind, "came up empty")
    if update.scores and not own:
        deed += ", but needed more"
    reached = "a certainty" if after == 1 else f"{percent(after)}%"
    rise = f"lifted the winners’ chance from {percent(before)}% to {reached}"
    yield (
        f"The turning point came in {period_in_words(update.period)}, when "
        f"{team_name(record, team)} {deed}; that {rise}"
    )


def _giveaways(record: SeasonRecord, game: Game) -> Iterator[str]:
    lost = sum(_result(u) in _GIVEAWAYS for u in game.updates if u.team == game.loser)
    if lost > 1:
        yield f"{team_name(record, game.loser, opening=True)} gave the ball away {often(lost)}"


def _result(update: Update) -> str:
    return update.readings[-1].result if update.readings else "no_score"


def _outcomes(update: Update) -> list[tuple[str, str]]:
    return [(s.team, s.kind) for s in update.scores] or [(update.team, _result(update))]


def key_plays(record: SeasonRecord, game: Game) -> list[KeyPlay]:
    """List the scores, turnovers and missed kicks. No sentence is said twice."""
    plays, said, counts = [], set[str](), Counter[tuple[str, str]]()
    for update in game.updates:
        missed = [(update.team, _result(update))] if _result(update) in _MISSES else []
        scored = [(score.team, score.kind) for score in update.scores]
        if not (missed or scored):
            continue
        counts.update(missed + scored)
        counts.update((whose, "touchdown") for whose, kind in scored if kind == "return_td")
        team, kind = first = (missed + scored)[0]
        if (story := update.readings[-1].story) in said:
            story = f"{sentence_case(_nth(counts[first]))} {_NOUNS[kind]} {team_name(record, team)}"
        sentences = re.split(r"(?<=[^A-Z]\.) ", update.note.text) if update.note else []
        note = " ".join(each for each in dict.fromkeys(sentences) if each not in said)
        said.update([story, *sentences])
        outcomes = [(whose, RESULTS[result]) for whose, result in missed]
        outcomes += [
            (s.team, f"{score_label(update, s)} {signed(s.points)}") for s in update.scores
        ]
        plays.append(KeyPlay(update, outcomes, story, note))
    return plays


def _nth(count: int) -> str:
    words = ("first", "second", "third", "fourth", "fifth", "sixth")
    return f"the {words[count - 1] if count <= len(words) else ordinal(count)}"
