"""Makes up the codes and colors that a league leaves out, the same every time."""

import re
from collections.abc import Iterator
from itertools import combinations, count, cycle

from gg_print.text.characters import loose

# White can be read on each ground. The two counts share no factor, so they give 60 pairs.
_GROUNDS = (
    *("#14306B", "#B3202C", "#1B6B3A", "#5B2C8F", "#C24A00", "#00707A"),
    *("#1A1A1A", "#1F66C7", "#6B1530", "#5C6B12", "#B01E78", "#5E3A1A"),
)
_TRIMS = ("#FFC72C", "#FFFFFF", "#C4C9CC", "#9AD1F5", "#E8D3A2")


def spare_colors(in_use: set[str]) -> Iterator[tuple[str, str]]:
    """Yield pairs without end. Those whose ground is some team's color already come last."""
    pairs = [
        (_GROUNDS[n % len(_GROUNDS)], _TRIMS[n % len(_TRIMS)])
        for n in range(len(_GROUNDS) * len(_TRIMS))
    ]
    return cycle(sorted(pairs, key=lambda pair: pair[0] in in_use))


def spare_code(name: str, nickname: str, taken: set[str]) -> str:
    """Return a code that recalls the name. `taken` is spelled as `loose` spells."""
    words = _words(name)
    place = _words(name.removesuffix(f" {nickname}")) if nickname else words[:-1] or words
    return next(code for code in _codes(place, words) if code not in taken).upper()


def _words(name: str) -> list[str]:
    words = [loose(word) for word in re.split("[ -]", name)]
    return [word for word in words if word not in ("", "the", "of", "and")] or ["team"]


def _codes(place: list[str], words: list[str]) -> Iterator[str]:
    """Yield the most natural first: KC, NYJ, CHI."""
    letters = "".join(words)
    if len(words) > 1 and words[-1].isdecimal():
        yield letters[0] + words[-1][-3:]
    if len(place) > 1:
        yield "".join(word[0] for word in place[:3])
        yield "".join(word[0] for word in words[:4])
    yield letters[:3]
    yield letters[:2] + words[-1][0]
    yield from (letters[0] + one + other for one, other in combinations(letters[1:], 2))
    yield from (f"{letters[0]}{number}" for number in count(2))
