"""The models of users' files, into JSON Schemas with which an editor completes and checks them.

An editor gives `2011` and `true` their YAML types, where our readers take every value as text.
"""

import re
from collections.abc import Callable
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from gg_print.charts.house_rules import Byline
from gg_print.charts.load import load_charts
from gg_print.charts.players import ALSO
from gg_print.charts.source import Charts
from gg_print.files.fields import FORMAT, MAX_NAME
from gg_print.league.file import LeagueFile
from gg_print.league.limits import MOST_CONFERENCES, MOST_DIVISIONS, SMALLEST_DIVISION
from gg_print.league.ranking.cells import MARKS
from gg_print.league.teams import MAX_CODE
from gg_print.names import LEAST_TEAMS, PLAYOFF_ROUNDS

Schema = dict[str, Any]


def _any_case(*words: str) -> str:
    """Write a pattern for one of some words. A schema's patterns have no flag for case."""
    either = "|".join(words)
    return "(" + re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", either) + ")"


def _spelt(pattern: str) -> Schema:
    return {"type": "string", "pattern": f"^ *{pattern} *$"}


_TEXT = ["string", "number", "boolean"]
_FORMAT = {"anyOf": [{"const": FORMAT}, _spelt(rf"\+?{FORMAT}(\.0)?")]}
_YES_OR_NO = _spelt(_any_case("true", "false", "yes", "no", "on", "off", "[01]", "t|f|y|n"))
_TEAM = {"type": ["string", "number"], "description": "A code, a nickname or a full name."}
_TEAMS = {"type": ["array", "string", "null"], "items": _TEAM}
_RANK = {"type": ["number", "string", "null"], "pattern": "[0-9]"}
_MARK = {"type": [*_TEXT, "null"], "examples": [True]}
# An entry's keys are a table's headings, which are too many to list. One must be a usual one.
_HEADING = _any_case(
    *("team", "name", "code", "abbr", "club", "rank", "rk", "pos", "place", "order", "seed", "^no"),
    *("qb", "quarterback", "hc", "coach", "seat", "^w", "rec", "pct", "point", "pts", "score"),
    *("rating", "rtg", "elo", "power", "dvoa", "srs", "fpi", "sagarin", "massey", "ovr", "overall"),
)
_ENTRY = {
    "type": "object",
    "properties": {"team": _TEAM, "rank": _RANK, **dict.fromkeys(MARKS, _MARK)},
    "not": {"propertyNames": {"not": {"pattern": _HEADING}}},
}
_BY_TEAM = {
    "type": "object",
    "additionalProperties": {"anyOf": [_RANK, _ENTRY]},
    "not": {"required": ["ranking"]},
}
_ORDER = {
    "description": "Every team, best first.",
    "type": ["array", "object", "string"],
    "items": {"anyOf": [_TEAM, _ENTRY, _BY_TEAM]},
    "minItems": LEAST_TEAMS,
    "pattern": ",",
    # A mapping goes by rank, as in `30: Jets`, or by team, as in `Jets: 30`.
    "anyOf": [{"propertyNames": {"pattern": "[0-9]"}}, _BY_TEAM],
}
_MARK_LISTS = dict.fromkeys(MARKS.values(), _TEAMS)


def schemas() -> dict[str, Schema]:
    made = {"charts": _charts(), "house-rules": _house_rules(), "league": _league()}
    head = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return {
        name: head | {"title": f"gg-print {name.replace('-', ' ')}"} | schema
        for name, schema in (made | {"ranking": _ranking()}).items()
    }


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _of(model: type[BaseModel]) -> Schema:
    schema = model.model_json_schema(
        ref_template="#/definitions/{model}", schema_generator=_Untitled
    )
    schema["definitions"] = schema.pop("$defs")
    _visit(schema, _as_an_editor_reads)
    schema["properties"]["format"] = _or_null(_FORMAT)
    position = schema["definitions"]["Player"]["properties"]["position"]
    spellings = [name.lower() for name in (*position["enum"], *ALSO)]
    position["anyOf"] = [{"enum": position.pop("enum")}, _spelt(_any_case(*spellings))]
    return schema


def _visit(schema: Any, change: Callable[[Schema], None]) -> None:
    """Apply a change to a schema and to all that it holds, innermost first."""
    if not isinstance(schema, dict):
        return
    for key in ("properties", "definitions", "patternProperties"):
        for inner in schema.get(key, {}).values():
            _visit(inner, change)
    for key in ("anyOf", "prefixItems"):
        for inner in schema.get(key, []):
            _visit(inner, change)
    for key in ("items", "additionalProperties"):
        _visit(schema.get(key), change)
    change(schema)


def _as_an_editor_reads(schema: Schema) -> None:
    for noise in ("title", "default"):
        schema.pop(noise, None)
    kind = schema.get("type")
    if schema.get("pattern", "").startswith("^"):
        schema["pattern"] = _spelt(schema["pattern"].strip("^$"))["pattern"]
    if "(above|below|rank)" in schema.get("pattern", ""):  # an event's opponent
        schema["pattern"] = _any_case(schema["pattern"])
    if {"enum": list(PLAYOFF_ROUNDS)} in schema.get("anyOf", ()):
        schema["anyOf"].append(_spelt(_any_case(*PLAYOFF_ROUNDS).replace("_", "[ _-]")))
    if kind == "string" and not schema.keys() & {"enum", "const", "pattern"}:
        schema["type"] = _TEXT
        if "maxLength" in schema:  # a name or a story
            schema["pattern"] = r"\S"
    elif kind == "integer":  # in quotes, or with the minus sign of our own pages
        signs = "-+−–" if schema.get("minimum", 0) < 0 else "+"
        schema |= _spelt(rf"[{signs}]?[0-9]+(\.0+)?") | {"type": ["integer", "string"]}
    elif kind == "boolean":
        schema["anyOf"] = [{"type": schema.pop("type")}, {"enum": [0, 1]}, _YES_OR_NO]
    elif kind == "object":  # a key with nothing after it counts as left out
        keys = schema.get("properties", {})
        for name in keys.keys() - schema.get("required", ()):
            keys[name] = _or_null(keys[name])
        if isinstance(others := schema.get("additionalProperties"), dict):
            schema["additionalProperties"] = _or_null(others)


def _or_null(schema: Schema) -> Schema:
    choices = schema["anyOf"] if schema.keys() == {"anyOf"} else [schema]
    if "type" in schema and schema.keys().isdisjoint({"enum", "const"}):
        kinds = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
        return schema | {"type": list(dict.fromkeys([*kinds, "null"]))}
    return {"anyOf": choices if {"type": "null"} in choices else [*choices, {"type": "null"}]}


def _charts() -> Schema:
    """One file of a chart source, which holds any of the sections."""
    schema = _of(Charts)
    _optional(schema)
    schema["type"] = ["object", "null"]
    definitions, events = schema["definitions"], sorted(load_charts().events)
    replaced = {"description": "An older key. Give each injury its `out_for` instead."}
    definitions["AutoPlayer"]["properties"]["absences"] = replaced
    definitions["EventId"] = {"type": _TEXT, "examples": events}
    event = {"$ref": "#/definitions/EventId"}
    definitions["HighlightRow"]["properties"]["event"] = event
    definitions["HighlightRow"] = {"anyOf": [event, definitions["HighlightRow"]]}
    schema["properties"]["events"]["propertyNames"] = {"examples": events}
    return schema


def _house_rules() -> Schema:
    schema = _charts()
    name = _or_null({"type": _TEXT, "maxLength": MAX_NAME})
    schema["properties"] |= dict.fromkeys(Byline.model_fields, name)
    _visit(schema, _optional)
    return schema


def _optional(schema: Schema) -> None:
    """Any key may be left out, or removed with null."""
    for name in schema.pop("required", ()):
        schema["properties"][name] = _or_null(schema["properties"][name])
    schema.pop("minProperties", None)


def _league() -> Schema:
    schema = _of(LeagueFile)
    schema["properties"] |= {"ranking": {"anyOf": [_ORDER, {"type": "null"}]}, **_MARK_LISTS}
    conferences = schema["properties"]["conferences"]
    divisions = conferences["additionalProperties"]
    conferences |= {"minProperties": 1, "maxProperties": MOST_CONFERENCES}
    divisions |= {"minProperties": 1, "maxProperties": MOST_DIVISIONS}
    divisions["additionalProperties"] |= {"minItems": SMALLEST_DIVISION}
    team = schema["definitions"]["TeamEntry"]["properties"]
    team["code"]["maxLength"] = MAX_CODE
    team["also"]["type"] += _TEXT
    return schema


def _ranking() -> Schema:
    lists = {"format": _FORMAT, **_MARK_LISTS}
    marks = {f"^{_any_case(*MARKS, *MARKS.values())}$": _TEAMS}
    keyed = {
        "type": "object",
        "properties": {"ranking": _ORDER, **lists},
        "patternProperties": {f"^{_any_case('rankings?', 'teams', 'order')}$": _ORDER, **marks},
        "additionalProperties": False,
        "minProperties": 1,
    }
    by_team = _BY_TEAM | {"properties": lists, "patternProperties": marks}
    return {"anyOf": [keyed, _ORDER, by_team]}
