"""Writes the options that a season was played with, as they are typed."""

from collections.abc import Container

from gg_print.names import DEFAULT_COACH, DEFAULT_LEAGUE
from gg_print.record.season import SeasonRecord
from gg_print.text.words import for_a_shell

_NOT_CARRIED_OVER = (
    "seed",
    "dice",
    "coach",
    "ranking",
    "rank-by",
    "ranking-season",
    "ranking-week",
)


def season_options(record: SeasonRecord, but: Container[str] = ()) -> list[str]:
    made = record.made_with
    options = [
        ("seed", made.seed),
        ("dice", made.dice),
        ("league", None if made.league == DEFAULT_LEAGUE else made.league),
        ("ranking", made.ranking),
        ("rank-by", made.rank_by),
        ("ranking-season", made.ranking_season),
        ("ranking-week", made.ranking_week),
        ("roster", made.roster),
        *(("rule", rule) for rule in record.rules),
        ("coach", None if record.coach == DEFAULT_COACH and not made.dice else record.coach),
        *(("house-rules", name) for name in made.house_rules),
        ("charts", made.charts),
    ]
    return [
        f"--{name} {for_a_shell(str(value))}"
        for name, value in options
        if value is not None and name not in but
    ]


def next_season_options(record: SeasonRecord, ranking: str) -> list[str]:
    """Keep the set-up, but for its ranking."""
    return [f"--ranking {for_a_shell(ranking)}", *season_options(record, but=_NOT_CARRIED_OVER)]
