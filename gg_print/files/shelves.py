"""Finds a file by its name on a shelf of built-in ones, or else by its path."""

import os
from pathlib import Path

from gg_print import bundled
from gg_print.errors import InputError, Problem, did_you_mean
from gg_print.files.reading import FilePath
from gg_print.names import ALSO_CALLED
from gg_print.text.words import listed

_INITIALS = 4  # in a name this short, one wrong letter makes another name, and is no slip


def find_file(name: FilePath, shelf: str, folder: FilePath | None = None) -> Path:
    """Look for the name on the folder's shelf and on ours, or else take it for a path."""
    name = name if isinstance(name, os.PathLike) else str(name)  # league=2011 is an easy slip
    shelves = [bundled.CHARTS / shelf, *([Path(folder) / shelf] if folder else [])]
    named = {path.stem: path for place in shelves for path in yaml_files(place)}
    if isinstance(name, str) and (found := named.get(name) or named.get(name.lower())):
        return found
    if not os.path.exists(name):  # noqa: PTH110 - Path.exists raises on an overlong name
        if found := named.get(ALSO_CALLED.get(str(name).lower(), "")):
            return found
        beside = [str(path) for path in yaml_files(Path(name).parent)]
        hint = did_you_mean(str(name), [*named, *beside])
        if len(str(name)) <= _INITIALS:
            hint = f"The built-in ones are {listed(named)}."
        raise InputError(Problem(f"There is no such file, nor a built-in one. {hint}", str(name)))
    return Path(name)


def yaml_files(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
    return [p for p in paths if p.suffix.lower() in (".yaml", ".yml") and p.name[0] != "."]
