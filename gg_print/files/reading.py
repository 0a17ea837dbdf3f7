"""Reads a file, however it was saved, as clean text."""

import os
import re
import unicodedata
from itertools import islice
from pathlib import Path

from gg_print import bundled
from gg_print.errors import InputError, Problem
from gg_print.text.characters import printable
from gg_print.text.words import listed

FilePath = str | os.PathLike[str]

MAX_BYTES = 2_000_000
MAX_RECORD_BYTES = 250_000_000  # a dynasty holds up to 25 MB of logos for each of its set-ups
# With more to choose from, short files in Windows-1252 are taken for something else.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "mac-roman"),
)
# Without these, a lone "Ja’Marr" or "Umeå" in Windows-1252 is lost to one of them.
_ODDS: dict[str | None, float] = {"MacRoman": 0.5, "Windows-1251": 0.2, "Windows-1253": 0.2}
_NO_BREAK_SPACE = re.compile("[\xa0\u2007\u202f]")
_WORD = re.compile(r'[^\s,;|"]+')
# Lines that come along with a copy from a forum, or that Excel puts above a table.
_WRAPPING = re.compile(r"^(?:```[a-z]*|sep=.)$", re.MULTILINE)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    def refuse(message: str) -> InputError:
        return InputError(Problem(message, str(path)))

    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name
        raise refuse("This is a folder. Name a file.")
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise refuse("There is no such file. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise refuse(f"It cannot be read ({reason}). Check its name and permissions.") from None
    if len(data) > limit:
        raise refuse(f"It is over the limit of {limit // 1_000_000} MB. Is it the right file?")
    return data


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def decode(data: bytes, file: str, notices: list[Problem] | None = None) -> str:
    """Return text in any usual encoding, with plain spaces and line ends, and composed accents."""
    if data.startswith(b"%PDF"):
        raise InputError(Problem("This is a PDF. Type what it says into a plain text file.", file))
    # The detector is slow to load, and has nothing to decide in our own files or in plain ASCII.
    ours = any(map(Path(file).is_relative_to, (bundled.CHARTS, bundled.TEMPLATES)))
    encoding = "utf-8" if ours or (data.isascii() and b"\0" not in data) else _encoding(data)
    if not encoding:
        raise InputError(Problem("This is not a text file. Save it as plain text (UTF-8).", file))
    text = data.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n")
    text = _NO_BREAK_SPACE.sub(" ", text.replace("\ufeff", ""))
    if "\0" in text:
        message = "There is an invisible character here (NUL). Type the line again."
        raise InputError(Problem(message, file, text.partition("\0")[0].count("\n") + 1))
    if notices is not None and not encoding.lower().startswith("utf"):
        notices += _as_read(text, encoding, file)
    return unicodedata.normalize("NFC", _WRAPPING.sub("", text))


def _encoding(data: bytes) -> str | None:
    import chardet

    # Plain words would drown the few that differ, and a lone dash tells nothing.
    lines = (line for line in data.splitlines() if not line.isascii())
    words = (word for line in lines for word in re.split(rb"[\s,;]", line) if word[1:])
    sample = b"".join(b" %b " % word for word in words if not word.isascii())
    found = chardet.detect_all(
        data if b"\0" in data else sample,  # UTF-16 and UTF-32 are known by their zeros
        ignore_threshold=True,
        max_bytes=2 * len(data) + 1,
        include_encodings=_ENCODINGS,
        empty_input_encoding="cp1252",
    )
    return max(found, key=lambda one: one["confidence"] * _ODDS.get(one["encoding"], 1))["encoding"]


def _as_read(text: str, encoding: str, file: str) -> list[Problem]:
    """Show the words that the choice of an encoding has decided."""
    words = (word for word in _WORD.findall(text) if not word.isascii())
    if not (shown := [f'"{printable(word[:30])}"' for word in islice(dict.fromkeys(words), 5)]):
        return []
    read = f"It is not in Unicode, and was read as {encoding}: {listed(shown)}."
    return [Problem(f"{read} Save it as UTF-8 for any other letters.", file)]
