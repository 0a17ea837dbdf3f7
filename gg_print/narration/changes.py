"""Words what house rules changed as a player would, and not in the chart files' keys."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from gg_print.charts.season import OPPONENT, Opponent
from gg_print.charts.source import Change
from gg_print.charts.spotlight import Condition, Play
from gg_print.charts.stories import filled
from gg_print.names import PLAYOFF_ROUNDS
from gg_print.narration.charts import (
    FAVOR,
    MOMENTS,
    SEQUELS,
    condition_text,
    event_story,
    opponent_text,
    play_outcome,
)
from gg_print.setup import Setup
from gg_print.text.characters import tidy
from gg_print.text.words import MINUS, sentence_case, signed

# A house rule can replace a whole chart, and the new one is in the kit already.
LONGEST_VALUE = 340

# By the start of a path, in which * is any key. The longest start that matches is used.
_PLACES = {
    "calendar": "the calendar",
    "calendar rounds": "rounds in the season",
    "calendar winners_losers": "Winners & Losers rounds",
    "calendar spotlight": "Spotlight rounds",
    "calendar most_meetings": "most meetings of two teams",
    "calendar borrows": "rounds that use the long season’s charts",
    "calendar borrows *": "the round whose charts round {} uses",
    "setup": "the set-up",
    "setup opening_points *": "opening points at rank {}",
    "setup shaky_qbs": "teams with a shaky starter",
    "setup qb_points": "QB points for a shaky starter",
    "setup hot_seats": "teams on the hot seat",
    "setup hc_points": "HC points on the hot seat",
    "top_ranks": "ranks that take the Top figure",
    "injury": "the injury roll",
    "injury *": "injury roll {}",
    "quarterbacks succession": "quarterbacks who take over",
    "quarterbacks starter_returns": "changes of quarterback that bring back the starter",
    "quarterbacks new_qb_points": "QB points for the next man",
    "quarterbacks change_points *": "cost of a quarterback change at rank {}",
    "coaches firing_points": "points when HC points run out",
    "coaches safe_in": "the round that saves a coach on notice",
    "playoffs wild_cards": "wild cards in a conference",
    "optional_rules black_monday drop": "drop for Black Monday",
    "optional_rules seven_seeds wild_cards": "wild cards with seven seeds",
    "identifier": "the Identifier",
    "identifier *": "Identifier for round {}",
    "identifier * *": "Identifier for round {}, roll {}",
    "events": "the highlight stories",
    "events *": "{}",
    "highlights": "the highlight charts",
    "highlights *": "round {}",
    "highlights * *": "round {}, roll {}",
    "records": "the Records charts",
    "records columns *": "Records at rank {}",
    "records columns * rows *": "Records at rank {}, sum {}",
    "records otherwise": "Records at any other rank",
    "winners_losers": "Winners & Losers",
    "winners_losers shifts *": "Winners & Losers shift at {} ranks apart",
    "winners_losers chart *": "Winners & Losers roll {}",
    "matchups rounds *": "matchups for round {}",
    "matchups rounds * *": "matchup for round {}, roll {}",
    "spotlight": "Spotlight games",
    "spotlight scoring *": "points for a {}",
    "spotlight scoring extra_point": "points for a kicked try",
    "spotlight go_for_it": "going for it",
    "spotlight two_point": "the two-point try",
    "spotlight onside": "the onside kick",
    "spotlight book": "coaching by the book",
    "chart_1": "Chart 1",
    "chart_1 *": "Chart 1, roll {}",
    "rare_plays": "Rare Plays",
    "rare_plays *": "Rare Plays, {}",
    "rare_plays * *": "Rare Plays, {}, quarter {}",
    "chart_2": "Chart 2",
    "chart_2 close *": "Chart 2, home tied or just behind, roll {}",
    "chart_2 far *": "Chart 2, home far behind, roll {}",
    "chart_2 ahead *": "Chart 2, home ahead, roll {}",
    "miracle": "the Miracle chart",
    "miracle close *": "Miracle, visitor just behind, roll {}",
    "miracle far *": "Miracle, visitor far behind, roll {}",
    "offseason": "the Off-season chart",
    "offseason *": "off-season roll {}",
    "offseason * qb": "off-season roll {}, quarterback",
    "sideline": "the sideline charts",
    "auto_player": "the computer’s game notes",
}
_TERMS = {
    "points_if_top5": "points for a top team",
    "qb": "QB points",
    "hc": "HC points",
    "mvp": "MVP rolls",
    "out_for": "time missed",
    "fallback": "the row used if he is out",
    "games": "games in a round",
    "winner_points": "points for the winner",
    "loser_points": "points for the loser",
    "favored_by_ranks": "ranks higher to be favored",
    "favored_by_seeds": "seeds better to be favored",
    "updates_per_quarter": "updates each in a quarter",
    "updates_per_overtime": "updates each in overtime",
    "two_point": "two-point try",
    "good_on": "rolls that score",
    "recovered_on": "rolls that recover",
    "stopped": "story when stopped",
    "two_point_margins": "margins to try for two",
    "points_per_update": "deficit for each update left",
    "next_shift": "shift of the opponent’s next roll",
    "then": "what follows",
    "within": "margin that counts as just behind",
    "snap": "sideline note",
    "gray": "stops a team that goes for it",
    "try_fails": "a failed try",
    "record_check": "a star for Records",
    "impact_injury": "impact injury to",
    "opponent": "the other team",
    "when": "its condition",
    "pass_td": "touchdown pass",
    "pass_fg": "pass for a field goal",
    "rush_td": "touchdown run",
    "rush_fg": "run for a field goal",
    "count_less": "taken off the count",
    "yards_less": "taken off the yards",
    **FAVOR,
    **MOMENTS,
    "true": "yes",
    "false": "no",
    "on_notice": "on notice",
    "return_td": SEQUELS["return_td"],
    "loses_update": SEQUELS["loses_update"],
    "downs": "turnover on downs",
}


def label_of(path: Sequence[str], setup: Setup) -> str:
    if path[0] == "rare_plays" and path[1:] and path[1].isdecimal():  # the rest have names
        path = path[0], f"round {path[1]}", *path[2:]
    for size in range(len(path), 0, -1):
        for start in sorted(_PLACES, key=lambda start: "*" in start):
            keys = start.split()
            pairs = list(zip(keys, path, strict=False))
            if len(keys) == size and all(key in ("*", given) for key, given in pairs):
                place = _PLACES[start].format(
                    *(_named(given, setup) for key, given in pairs if key == "*")
                )
                return ", ".join([place, *(_term(key) for key in path[size:])])
    return ", ".join(map(_term, path))


def change_in_words(change: Change, setup: Setup) -> tuple[str, str]:
    """Return what was changed, and how."""
    label = sentence_case(label_of(change.path, setup))
    old, new = (value and _cut(_shown(value, change.path[-1], setup)) for value in change.values)
    if change.path[0] == "events" and change.path[2:] == ("story",):
        return "A story retold", f"{new} (was {old})"
    if change.path == ("events", change.path[-1]) and (
        event := setup.charts.events.get(change.path[-1])
    ):
        effects = event.model_dump(exclude_defaults=True, exclude={"story", "opponent"})
        told = (
            f"{_term(key)} {signed(n) if isinstance(n, int) else _term(n)}"
            for key, n in effects.items()
        )
        return "A new story", "; ".join([_named(change.path[-1], setup), *told])
    if not new:
        return label, f"none (was {old})" if old else "none"
    return label, f"{new} (was {old})" if old else f"{new} (new)"


def _named(key: str, setup: Setup) -> str:
    if event := setup.charts.events.get(key):
        return f"“{event_story(event)}”"
    if key in PLAYOFF_ROUNDS:
        return setup.league.round_name(key).lower()
    return _term(key)


def _term(key: str) -> str:
    return _TERMS.get(key) or re.sub("(?<=[0-9])-(?=[0-9])", "–", key).replace("_", " ")


def _shown(value: Any, key: str, setup: Setup) -> str:
    """Word a value of the chart files, which stands under this key."""
    if isinstance(value, dict):
        return _play(value, setup) or _entries(value, key, setup)
    if isinstance(value, list):
        return ", ".join(_shown(each, key, setup) for each in value)
    text = tidy(value or "")
    if key in ("story", "stopped", "name"):
        return f"“{filled(text.replace(OPPONENT, 'the opponent'))}”"
    if key == "opponent" and (named := re.fullmatch(r"(\w+) +([0-9]{1,2})", text.lower())):
        return opponent_text(Opponent(named[1], int(named[2])))
    return re.sub(r"(?<!\w)-(?=[0-9])", MINUS, _named(text, setup))


def _play(value: dict[str, Any], setup: Setup) -> str:
    """Word a Spotlight play as its chart does, if that is what these entries are."""
    given = {key: each for key, each in value.items() if key in Play.model_fields and key != "snap"}
    try:
        play = Play.model_validate(given)
        when = value.get("when") and Condition.model_validate(value["when"])
    except ValidationError:
        return ""
    words = f"{play_outcome(play)}, {_shown(play.story, 'story', setup)}"
    return f"{condition_text(when, setup.league)}: {words}" if when else words


def _entries(entries: dict[str, Any], parent: str, setup: Setup) -> str:
    phrases = []
    for key, value in entries.items():
        shown = _shown(value, key, setup)
        if key in ("story", "event"):
            phrases.append(shown)
        elif parent == "borrows":
            phrases.append(f"round {key} as {shown}")
        elif key[:1].isdecimal():
            phrases.append(f"at {_term(key)}, {shown}")
        else:
            phrases.append(f"with {_term(key)}" if value == "true" else f"{_term(key)} {shown}")
    return "; ".join(phrases)


def _cut(text: str) -> str:
    return f"{text[:LONGEST_VALUE]}…" if len(text) > LONGEST_VALUE else text
