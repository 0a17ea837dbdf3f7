"""Checks what a Spotlight play's printed words say will happen, against what was seen to."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, product

from gg_print.verify.cells import Fact, Judge
from gg_print.verify.checks.judges import anything
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedText
from gg_print.verify.probes.choices import scoring
from gg_print.verify.probes.season import round_name
from gg_print.verify.probes.spotlight import Circumstance, Effect, Sighting, Sightings, clock
from gg_print.verify.tables import joined
from gg_print.verify.words import FIGURE, agreed, signed

RESULTS = {
    "TD": "touchdown",
    "FG": "field_goal",
    "Safety": "safety",
    "Punt": "punt",
    "Missed FG": "missed_field_goal",
    "Interception": "interception",
    "Fumble": "fumble",
    "Downs": "downs",
    "No score": "no_score",
    "Rare Play": "rare_play",
}
_EXCEPTION = re.compile(
    r"\bExcept |\b(?=Rounds? |Favored team|Underdog|Home’s last|Visitor’s first)"
)
_AND = re.compile(" and (?=favored team|underdog|home’s|visitor’s)")  # not one in a round's name
Test = Callable[[Circumstance], bool]


def foretold(oracle: Oracle, printed: str, carries: bool) -> Effect | None:
    """Return what a player would do on reading "TD; the try fails", or None for nonsense."""
    word, *clauses = printed.split("; ")
    if word not in RESULTS:
        return None
    worth = scoring(oracle)
    with_try = worth.touchdown + worth.extra_point
    points = {"TD": with_try, "FG": worth.field_goal, "Safety": worth.safety}
    effect = Effect(RESULTS[word], points.get(word, 0))
    for clause in map(str.lower, clauses):
        if clause == "the try fails" and word == "TD":
            effect = effect._replace(scored=worth.touchdown)
        elif clause == "return td for the opponent":
            effect = effect._replace(conceded=with_try, lost_updates=int(carries))
        elif clause == "fg for the opponent":
            effect = effect._replace(conceded=worth.field_goal)
        elif clause == "opponent loses next update":
            effect = effect._replace(lost_updates=int(carries))
        elif clause == "visitor rolls on miracle":
            effect = effect._replace(miracle=True)
        elif shift := re.fullmatch(f"opponent’s next roll (?:shifts )?({FIGURE})", clause):
            effect = effect._replace(shift=int(shift[1].replace("−", "-")) if carries else 0)
        else:
            return None
    return effect._replace(shift=0) if effect.lost_updates else effect


def _described(effect: Effect) -> str:
    word = next((w for w, result in RESULTS.items() if result == effect.result), effect.result)
    clauses = [
        f"{word} for {effect.scored}" if effect.scored else word,
        f"the opponent scores {effect.conceded}" if effect.conceded else "",
        "visitor rolls on Miracle" if effect.miracle else "",
        "opponent loses next update" if effect.lost_updates else "",
        f"opponent’s next roll shifts {signed(effect.shift)}" if effect.shift else "",
    ]
    return "; ".join(filter(None, clauses))


def play_facts(oracle: Oracle, seen: Sequence[Sighting]) -> tuple[Judge, Fact]:
    """Return the facts for a play's result and for its story."""

    def judge(printed: str) -> str | None:
        wrong = (s for s in seen if foretold(oracle, printed, s.carries) != s.effect)
        return next((_described(each.effect) for each in wrong), None)

    return judge, agreed(each.story for each in seen) if seen else anything


def row_facts(oracle: Oracle, sightings: Sightings) -> dict[str, Fact]:
    """Return five facts. If all hold, the row foretells every situation that was tried."""
    result, story = play_facts(oracle, [seen for seen in sightings if not seen.exception])
    instead, exception_story = play_facts(oracle, [seen for seen in sightings if seen.exception])
    return {
        "Result": result,
        "Story": story,
        "Exception holds": condition_fact(oracle, sightings),
        "Exception": instead,
        "Exception’s story": exception_story,
    }


def _tests(oracle: Oracle) -> dict[str, Test]:
    time = clock(oracle)
    return {
        "favored team": lambda s: s.favored == s.side,
        "underdog": lambda s: s.favored == 1 - s.side,
        "home’s last update of the 2nd quarter": lambda s: s.update == time.half - 1,
        "visitor’s first update of a half or overtime": lambda s: time.kicks_off(s.update),
    }


def _game_name(oracle: Oracle, situation: Circumstance) -> str:
    return round_name(oracle, situation.round).lower().removeprefix("round ")


def _where(oracle: Oracle, printed: str, among: Iterable[Circumstance]) -> set[Circumstance] | None:
    """Return the situations in which a printed condition holds, or None for nonsense."""
    tests, found = _tests(oracle), set(among if printed else ())
    for part in _AND.split(printed.lower()) if printed else ():
        if rounds := re.fullmatch("rounds? (.+)", part):
            found = {s for s in found if f", {_game_name(oracle, s)}," in f", {rounds[1]},"}
        elif part in tests:
            found = set(filter(tests[part], found))
        else:
            return None
    return found


def condition_fact(oracle: Oracle, sightings: Sightings) -> Judge:
    tried = [situation for where in sightings.values() for situation in where]
    held = {s for seen, where in sightings.items() if seen.exception for s in where}
    return lambda says: None if _where(oracle, says, tried) == held else _when(oracle, held, tried)


def _when(oracle: Oracle, held: set[Circumstance], tried: list[Circumstance]) -> str:
    if not held:
        return "no exception"
    games = ", ".join(dict.fromkeys(_game_name(oracle, s) for s in tried if s in held))
    parts = list(_tests(oracle))
    for words in product(["", f"rounds {games}"], ["", *parts[:2]], ["", *parts[2:]]):
        if _where(oracle, text := " and ".join(filter(None, words)), tried) == held:
            return text
    return f"an exception in only some of rounds {games}"


def read_play(result: str, lines: Sequence[PrintedText]) -> dict[str, str]:
    """Read a story, then in bold any effects and any exception, then the exception's story."""
    blocks = [joined(block) for _, block in groupby(lines, key=lambda line: line.bold)]
    if lines and lines[0].bold:
        blocks.insert(0, "")
    story, bold, *rest = [*blocks, "", ""]
    effects, *exception = _EXCEPTION.split(bold, maxsplit=1)
    when, _, instead = "".join(exception).partition(": ")
    return {
        "Result": "; ".join(filter(None, [result, effects.strip()])),
        "Story": story,
        "Exception holds": when,
        "Exception": instead.removesuffix("."),
        "Exception’s story": " ".join(rest).strip(),
    }
