"""Takes the closing ladder out of a saved season, or out of a dynasty's last."""

import json
from pathlib import Path

from gg_print.errors import InputError, Problem
from gg_print.files.reading import MAX_RECORD_BYTES, read_text
from gg_print.league.teams import League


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
        message = f'Its ladder is not of the teams of "{league.name}". Give its own --league.'
        raise InputError(Problem(message, str(path)))
    return order
