"""Words what house rules changed as a player would, and not in the chart files' keys."""

import re
from collections.abc import Sequence

from gg_print.charts.season import OPPONENT
from gg_print.charts.source import Change
from gg_print.charts.stories import filled
from gg_print.narration.charts import SEQUELS, event_story
from gg_print.setup import Setup
from gg_print.text.words import MINUS, sentence_case, signed

# A house rule can replace a whole chart, and the new one is in the kit already.
LONGEST_VALUE = 240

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
    "rare_plays *": "Rare Plays for game {}",
    "rare_plays * *": "Rare Play for game {}, quarter {}",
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
    "true": "yes",
    "false": "no",
    "on_notice": "on notice",
    "return_td": SEQUELS["return_td"],
    "loses_update": SEQUELS["loses_update"],
    "downs": "turnover on downs",
}
_KEY = re.compile(r"\b[a-z0-9]+(?:_[a-z0-9]+)+\b|\b[a-z]+(?=: )|\b(?:true|false)\b")


def label_of(path: Sequence[str], setup: Setup) -> str:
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
    old, new = (value and _shown(value, change.path, setup) for value in (change.old, change.new))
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
    if change.path == ("calendar", "borrows") and new:
        new = re.sub(r"([0-9]+): ", r"round \1 as ", new)
    if not new:
        return label, f"none (was {old})" if old else "none"
    return label, f"{new} (was {old})" if old else f"{new} (new)"


def _named(key: str, setup: Setup) -> str:
    if event := setup.charts.events.get(key):
        return f"“{event_story(event)}”"
    return _term(key)


def _term(key: str) -> str:
    return _TERMS.get(key) or re.sub("(?<=[0-9])-(?=[0-9])", "–", key).replace("_", " ")


def _shown(value: str, path: Sequence[str], setup: Setup) -> str:
    if path[-1] in ("story", "stopped", "name"):
        text = f"“{filled(value.replace(OPPONENT, 'the opponent'))}”"
    elif re.fullmatch(r"[\w-]+", value) and not value.lstrip("-").isdecimal():
        text = _named(value, setup)
    else:
        text = _KEY.sub(lambda key: _named(key[0], setup), value.replace("event: ", ""))
        text = re.sub(r"(?<!\w)-(?=[0-9])", MINUS, text)
    return f"{text[:LONGEST_VALUE]}…" if len(text) > LONGEST_VALUE else text
