"""A season record to and from JSON."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from gg_print.charts.text_file import read_text
from gg_print.engine.record import SeasonRecord


@cache
def _adapter() -> TypeAdapter[SeasonRecord]:
    return TypeAdapter(SeasonRecord)


def record_to_dict(record: SeasonRecord) -> dict[str, Any]:
    result: dict[str, Any] = _adapter().dump_python(record, mode="json")
    return result


def record_to_json(record: SeasonRecord) -> str:
    """A line for each key, and for each round and game, so that a person can find their way."""

    def written(value: Any) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]"
        return json.dumps(value)

    lines = [f' "{key}": {written(value)}' for key, value in record_to_dict(record).items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def load_record(path: Path) -> SeasonRecord:
    return _adapter().validate_json(read_text(path))
