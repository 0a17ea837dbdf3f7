"""Writes the options that a season was played with, as they are typed."""

import posixpath

from gg_print.names import DEFAULT_COACH, DEFAULT_LEAGUE
from gg_print.record.season import SeasonRecord
from gg_print.text.characters import unprintable
from gg_print.text.words import SHELLS_DIFFER, for_a_shell

Option = tuple[str, str]
_CARRIED_OVER = ("league", "roster", "rule", "house-rules", "charts")


def season_options(record: SeasonRecord) -> list[str]:
    return as_typed(_options(record))


def can_be_printed(record: SeasonRecord) -> bool:
    """Say whether a page can show its options, so that they work in any shell."""
    return not any(
        unprintable(value) or SHELLS_DIFFER.search(value) for _, value in _options(record)
    )


def next_season_options(record: SeasonRecord) -> list[Option]:
    """Keep the set-up, but for its ranking."""
    return [(name, value) for name, value in _options(record) if name in _CARRIED_OVER]


def as_typed(options: list[Option]) -> list[str]:
    return [f"--{name} {for_a_shell(value)}" for name, value in options]


def _options(record: SeasonRecord) -> list[Option]:
    made = record.made_with
    options = [
        ("seed", made.seed),
        ("dice", made.dice),
        ("league", None if made.league == DEFAULT_LEAGUE else made.league),
        ("ranking", made.ranking),
        ("rank-by", made.rank_by),
        ("ranking-season", made.ranking_season),
        ("ranking-week", made.ranking_week),
        ("ladder", made.ladder),
        ("after-round", made.after_round),
        ("roster", made.roster),
        *(("rule", rule) for rule in record.rules),
        ("coach", None if record.coach == DEFAULT_COACH and not made.dice else record.coach),
        *(("house-rules", name) for name in made.house_rules),
        ("charts", made.charts),
    ]
    folders = {name: iter(made.folders.get(name, ())) for name, _ in options}
    return [
        (name, posixpath.join(next(folders[name], ""), str(value)))
        for name, value in options
        if value is not None
    ]
