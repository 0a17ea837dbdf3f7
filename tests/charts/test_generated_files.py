import json
import re

import jsonschema
import pytest
import yaml

from gg_print import bundled
from gg_print.setup.starter import starter_files
from tests.paths import EXAMPLES
from tools.renew_generated import generated


class EditorLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """YAML 1.2, as editors read it: NO is text, and keys are always text."""

    yaml_implicit_resolvers = {}  # noqa: RUF012

    def construct_mapping(self, node, deep=False):
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


for kind, pattern in {
    "null": "~|null|",
    "bool": "true|false",
    "int": "[-+]?[0-9]+",
    "float": r"[-+]?[0-9]*\.[0-9]+",
}.items():
    EditorLoader.add_implicit_resolver(
        f"tag:yaml.org,2002:{kind}", re.compile(f"({pattern})$"), None
    )


def complaints(schema_name, text):
    schema = json.loads((bundled.CHARTS / "schema" / f"{schema_name}.schema.json").read_text())
    found = jsonschema.Draft7Validator(schema).iter_errors(yaml.load(text, EditorLoader))
    return [f"{error.json_path}: {error.message[:200]}" for error in found]


def test_generated_files_are_current():
    stale = [p.name for p, text in generated().items() if p.read_text(encoding="utf-8") != text]
    assert not stale, "Run `make schema` to renew these."


@pytest.mark.parametrize("path", sorted(bundled.CHARTS.glob("schema/*")), ids=lambda p: p.name)
def test_a_schema_is_valid(path):
    jsonschema.Draft7Validator.check_schema(json.loads(path.read_text()))


@pytest.mark.parametrize(
    ("schema", "path"),
    [
        *(
            (name, p)
            for p in sorted(bundled.CHARTS.glob("*.yaml"))
            for name in ("charts", "house-rules")
        ),
        *(("house-rules", p) for p in sorted(bundled.CHARTS.glob("house-rules/*"))),
        *(("league", p) for p in sorted(bundled.CHARTS.glob("leagues/*"))),
        ("league", EXAMPLES / "odd-league.yaml"),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_an_editor_accepts_our_own_files(schema, path):
    assert complaints(schema, path.read_text(encoding="utf-8")) == []


def test_an_editor_accepts_the_starter_files():
    for name in ("league", "house-rules"):
        assert complaints(name, starter_files()[f"{name}.yaml"]) == []


def test_an_editor_accepts_rankings_and_removals(setup):
    order = ", ".join(setup.ranking.order[1:])
    assert complaints("ranking", f"[KC, {order}]") == []
    assert (
        complaints("ranking", f"ranking: [{{team: KC, qb: true}}, {order}]\nhot_seat: [NO]") == []
    )
    assert complaints("house-rules", "chart_1: {13: {exception: null, then: null}}") == []


@pytest.mark.parametrize("top", ["", "ranking:\n"])
@pytest.mark.parametrize(
    "entry", [" {1}: {0}", "- {1}: {0}", " {1}: {{rank: {0}, qb: true}}", " {0}: {1}"]
)
def test_an_editor_accepts_a_rank_beside_each_team(setup, top, entry):
    entries = "\n".join(entry.format(*pair) for pair in enumerate(setup.ranking.order, 1))
    assert complaints("ranking", top + entries) == []


@pytest.mark.parametrize(
    ("schema", "text"),
    [
        ("house-rules", "events: {qb_injured: {pionts: -4}}"),
        ("house-rules", "events: {qb_injured: {points: lots}}"),
        ("house-rules", "chart_1: {11: {result: homer}}"),
        ("house-rules", "playoffs: {wild_cards: 16}"),
        ("charts", "events: {new: {points: 1}}"),
        ("league", "conferences: {One: {}}"),
        ("ranking", "ranking: [KC]"),
        ("ranking", "Jets: last"),
        ("ranking", "ranking: {Jets: {rnak: 30}}"),
    ],
)
def test_an_editor_catches_a_mistake(schema, text):
    assert complaints(schema, text)
