"""Reads a column of numbers, however a site or a spreadsheet spells them."""

import re
import unicodedata
from collections.abc import Iterable

_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,2})?")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]*)?")
_DOT_OF_THOUSANDS = re.compile(r"(?<!^0)(?<=[0-9])\.(?=[0-9]{3}\b)")


def numbers_in(texts: Iterable[str]) -> list[float | None]:
    """Read a column as a whole, since one cell does not tell what the comma in 1,521 is."""
    cells = [_figures(text) for text in texts]
    if any(re.search(",[0-9]", text) and not _THOUSANDS.fullmatch(text) for text in cells):
        cells = [_DOT_OF_THOUSANDS.sub("", text).replace(",", ".") for text in cells]
    plain = (text.replace(",", "") for text in cells)
    return [float(text) if _NUMBER.fullmatch(text) else None for text in plain]


def _figures(text: str) -> str:
    text = re.sub(r"[\s%'’]", "", unicodedata.normalize("NFKC", text[:40]).lower())
    return re.sub(r"^[−–]|^\((.*)\)$", r"-\1", text)
