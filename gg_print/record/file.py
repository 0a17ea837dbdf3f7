"""Reads and writes a season record as JSON."""

import json
import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from gg_print.errors import InputError, Problem
from gg_print.files.fields import FORMAT, NEWER_FORMAT
from gg_print.files.json_lines import line_of
from gg_print.files.reading import MAX_RECORD_BYTES, read_text
from gg_print.files.validation import Fault
from gg_print.record.dynasty import DynastyRecord
from gg_print.record.faults import SEASON_CHECKS, dynasty_faults
from gg_print.record.season import SeasonRecord

MOST_FAULTS = 20
_REMEDY = "Undo any edit, or play the season again with `gg-print season`."


_FOREIGN = "This is not a season record. Name a .json file that `gg-print season` wrote."
_FROM_PAPER = (
    "To bring in a season from paper, type each team and its points into a spreadsheet, and give "
    "that to `gg-print season --ladder FILE`. A season that gg-print played is in its .json file."
)
_A_DYNASTY = "This is a dynasty, and not one season. `gg-print report --year N` takes a year out."
Saved = TypeVar("Saved", SeasonRecord, DynastyRecord)


Check = Callable[[Saved], Iterable[Fault]]
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def record_to_dict(record: SeasonRecord | DynastyRecord) -> dict[str, Any]:
    dump = partial(_adapter(type(record)).dump_python, record, mode="json", by_alias=True)
    if isinstance(record, DynastyRecord):
        return dict(dump(exclude_defaults=True))
    # The charts are plain values already, and pydantic would spend long on finding that out.
    charts = record.charts.content if record.replayable else None
    return {**dump(exclude={"charts", "replayable"}), "charts": charts}


def record_to_json(record: SeasonRecord | DynastyRecord) -> str:
    """Write a line for each key, round, game and year, so that a person can find their way."""
    dumps = partial(
        json.dumps, separators=(",", ":") if isinstance(record, DynastyRecord) else None
    )

    def written(value: Any) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n  " + ",\n  ".join(map(dumps, value)) + "\n ]"
        return dumps(value)

    lines = [f' "{key}": {written(value)}' for key, value in record_to_dict(record).items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


class SavedFile:
    """Holds a saved season's or dynasty's JSON, read once. Keys that we do not know are ignored."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() == ".pdf":
            record = path.with_suffix(".json")
            beside = os.path.isfile(record)  # noqa: PTH113 - Path.is_file raises on an overlong name
            remedy = f"Name its record, {record}, instead." if beside else _FROM_PAPER
            raise InputError(Problem(f"This is a PDF, not a season record. {remedy}", str(path)))
        self.path, self._text = path, read_text(path, MAX_RECORD_BYTES)
        self.content = _parsed(self._text, str(path))

    @property
    def holds_a_dynasty(self) -> bool:
        return "seasons" in self.content

    @property
    def holds_charts(self) -> bool:
        return self.content.get("charts") is not None

    def season(self, *checks: Check[SeasonRecord]) -> SeasonRecord:
        """Return the season. Each check may rely on those before it."""
        _check_season(self.content, str(self.path))
        record = self._checked(SeasonRecord, (*SEASON_CHECKS, *checks), _REMEDY)
        # A JSON tool may have sorted the keys, and the bracket goes by their order.
        order = [name for name in record.league.conferences if name in record.seeds]
        return replace(record, seeds={name: record.seeds[name] for name in order})

    def dynasty(self, *checks: Check[DynastyRecord]) -> DynastyRecord:
        remedy = "Undo any edit, or make the dynasty again."
        return self._checked(DynastyRecord, (dynasty_faults, *checks), remedy)

    def _checked(self, kind: type[Saved], checks: Iterable[Check[Saved]], remedy: str) -> Saved:
        try:
            record: Saved = _adapter(kind).validate_json(self._text, extra="ignore")
        except ValidationError as error:
            faults: list[Fault] = [
                (e["loc"], "This is missing." if e["type"] == "missing" else f"{e['msg']}.")
                for e in error.errors(include_url=False, include_input=False)
            ]
        else:
            if isinstance(record, SeasonRecord):
                record = replace(record, replayable=self.holds_charts)
            found = (list(islice(check(record), MOST_FAULTS)) for check in checks)
            if not (faults := next(filter(None, found), [])):
                return record
        raise InputError(*(self._problem(fault, remedy) for fault in faults[:MOST_FAULTS]))

    def _problem(self, fault: Fault, remedy: str) -> Problem:
        keys, message = fault
        label = " > ".join(str(key)[:40] for key in keys if str(key).isidentifier()) or "record"
        return Problem(f"{label}: {message} {remedy}", str(self.path), line_of(keys, self._text))


def _parsed(text: str, file: str) -> dict[str, Any]:
    if not text.lstrip().startswith("{"):
        raise InputError(Problem(_FOREIGN, file))
    try:
        content: dict[str, Any] = json.loads(text)
    except json.JSONDecodeError as error:
        message = f"This record is damaged or cut short ({error.msg}). {_REMEDY}"
        raise InputError(Problem(message, file, error.lineno)) from None
    except (RecursionError, ValueError):
        raise InputError(Problem(_FOREIGN, file)) from None
    if isinstance(content.get("format"), int) and content["format"] > FORMAT:
        raise InputError(Problem(NEWER_FORMAT, file, line_of(("format",), text)))
    if content.get("format") != FORMAT:
        raise InputError(Problem(_FOREIGN, file))
    return content


def _check_season(content: dict[str, Any], file: str) -> None:
    if not content.keys() & {"champion", "rounds", "games"}:
        raise InputError(Problem(_A_DYNASTY if "seasons" in content else _FOREIGN, file))
    if not content.keys() & {"league", "schedule"}:
        message = (
            "This has a season's results, but not the detail that a report needs. "
            "Put its dice in a file, and give that to `gg-print season --dice`."
        )
        raise InputError(Problem(message, file))
