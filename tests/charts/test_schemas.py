"""An editor that has our JSON Schemas accepts what we accept, and marks what we refuse."""

import json
import re

import jsonschema
import pytest
import yaml

from gg_print import InputError, bundled
from gg_print.setup.load import load_setup
from gg_print.setup.starter import starter_files
from tests.paths import EXAMPLES

TREES = ["Ash", "Box", "Elm", "Fir", "Oak", "Pine", "Yew"]


class EditorLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """YAML 1.2, as editors read it: NO is text, and keys are always text."""

    yaml_implicit_resolvers = {}  # noqa: RUF012

    def construct_mapping(self, node, deep=False):
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


for kind, pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|false|True|False|TRUE|FALSE",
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


def verdicts(write, schema, text, **others):
    """Say whether the loader accepts it, and whether an editor does."""
    path = write("mine.yaml", text)
    given = {"house_rules": [path]} if schema == "house-rules" else {schema: path}
    try:
        load_setup(**given, **others)
    except InputError:
        return False, not complaints(schema, text)
    return True, not complaints(schema, text)


def cases(table):
    """Each line is a file, marked + if it is right and - if it is wrong."""
    lines = [line.strip() for line in table.strip().splitlines()]
    return pytest.mark.parametrize(("text", "right"), [(x[2:], x[0] == "+") for x in lines])


@cases("""
    + # nothing but a remark
    + {name: 1999, author: True, format: "1", highlights: , injury: }
    + events: {qb_injured: {points: −4, qb: "+1", hc: 1.0, story: true, coach: null}}
    + events: {qb_injured: {opponent: Above  3}, 7: {story: New}}
    + highlights: {1: {11–13: coach_fired, 14: {event: bad_luck, record_check: Off}}}
    + highlights: {1-2: {11: {event: bad_luck, record_check: 0}}}
    + spotlight: {two_point: {good_on: 11 – 33}}
    + chart_1: {13: {exception: null}, 24: {snap: {to_go: 2–9}}}
    + chart_1: {13: {exception: {when: {rounds: [Wild card, "30", FINAL]}}}}
    + matchups: {rounds: {30: {11: 1 @ 2}}}
    + auto_player: {players: {RB1: {position: hb}}, absences: {out for good: season}}
    - [a, list]
    - format: 2
    - events: {qb_injured: {pionts: -4}}
    - events: {qb_injured: {points: lots}}
    - events: {qb_injured: {points: 1.5}}
    - events: {qb_injured: {story: " "}}
    - events: {qb_injured: {opponent: beside 3}}
    - highlights: {1: {11: {event: bad_luck, record_check: maybe}}}
    - chart_1: {11: {result: homer}}
    - spotlight: {two_point: {good_on: 11-37}}
    - playoffs: {wild_cards: 16}
    - playoffs: {wild_cards: "-1"}
    - setup: {opening_points: 5}
""")
def test_an_editor_and_the_loader_agree_on_house_rules(write, text, right):
    assert verdicts(write, "house-rules", text) == (right, right)


@cases("""
    + name: 2030
    + games: "12"
    + playoff_teams:
    + round_names: {final: true}
    + ranking: Ash, Box, Elm, Fir, Oak, Pine, Yew, Lime
    + ranking:
    + shaky_qb: Ash, Box
    + TEAM code: 49, nickname: , also: 1960, colors: navy
    + TEAM also: [Limes, 7], colors: [123456, gold], players:
    + TEAM players: {Al Doe: {position: lt}, Bo Doe: {position: QB, passing: "80", rushing: }}
    - nmae: Mine
    - games: many
    - round_names: {semi: Semi}
    - TEAM code: TOOLONG
    - TEAM color: red
    - TEAM players: {Al Doe: {position: goalie}}
    - TEAM players: {Al Doe: {passing: 80}}
""")
def test_an_editor_and_the_loader_agree_on_leagues(write, text, right):
    top, _, team = text.partition("TEAM ")
    others = ", ".join(f"{{name: {name}}}" for name in TREES)
    text = f"{top}\nconferences: {{One: {{All: [{others}, {{name: Lime, {team} }}]}}}}"
    assert verdicts(write, "league", text) == (right, right)


@cases("""
    + [<TEAM>]
    + ranking: [<TEAM>]
    + {Teams: [<TEAM>], qb: [BC], Hot_Seat: "HAM, OTT", format: 1}
    + {order: "<TEAM>", shaky_qb: }
    + [<N. TEAM>]
    + {<N: TEAM>}
    + {<"N.": TEAM>}
    + {<TEAM: N>, hc: [BC]}
    + ranking: {<TEAM: "#N">}
    + [<{TEAM: N}>]
    + {<TEAM: {rank: N, qb: no}>}
    + [<{team: TEAM, rank: "N"}>]
    + [<{Name: TEAM, Rk: N, hot seat: x}>]
    + [<{team: TEAM, elo: 1N00, ties: 0}>]
    + {<N: {team: TEAM}>}
    - ranking: [BC]
    - rnaking: [<TEAM>]
    - {<TEAM: last>}
    - ranking: {<TEAM: {rnak: N}>}
    - {ranking: [<TEAM>], format: 2}
""")
def test_an_editor_and_the_loader_agree_on_rankings(write, text, right):
    teams = list(enumerate(load_setup("cfl").ranking.order, 1))

    def for_each_team(entry):
        each = (re.sub(r"N(?![a-z])", str(n), entry[1]).replace("TEAM", team) for n, team in teams)
        return ", ".join(each)

    text = re.sub("<(.*)>", for_each_team, text)
    assert verdicts(write, "ranking", text, league="cfl") == (right, right)


def test_a_chart_file_needs_each_key_that_house_rules_may_leave_out():
    assert complaints("charts", "events: {new: {points: 1}}")
