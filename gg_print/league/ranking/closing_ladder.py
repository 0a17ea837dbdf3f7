"""Takes the closing ladder out of a saved season, or out of a dynasty's last."""

import json
from pathlib import Path
from typing import Any

from gg_print.errors import InputError, Problem
from gg_print.files.reading import MAX_RECORD_BYTES, read_text
from gg_print.league.franchises import forerunners
from gg_print.league.teams import League, Team


def closing_ladder(path: Path, league: League) -> dict[str, int]:
    """Return nothing for any other file, which may be a ranking."""
    if path.suffix.lower() != ".json":
        return {}
    try:
        saved = json.loads(read_text(path, MAX_RECORD_BYTES))
        ladders = saved.get("seasons") or [saved.get("start"), *saved["rounds"]]
        last = [] if saved.get("waiting") else ladders[-1]["ladder"]
        order = {str(code): int(points) for code, points in last}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
        return {}
    if not order:
        message = "This season is not over, so it has no closing ladder. Finish it first."
        raise InputError(Problem(message, str(path)))
    if sorted(order) != sorted(league.by_code):
        order = _renamed(order, saved, league)
    if sorted(order) != sorted(league.by_code):
        message = f'Its ladder is not of the teams of "{league.name}". Give its own --league.'
        raise InputError(Problem(message, str(path)))
    return order


def _renamed(ladder: dict[str, int], saved: Any, league: League) -> dict[str, int]:
    """Give each team the code that it has now (D8)."""
    try:
        setup = saved["setups"][saved["seasons"][-1]["setup"]] if "setups" in saved else saved
        names = {team["code"]: str(team["name"]) for team in setup["league"]["teams"]}
        earlier = [Team(code, names[code], "", "", ("", "")) for code in ladder]
    except (LookupError, TypeError):
        return ladder
    codes = {place: code for code, place in forerunners(earlier, league.teams).items()}
    return {codes.get(place, ""): points for place, points in enumerate(ladder.values())}
