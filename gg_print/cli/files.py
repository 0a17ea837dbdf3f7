"""Writes a command's files whole, or not at all."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import click

from gg_print.errors import InputError, Problem


def write_files(files: Mapping[Path, bytes]) -> None:
    """Nothing is replaced until every file has been written out beside its place."""
    drafts = {
        path: path.with_name(f".gg-print-{os.getpid()}-{n}.part") for n, path in enumerate(files)
    }
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(files[path])
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        remedy = "Close it if it is open, free some space, or choose another folder with --out."
        raise InputError(
            Problem(f"It cannot be written ({error.strerror}). {remedy}", str(path))
        ) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def say_written(files: Mapping[Path, bytes]) -> None:
    for path in files:
        click.echo(f"Wrote {click.format_filename(path)}")
