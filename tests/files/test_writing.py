import errno
import os
from pathlib import Path

import pytest

from gg_print.errors import InputError
from gg_print.files.writing import only_writer, write_files

EARLIER = {"a.pdf": b"old a", "c.pdf": b"old c"}


@pytest.fixture
def files(tmp_path):
    for name, data in EARLIER.items():
        (tmp_path / name).write_bytes(data)
    return {tmp_path / name: b"new" for name in ("a.pdf", "new/deep/b.pdf", "c.pdf")}


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def fail_once(monkeypatch, owner, name, call, error):
    real, calls = getattr(owner, name), []

    def failing(*arguments, **options):
        calls.append(arguments)
        if len(calls) == call:
            raise error
        return real(*arguments, **options)

    monkeypatch.setattr(owner, name, failing)


def test_files_are_written_and_nothing_else_is_left(files, tmp_path):
    write_files(files)
    written = dict.fromkeys(["a.pdf", "b.pdf", "c.pdf"], b"new")
    assert contents(tmp_path) == written | {"new": False, "deep": False}


@pytest.mark.parametrize("call", [1, 2, 3])
@pytest.mark.parametrize(
    ("owner", "name", "error", "words"),
    [
        (os, "fsync", OSError(errno.ENOSPC, "No space left on device"), "Free some space"),
        (Path, "open", OSError(errno.EACCES, "Permission denied"), "read-only"),
        (Path, "replace", OSError(errno.EACCES, "In use"), "Close it"),
        (os, "fsync", KeyboardInterrupt(), None),
        (Path, "replace", KeyboardInterrupt(), None),
    ],
)
def test_a_failure_at_any_file_leaves_all_as_it_was(
    files, tmp_path, monkeypatch, call, owner, name, error, words
):
    fail_once(monkeypatch, owner, name, call, error)
    with pytest.raises(InputError if words else KeyboardInterrupt, match=words):
        write_files(files)
    assert contents(tmp_path) == EARLIER


def test_a_disk_without_hard_links_is_as_safe(files, tmp_path, monkeypatch):
    fail_once(monkeypatch, Path, "hardlink_to", 1, OSError(errno.EPERM, "Not permitted"))
    fail_once(monkeypatch, Path, "replace", 3, OSError(errno.EACCES, "In use"))
    with pytest.raises(InputError, match=r"c\.pdf"):
        write_files(files)
    assert contents(tmp_path) == EARLIER


def test_a_folder_of_the_same_name_is_left_alone(files, tmp_path):
    (tmp_path / "d.pdf").mkdir()
    with pytest.raises(InputError, match="Move the folder"):
        write_files(files | {tmp_path / "d.pdf": b"new"})
    assert contents(tmp_path) == EARLIER | {"d.pdf": False}


def test_a_read_only_file_is_left_alone(files, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: path.name != "c.pdf")
    with pytest.raises(InputError, match="read-only"):
        write_files(files)
    assert contents(tmp_path) == EARLIER


def test_a_file_that_windows_holds_open_is_named_with_the_cause(files, tmp_path, monkeypatch):
    fail_once(monkeypatch, Path, "replace", 3, PermissionError(errno.EACCES, "Access is denied"))
    with pytest.raises(InputError, match=r"c\.pdf: .*in use.*Close it in the PDF viewer"):
        write_files(files)
    assert contents(tmp_path) == EARLIER


def test_a_file_that_cannot_be_put_back_is_not_thrown_away(files, tmp_path, monkeypatch):
    for _ in range(2):  # replacing c.pdf, and then restoring a.pdf
        fail_once(monkeypatch, Path, "replace", 3, PermissionError(errno.EACCES, "Denied"))
    with pytest.raises(InputError):
        write_files(files)
    assert set(contents(tmp_path).values()) == {b"new", b"old a", b"old c"}


def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    link, target = tmp_path / "link.json", tmp_path / "target.json"
    link.symlink_to(target.name)
    write_files({link: b"old"})
    target.chmod(0o600)
    assert write_files({link: b"new"}) == [link]
    assert (link.is_symlink(), target.read_bytes()) == (True, b"new")
    assert target.stat().st_mode & 0o777 == 0o600
    with only_writer(target), pytest.raises(InputError, match="another window"), only_writer(link):
        pass


def test_what_is_not_a_plain_file_is_left_alone(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(InputError, match="cannot be written"):
        write_files({pipe: b"new"})
    assert pipe.is_fifo()
