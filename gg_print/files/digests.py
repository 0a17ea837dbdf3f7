"""Knows a file that is still as we wrote it, by a digest that is listed beside it.

A table or a forum post has no room in it for a mark that nobody sees. Lines are only ever added to
the list, so commands that run at once need no lock, and a lost line only makes us keep a file.
"""

import os
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

LIST = ".gg-print-digests"


def remember(path: Path, data: bytes, kind: str) -> None:
    listing, name = _place(path)
    if (line := _digest(data, kind) + name) not in _read(listing):
        with suppress(OSError), listing.open("ab") as file:
            file.write(line)


def is_as_written(path: Path, data: bytes, kind: str) -> bool:
    """Say whether we wrote these bytes in this folder, as a file of this kind."""
    listing, name = _place(path)
    lines = _read(listing)
    return _digest(data, kind) in lines or (name not in lines and _is_our_pdf(data))


def _place(path: Path) -> tuple[Path, bytes]:
    """Return the file's list, and the end of its lines there."""
    real = Path(os.path.realpath(path))
    return real.with_name(LIST), b" " + os.fsencode(real.name) + b"\n"


def _digest(data: bytes, kind: str) -> bytes:
    return f"{kind}:{sha256(data).hexdigest()[:16]}".encode()


def _read(listing: Path) -> bytes:
    try:
        return listing.read_bytes()
    except OSError:
        return b""


def _is_our_pdf(data: bytes) -> bool:
    """Judge a PDF that is on no list, since it was moved or is from before the lists.

    A viewer saves typing or ink by adding to its end, or by writing all of it afresh.
    """
    end = re.search(rb"\nstartxref\n([0-9]{1,9})\n%%EOF\n\Z", data[-40:])
    return bool(
        end
        and data.startswith(b"xref\n", int(end[1]))
        and data.count(b"\n%%EOF") == 1
        and b"ReportLab" in data[:80]
        and b"/Creator (gg-print" in data
    )
