"""Judges facts that a page may word in more than one way."""

import re
from collections.abc import Iterable

from gg_print.verify.cells import Judge, objection
from gg_print.verify.words import FIGURE, numbers_in, signed, spans

_FIGURE_OR_WORD = re.compile(r"((?:(?<!\w)[+−])?[0-9]+)|([^\W_0-9]+)")


def either(first: str, *others: str) -> Judge:
    return lambda printed: None if printed in others else objection(first, printed)


def these_numbers(numbers: Iterable[int]) -> Judge:
    """Accept these numbers however they are listed: "3, 4", "3rd or 4th", "3–4"."""
    wanted = set(numbers)
    return lambda printed: None if set(numbers_in(printed)) == wanted else spans(wanted)


def these_changes(changes: Iterable[int]) -> Judge:
    wanted = [signed(change) for change in sorted(changes)]
    does = ", ".join(wanted) or "none"
    return lambda printed: None if set(re.findall(FIGURE, printed)) == set(wanted) else does


def in_turn(*facts: object) -> Judge:
    """Accept any words that give these figures, names and stories in this order."""

    def judge(printed: str) -> str | None:
        rest = _letters_and_figures(printed)
        for wanted in filter(None, (_letters_and_figures(str(fact)) for fact in facts)):
            _, found, rest = rest.partition(wanted)
            if not found:
                return ", ".join(map(str, facts))
        return None

    return judge


def _letters_and_figures(text: str) -> str:
    """A line may break anywhere. Each figure is fenced, so that 1 is never part of 17."""
    return "".join(word or f"<{n}>" for n, word in _FIGURE_OR_WORD.findall(text.casefold()))


def anything(printed: str) -> None:
    """Accept whatever is printed for a figure that these charts never bring into play."""
