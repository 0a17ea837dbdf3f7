"""Reads what a PDF font's codes say, and how wide they are."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from typing import Any

UNKNOWN = "\N{REPLACEMENT CHARACTER}"
_ITALIC_FLAG = 64
_USUAL_WIDTH = 556  # a digit of Helvetica: the standard fonts need not give their widths
_HEX = r"<([0-9A-Fa-f]+)>\s*"


class Font:
    def __init__(self, font: Any) -> None:
        self._wide = font.get("/Subtype") == "/Type0"
        face = font["/DescendantFonts"][0].get_object() if self._wide else font
        descriptor = entry(face, "/FontDescriptor", {})
        self.italic = bool(
            entry(descriptor, "/ItalicAngle", 0)
            or entry(descriptor, "/Flags", 0) & _ITALIC_FLAG
            or re.search("Italic|Oblique", entry(font, "/BaseFont", ""))
        )
        self.bold = "Bold" in entry(font, "/BaseFont", "")
        self.has_lost_its_letters = "Fira" in entry(font, "/BaseFont", "") and (
            "/ToUnicode" not in font
        )
        self._widths = dict(_wide_widths(face) if self._wide else _widths(face))
        self._missing = float(entry(face, "/DW", 1000) if self._wide else _USUAL_WIDTH)
        self._letters = _letters(font, self._wide)
        self._read: dict[bytes, tuple[str, float, int, int]] = {}
        self._codes: set[int] = set()  # all that have been read

    def read(self, string: bytes) -> tuple[str, float, int, int]:
        """Return the text, its width in ems, and how many glyphs and word spaces it has."""
        if (known := self._read.get(string)) is None:
            codes = list(string)
            if self._wide:
                codes = [
                    high * 256 + low for high, low in zip(codes[::2], codes[1::2], strict=False)
                ]
            self._codes.update(codes)
            text = "".join(map(self._letters.get, codes, repeat(UNKNOWN)))
            width = sum(map(self._widths.get, codes, repeat(self._missing))) / 1000
            spaces = 0 if self._wide else string.count(b" ")
            known = self._read[string] = text, width, len(codes), spaces
        return known

    def has_read_like(self, other: "Font") -> bool:
        """Say whether another font would have given all the same answers so far."""
        return self._look(self._codes) == other._look(self._codes)

    def _look(self, codes: set[int]) -> object:
        letters, widths = list(map(self._letters.get, codes)), list(map(self._widths.get, codes))
        return self.italic, self.bold, self._wide, self._missing, letters, widths


class Fonts:
    """Reads each of a file's fonts once. pypdf keeps every object, so their ids stay theirs."""

    def __init__(self) -> None:
        self._read: dict[int, Font] = {}

    def named(self, resources: Any, name: str) -> Font:
        font = resources["/Font"][name]
        if id(font) not in self._read:
            self._read[id(font)] = Font(font)
        return self._read[id(font)]


def entry(dictionary: Any, key: str, default: Any) -> Any:
    """Look up a key with `[]`, since pypdf does not follow references in `get`."""
    return dictionary[key] if key in dictionary else default  # noqa: SIM401


def _widths(face: Any) -> Iterator[tuple[int, float]]:
    widths = (float(width.get_object()) for width in entry(face, "/Widths", ()))
    return enumerate(widths, entry(face, "/FirstChar", 0))


def _wide_widths(face: Any) -> Iterator[tuple[int, float]]:
    items = (item.get_object() for item in entry(face, "/W", ()))
    for first in items:
        second = next(items)
        if isinstance(second, list):
            yield from enumerate(map(float, second), first)
        else:
            width = float(next(items))
            yield from ((code, width) for code in range(first, min(second, 0xFFFF) + 1))


def _letters(font: Any, wide: bool) -> dict[int, str]:
    if "/ToUnicode" not in font:
        codes = range(0 if wide else 256)
        return {code: bytes([code]).decode("cp1252", "replace") for code in codes}
    return _mapped(font["/ToUnicode"].get_data().decode("latin-1"))


@lru_cache(maxsize=32)  # a face has the same map in most of our files
def _mapped(cmap: str) -> dict[int, str]:
    letters = {}
    for block in re.findall("beginbfchar(.*?)endbfchar", cmap, re.S):
        letters.update({int(code, 16): _utf16(text) for code, text in re.findall(_HEX * 2, block)})
    for block in re.findall("beginbfrange(.*?)endbfrange", cmap, re.S):
        for low, high, start, each in re.findall(rf"{_HEX * 2}(?:{_HEX}|\[([^\]]*)\])", block):
            codes = range(int(low, 16), min(int(high, 16), 0xFFFF) + 1)
            texts = re.findall(_HEX, each) or [
                f"{int(start, 16) + n:0{len(start)}x}" for n in range(len(codes))
            ]
            letters.update(zip(codes, map(_utf16, texts), strict=False))
    return letters


def _utf16(digits: str) -> str:
    return bytes.fromhex(digits.zfill(4)).decode("utf-16-be", "replace")
