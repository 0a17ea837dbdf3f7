"""Writes a job's files, but keeps any that a person has worked on since we wrote it."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from gg_print.api.arguments import note
from gg_print.errors import InputError, Problem
from gg_print.files.digests import is_as_written, remember
from gg_print.files.reading import MAX_RECORD_BYTES, read_bytes
from gg_print.files.writing import write_files
from gg_print.text.words import listed

PRINTED, RECORD = "printed", "record"  # a report never takes the place of a record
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


def is_untouched(path: Path, kind: str = PRINTED) -> bool:
    return (data := _content(path)) is not None and is_as_written(path, data, kind)


class Draft(NamedTuple):
    """Holds a file to be written. The defaults suit one that can always be printed again."""

    data: bytes
    may_replace: Callable[[Path], bool] = is_untouched  # an InputError means no
    objection: str = KEPT
    kind: str | None = PRINTED  # under which its digest is listed, if it is
    outdates: Iterable[Path] = ()  # what a change in this file leaves out of date


def write_output(files: Mapping[Path, Draft], force: bool) -> list[Path]:
    """Return the paths that were written. Each that is kept, or left out of date, gets a note."""
    kept = [path for path, draft in files.items() if not force and _holds_work(path, draft)]
    for path in kept:
        note(str(Problem(files[path].objection, str(path))))
    drafts = {path: draft for path, draft in files.items() if path not in kept}
    changed = [draft for path, draft in drafts.items() if _content(path) != draft.data]
    written = write_files({path: draft.data for path, draft in drafts.items()})
    for path, draft in drafts.items():
        if draft.kind:
            remember(path, draft.data, draft.kind)
    behind = {path for draft in changed for path in draft.outdates if path not in files}
    if stale := sorted(filter(is_untouched, behind)):
        note(f"Not printed again, and may be out of date: {listed(stale)}.")
    return written


def write_together(files: Mapping[Path, Draft], force: bool) -> list[Path]:
    """Refuse if the first file must be kept, since the others would not belong with it."""
    path, draft = next(iter(files.items()))
    if not force and _holds_work(path, draft):
        raise InputError(Problem(draft.objection, str(path)))
    return write_output({**files, path: draft._replace(may_replace=lambda _: True)}, force)


def write_one(path: Path, draft: Draft, force: bool) -> Path:
    return write_together({path: draft}, force)[0]


def _holds_work(path: Path, draft: Draft) -> bool:
    if not os.path.isfile(path) or _content(path) in (b"", draft.data):  # noqa: PTH113
        return False
    try:
        return not draft.may_replace(path)
    except InputError:
        return True


def _content(path: Path) -> bytes | None:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name
        return None
    try:
        return read_bytes(path, MAX_RECORD_BYTES)
    except InputError:
        return None
