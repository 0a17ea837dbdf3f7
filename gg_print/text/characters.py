"""Tells which characters the kit's font can print, without loading the font."""

import unicodedata
from functools import cache

from gg_print import bundled

TABLE = bundled.TEMPLATES / "characters.txt"
_UNACCENTED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "&": "and"})


@cache
def _known() -> frozenset[str]:
    return frozenset(TABLE.read_text(encoding="utf-8")) - {"\n"}


def unprintable(text: str) -> str | None:
    """Return a message that names the characters which the font lacks, if there are any."""
    if (text.isascii() and text.isprintable()) or _known().issuperset(text):
        return None
    lacking = [character for character in dict.fromkeys(text) if character not in _known()]
    return f"The font has no {' or '.join(map(named, lacking[:5]))}. Use another character."


def printable(text: str) -> str:
    """Put ? for what the font lacks, in text such as a file's name that is not worth refusing."""
    return "".join(c if c in _known() else "?" for c in unicodedata.normalize("NFC", text))


def named(character: str) -> str:
    name = unicodedata.name(character, "a control character").lower()
    shown = f'"{character}" ' if character.isprintable() else ""
    return f"{shown}(U+{ord(character):04X}, {name})"


def tidy(text: str) -> str:
    """Put text on one line, without the invisible characters that come along with a paste."""
    if not text.isprintable():
        text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFC", text).split())


def loose(text: str) -> str:
    """Keep letters and digits alone, without accents: "St. Louis" and "st louis" are one."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_UNACCENTED)
    return "".join(filter(str.isalnum, plain))
