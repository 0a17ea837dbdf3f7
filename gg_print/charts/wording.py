"""Chart fields into the words that describe them, so that nobody types an effect by hand."""

import re
import shlex
from collections.abc import Iterable

from gg_print.charts.league import League
from gg_print.charts.rolls import OPEN_END
from gg_print.charts.season_charts import OPPONENT, Event, Opponent, Slot
from gg_print.charts.spotlight_charts import LATER_PLAYOFFS, Condition, Play

MINUS = "−"
ROUND_KINDS = {
    "highlight": "Highlight",
    "winners_losers": "Winners & Losers",
    "spotlight": "Spotlight game",
}
PLAYOFF_NAMES = {
    "wild_card": "Wild card",
    "divisional": "Divisional",
    "conference": "Conference final",
    "final": "Final",
    LATER_PLAYOFFS: "Later playoffs",
}
STAGES = {
    "wild_card": "the wild card round",
    "divisional": "the divisional round",
    "conference": "a conference final",
    "final": "the final",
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
_TEAMS = {"favored": "favored team", "underdog": "underdog"}
_MOMENTS = {
    "last_of_first_half": "home’s last update of the 2nd quarter",
    "opening_kickoff": "visitor’s first update of a half or overtime",
}


def signed(number: int) -> str:
    """A change: +2, −1 or 0."""
    return f"+{number}" if number > 0 else figure(number)


def figure(number: int) -> str:
    """A total: 2, −1 or 0."""
    return true_minus(str(number))


def true_minus(number: str) -> str:
    return number.replace("-", MINUS)


def span(numbers: range | tuple[int, ...]) -> str:
    """A run of rolls, ranks or rounds: 46, 11–16 or 21+."""
    if numbers[-1] == OPEN_END:
        return f"{numbers[0]}+"
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]}–{numbers[-1]}"


def ordinal(number: int) -> str:
    teen = 11 <= number % 100 <= 13
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{figure(number)} {noun if abs(number) == 1 else plural or noun + 's'}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or f"{number} times"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def unbroken(text: str) -> str:
    """With spaces at which a line does not break."""
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def for_a_shell(value: str) -> str:
    """Double quotes where they are safe, since those work on Windows too."""
    if re.fullmatch(r"[\w./+-]+", value):
        return value
    return shlex.quote(value) if re.search(r'["$`\\!]', value) else f'"{value}"'


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def rule_name(rule: str) -> str:
    """An optional rule, as a sentence names it."""
    return "Black Monday" if rule == "black-monday" else rule.replace("-", " ")


def rounds_text(numbers: list[int]) -> str:
    return f"Round{'s' * (len(numbers) > 1)} {listed(numbers)}" if numbers else "No rounds"


def round_name(round: int | str) -> str:
    return PLAYOFF_NAMES.get(str(round)) or f"Round {round}"


def opponent_text(opponent: Opponent) -> str:
    if opponent.way == "rank":
        return f"the No. {opponent.ranks} team"
    direction = "higher" if opponent.way == "above" else "lower"
    return f"the team {counted(opponent.ranks, 'rank')} {direction}"


def event_story(event: Event, opponent: str | None = None) -> str:
    """The story as a chart prints it, or with the opponent named."""
    if not event.opponent:
        return event.story
    name = opponent or opponent_text(event.opponent)
    if OPPONENT not in event.story:
        return f"{event.story} (against {name})"
    return event.story.replace(OPPONENT, name)


def slot_text(slot: Slot, league: League) -> str:
    if slot.conference is None:
        return str(slot.place)
    return f"{league.group(slot.conference, slot.division)[0]} {slot.place}"


def play_effects(play: Play) -> str:
    """All that a play does besides its result; empty if nothing."""
    effects = [
        "the try fails" if play.try_fails else "",
        SEQUELS[play.then] if play.then else "",
        f"opponent’s next roll {signed(play.next_shift)}" if play.next_shift else "",
    ]
    return "; ".join(filter(None, effects))


def play_outcome(play: Play) -> str:
    """The result, and then any effects."""
    return "; ".join(filter(None, [RESULTS[play.result], play_effects(play)]))


def condition_text(when: Condition, with_rounds: bool = True) -> str:
    """When an exception holds. All the parts, which "and" joins, must hold together."""
    parts = []
    if when.rounds and with_rounds:
        names = [PLAYOFF_NAMES.get(str(name), str(name)).lower() for name in when.rounds]
        parts.append(f"round{'s' if len(names) > 1 else ''} {', '.join(names)}")
    if when.team:
        parts.append(_TEAMS[when.team])
    if when.moment:
        parts.append(_MOMENTS[when.moment])
    return " and ".join(parts)
