"""Words the charts' fields, so that nobody types an effect by hand."""

from collections.abc import Iterable

from gg_print.charts.season import Event, Opponent, Slot
from gg_print.charts.spotlight import Condition, Play
from gg_print.charts.stories import filled
from gg_print.league.teams import League
from gg_print.names import PlayoffRound
from gg_print.text.words import counted, listed, signed

ROUND_KINDS = {
    "highlight": "Highlight",
    "winners_losers": "Winners & Losers",
    "spotlight": "Spotlight game",
}
RESULTS = {
    "touchdown": "TD",
    "field_goal": "FG",
    "safety": "Safety",
    "punt": "Punt",
    "missed_field_goal": "Missed FG",
    "interception": "Interception",
    "fumble": "Fumble",
    "downs": "Downs",
    "no_score": "No score",
    "rare_play": "Rare Play",
}
SEQUELS = {
    "return_td": "return TD for the opponent",
    "field_goal": "FG for the opponent",
    "loses_update": "opponent loses next update",
    "miracle": "visitor rolls on Miracle",
}
CALLS_MADE = {  # declined, and then taken
    "go_for_it": ("Punts", "Goes for it"),
    "two_point": ("Kicks the extra point", "Tries for two"),
    "onside": ("Kicks deep", "Kicks onside"),
}
POSITIONS = {
    "QB": "quarterback",
    "RB": "running back",
    "WR": "wide receiver",
    "TE": "tight end",
    "OL": "offensive lineman",
    "DL": "defensive lineman",
    "LB": "linebacker",
    "DB": "defensive back",
    "K": "kicker",
    "RET": "return man",
}
TIES = "A team that gains goes behind all on its new total. A team that loses goes ahead of them."
COACH_EFFECTS = {"fired": "Fired", "on_notice": "Notice"}
FAVOR = {"favored": "favored team", "underdog": "underdog"}
MOMENTS = {
    "last_of_first_half": "home’s last update of the 2nd quarter",
    "opening_kickoff": "visitor’s first update of a half or overtime",
}


def seeds_rule(seeds: int) -> str:
    """Name the rule `seven-seeds` for a league in which it makes so many."""
    return "seven seeds" if seeds == 7 else "an extra seed"


def rule_names(rules: Iterable[str], seeds: int) -> list[str]:
    """Name the optional rules in force as a sentence does."""
    names = {"black-monday": "Black Monday", "seven-seeds": seeds_rule(seeds)}
    return [names.get(rule, rule.replace("-", " ")) for rule in rules]


def rounds_text(numbers: list[int]) -> str:
    return f"Round{'s' if len(numbers) > 1 else ''} {listed(numbers)}" if numbers else "No rounds"


def opponent_text(opponent: Opponent) -> str:
    if opponent.way == "rank":
        return f"the No. {opponent.ranks} team"
    direction = "higher" if opponent.way == "above" else "lower"
    return f"the team {counted(opponent.ranks, 'rank')} {direction}"


def event_story(event: Event) -> str:
    """Return the story as a chart prints it."""
    against = event.opponent and event.story_against(opponent_text(event.opponent))
    return filled(against or event.story)


def slot_text(slot: Slot, league: League) -> str:
    """Leave out a name that tells no teams apart, such as that of the only conference."""
    if slot.conference is None:
        return str(slot.place)
    name, teams = league.group(slot.conference, slot.division)
    if len(teams) == len(league.teams):
        return str(slot.place)
    return f"{name if len(league.conferences) > 1 else teams[0].division} {slot.place}"


def play_effects(play: Play) -> str:
    """Return all that a play does besides its result; empty if nothing."""
    effects = [
        "the try fails" if play.try_fails else "",
        SEQUELS[play.then] if play.then else "",
        f"opponent’s next roll shifts {signed(play.next_shift)}" if play.next_shift else "",
    ]
    return "; ".join(filter(None, effects))


def play_outcome(play: Play) -> str:
    """Return the result, and then any effects."""
    return "; ".join(filter(None, [RESULTS[play.result], play_effects(play)]))


def condition_text(when: Condition, league: League, with_rounds: bool = True) -> str:
    """Say when an exception holds. All the parts, which "and" joins, must hold together."""
    parts = []
    if when.rounds and with_rounds:
        names = [_listed_round(round, league) for round in when.rounds]
        parts.append(f"round{'s' if len(names) > 1 else ''} {', '.join(names)}")
    if when.team:
        parts.append(FAVOR[when.team])
    if when.moment:
        parts.append(MOMENTS[when.moment])
    return " and ".join(parts)


def _listed_round(round: int | PlayoffRound, league: League) -> str:
    if isinstance(round, int):
        return str(round)
    return league.round_names.get(round) or league.round_name(round).lower()
