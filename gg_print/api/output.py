"""Writes a job's files, but keeps any that a person has worked on since we wrote it."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from gg_print.api.arguments import note
from gg_print.errors import InputError, Problem
from gg_print.files.reading import read_bytes
from gg_print.files.writing import write_files

_LARGEST = 100_000_000  # nothing that we write is as large
KEPT = "It may hold work of your own, so it was kept. Move it, or give --force to replace it."
ELSEWHERE = "Use another --out, or --force to replace it."


class Output(NamedTuple):
    """Holds a command's options that say where and how to write."""

    out: Path
    paper: str
    low_ink: bool
    force: bool
    no_pdf: bool = False

    @classmethod
    def taken_from(cls, given: dict[str, Any]) -> "Output":
        """Take them out of all that the command was given."""
        return cls(**{name: given.pop(name) for name in cls._fields if name in given})


class Draft(NamedTuple):
    """Holds a file to be written, with its kind's check of a file that is there already."""

    data: bytes
    may_replace: Callable[[Path], bool]  # an InputError means no
    objection: str = KEPT


def sealed(data: bytes, is_untouched: Callable[[bytes], bool]) -> Draft:
    """Draft a kind of file whose own bytes show whether it has been edited."""
    return Draft(data, lambda path: is_untouched(read_bytes(path, _LARGEST)))


def pdf_draft(data: bytes) -> Draft:
    return sealed(data, _is_untouched_pdf)


def write_output(files: Mapping[Path, Draft], force: bool) -> list[Path]:
    """Return the paths that were written. Each that was kept gets a note."""
    kept = [path for path, draft in files.items() if not force and _holds_work(path, draft)]
    for path in kept:
        note(str(Problem(files[path].objection, str(path))))
    return write_files({path: draft.data for path, draft in files.items() if path not in kept})


def write_one(path: Path, draft: Draft, force: bool) -> Path:
    """Refuse, where keeping a file would leave the job with nothing done."""
    if not force and _holds_work(path, draft):
        raise InputError(Problem(draft.objection, str(path)))
    return write_files({path: draft.data})[0]


def _holds_work(path: Path, draft: Draft) -> bool:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name
        return False
    try:
        return read_bytes(path, _LARGEST) not in (b"", draft.data) and not draft.may_replace(path)
    except InputError:
        return True


def _is_untouched_pdf(data: bytes) -> bool:
    """A viewer saves typing or ink by adding to the file's end, or by writing all of it afresh."""
    end = re.search(rb"\nstartxref\n([0-9]{1,9})\n%%EOF\n\Z", data[-40:])
    return bool(
        end
        and data.startswith(b"xref\n", int(end[1]))
        and data.count(b"\n%%EOF") == 1
        and b"ReportLab" in data[:80]
        and b"/Creator (gg-print)" in data
    )
