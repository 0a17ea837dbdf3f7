"""Writes files whole, or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from gg_print.errors import InputError, Problem

_ELSEWHERE = "or choose another folder"
_REMEDIES = {
    errno.ENOSPC: f"Free some space, {_ELSEWHERE}.",
    errno.EFBIG: f"Free some space, {_ELSEWHERE}.",
    errno.EISDIR: f"Move the folder of that name, {_ELSEWHERE}.",
    errno.ENOTDIR: f"A file stands where a folder should be. Move it, {_ELSEWHERE}.",
    errno.ENAMETOOLONG: "Use a shorter name.",
    errno.EBUSY: "Close it in the PDF viewer or other program that has it open, and try again.",
}
_USUAL_REMEDY = f"Close it if it is open, check that it is not read-only, {_ELSEWHERE}."


def write_files(files: Mapping[Path, bytes]) -> list[Path]:
    """Write all or none: a failure or Ctrl-C puts back whatever was there."""
    places = {path: _behind_links(path) for path in files}
    stem = f".gg-print-{os.urandom(4).hex()}"
    drafts = {path: places[path].parent / f"{stem}-{n}.part" for n, path in enumerate(files)}
    with ExitStack() as undo:
        for path, place in places.items():
            with _explaining(path):
                _make_folder(place.parent, undo)
                _check_replaceable(place)
                undo.callback(_remove, drafts[path])
                _write(drafts[path], files[path])
        for path, place in places.items():
            with _explaining(path):
                _swap(drafts[path], place, undo)
        undo.pop_all()
    for draft in drafts.values():
        _remove(draft.with_suffix(".old"))
    return list(files)


@contextmanager
def only_writer(path: Path) -> Iterator[None]:
    """Hold a lock beside the file. The system lets go of it, however the process ends."""
    from filelock import FileLock, Timeout  # slow to load

    place = _behind_links(path)
    lock = FileLock(place.with_name(f".{place.name}.lock"), blocking=False)
    with _explaining(path):
        try:
            place.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            raise InputError(
                Problem("It is open in another window. Quit there first.", str(path))
            ) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        remedy = _REMEDIES.get(error.errno or 0, _USUAL_REMEDY)
        reason = "it is in use" if error.errno == errno.EBUSY else error.strerror or error
        message = f"It cannot be written ({reason}). {remedy}"
        raise InputError(Problem(message, str(path))) from None


def _behind_links(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop


def _failure(code: int) -> OSError:
    return OSError(code, os.strerror(code))


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for place in reversed([folder, *folder.parents]):
        if place.exists() and not place.is_dir():
            raise _failure(errno.ENOTDIR)
        if not place.exists():
            undo.callback(_remove, place)
            place.mkdir(exist_ok=True)


def _check_replaceable(path: Path) -> None:
    if path.is_dir():
        raise _failure(errno.EISDIR)
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise _failure(errno.EACCES)


def _write(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())  # some disks say only now that they are full


def _swap(draft: Path, path: Path, undo: ExitStack) -> None:
    """Put the draft in the file's place, and arrange for `undo` to reverse that."""
    if not path.exists():
        undo.callback(_remove, path)
        draft.replace(path)
        return
    with suppress(OSError):  # a memory stick has no permissions
        shutil.copymode(path, draft)
    undo.callback(_put_back, earlier := draft.with_suffix(".old"), path, draft)
    try:
        earlier.hardlink_to(path)
    except OSError:  # nor hard links
        shutil.copy2(path, earlier)
    try:
        draft.replace(path)
    except PermissionError:  # as Windows says of a file that is open
        raise _failure(errno.EBUSY) from None


def _put_back(earlier: Path, path: Path, draft: Path) -> None:
    if draft.exists():  # nothing was replaced
        _remove(earlier)
        return
    with suppress(OSError):  # then the earlier file stays, under its spare name
        earlier.replace(path)


def _remove(path: Path) -> None:
    with suppress(OSError):
        (path.rmdir if path.is_dir() else path.unlink)()
