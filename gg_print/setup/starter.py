"""Makes the files that a player starts from, each keyed by its path."""

import re

from gg_print import bundled
from gg_print.errors import InputError, did_you_mean
from gg_print.files.shelves import yaml_files
from gg_print.league.file import load_league
from gg_print.names import DEFAULT_LEAGUE

_SCHEMA_OF_SHELF = {"leagues": "league", "house-rules": "house-rules"}


def starter_files(league: str = DEFAULT_LEAGUE) -> dict[str, str]:
    shelf = {path.stem: path for path in yaml_files(bundled.CHARTS / "leagues")}
    if league.lower() not in shelf:
        raise InputError(f'There is no built-in league "{league}". {did_you_mean(league, shelf)}')
    teams = shelf[league.lower()].read_text(encoding="utf-8")
    teams = re.sub("(?m)^name: .*", "name: My league", teams[teams.index("format:") :])
    schemas = {name: text for name, text in _bundled().items() if name.startswith("schema/")}
    return {
        "ranking.csv": _template("ranking.csv") + _ranking_rows(league),
        "ladder.csv": _template("ladder.csv") + _ladder_rows(league),
        "league.yaml": _modeline("league") + _template("league.yaml") + teams,
        "house-rules.yaml": _modeline("house-rules") + _template("house-rules.yaml"),
        **schemas,
    }


def chart_source() -> dict[str, str]:
    """Make a folder `charts` beside the starter files, whose schemas it shares."""
    files = {}
    for name, text in _bundled().items():
        if name.endswith(".yaml"):
            schema = _SCHEMA_OF_SHELF.get(name.rpartition("/")[0], "charts")
            files[f"charts/{name}"] = _modeline(schema, up=1 + name.count("/")) + text
    return files


def _bundled() -> dict[str, str]:
    paths = sorted([*bundled.CHARTS.rglob("*.yaml"), *bundled.CHARTS.rglob("*.json")])
    return {p.relative_to(bundled.CHARTS).as_posix(): p.read_text(encoding="utf-8") for p in paths}


def _template(name: str) -> str:
    return (bundled.TEMPLATES / "starter" / name).read_text(encoding="utf-8")


def _modeline(schema: str, up: int = 0) -> str:
    """Tells an editor how to complete and check the file."""
    return f"# yaml-language-server: $schema={'../' * up or './'}schema/{schema}.schema.json\n"


def _ranking_rows(league: str) -> str:
    _, ranking = load_league(league)
    return "".join(
        f"{rank},{code},{_mark(code, ranking.shaky_qb)},{_mark(code, ranking.hot_seat)}\n"
        for rank, code in enumerate(ranking.order, 1)
    )


def _ladder_rows(league: str) -> str:
    """List the teams as the tracker does, by division."""
    return "".join(f"{team.name},,,,,,\n" for team in load_league(league)[0].teams)


def _mark(code: str, marked: tuple[str, ...]) -> str:
    return "x" if code in marked else ""
