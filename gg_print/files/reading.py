"""Reads a file, however it was saved, as clean text."""

import math
import os
import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from gg_print.errors import InputError, Problem

FilePath = str | os.PathLike[str]

MAX_BYTES = 2_000_000
MAX_RECORD_BYTES = 60_000_000  # logos take 25 MB at the very most, and so does a long dynasty
_NARROW = ["utf_8", "cp1252", "utf_16"]  # for a file with hardly a zero byte
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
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


def decode(data: bytes, file: str) -> str:
    """Return text in any usual encoding, with plain line ends and composed accents."""
    # Wide text has a zero byte in every line end, and in every plain letter.
    wide = data.count(b"\0") > max(data.count(b"\n") - 1, len(data) // 100)
    matches = from_bytes(
        data,
        cp_isolation=_WIDE if wide else _NARROW,
        threshold=math.inf,
        chunk_size=16,
        preemptive_behaviour=False,
    )
    if not (texts := [text for text in map(str, matches) if not (wide and "\0" in text)]):
        raise InputError(Problem("This is not a text file. Save it as plain text (UTF-8).", file))
    # `matches.best()` garbles short files and lone symbols. A garbled reading takes more bytes.
    text = min(texts, key=lambda text: len(text.encode()))
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    if "\0" in text:
        message = "There is an invisible character here (NUL). Type the line again."
        raise InputError(Problem(message, file, text.partition("\0")[0].count("\n") + 1))
    return unicodedata.normalize("NFC", _WRAPPING.sub("", text))
