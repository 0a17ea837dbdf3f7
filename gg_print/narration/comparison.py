"""Words what house rules do to whole seasons, for the terminal and the page alike."""

from typing import Any, NamedTuple

from gg_print.analysis.simulation.comparison import Comparison, Difference
from gg_print.text.words import counted, listed, signed_decimal


class SeasonFigure(NamedTuple):
    title: str
    note: str
    unit: str = ""  # "%" for a share of seasons

    @property
    def digits(self) -> int:
        return 1 if self.unit else 2

    def scaled(self, value: float) -> float:
        return 100 * value if self.unit else value


FIGURES = {
    "best_team_wins": SeasonFigure(
        "Best team wins the title", "The team that opens in first place.", "%"
    ),
    "outsider_in_playoffs": SeasonFigure(
        "Outsider in the playoffs", "Any team that opens in the last quarter of the ladder.", "%"
    ),
    "closing_spread": SeasonFigure(
        "Spread of closing points", "The standard deviation of the teams’ totals."
    ),
    "firings": SeasonFigure("Firings", "In a season, with those that follow it."),
    "qb_changes": SeasonFigure("QB changes", "In a season."),
    "mvp": SeasonFigure("Season has an MVP", "Named by the Records chart.", "%"),
    "game_points": SeasonFigure("Points in a game", "By both teams, in a Spotlight game."),
}
TITLES = ("Figure", "Before", "After", "Change", "Luck", "Beyond chance")
LUCK = (
    "Luck is the largest change that the dice could explain. Of house rules that alter none of "
    "these figures, fewer than 1 in 20 would show a change beyond it."
)


def comparison_rows(comparison: Comparison) -> list[list[str]]:
    return [_row(FIGURES[name], each) for name, each in comparison.figures.items()]


def _row(figure: SeasonFigure, each: Difference) -> list[str]:
    digits = figure.digits
    return [
        figure.title,
        *(f"{figure.scaled(side.value):.{digits}f}{figure.unit}" for side in each),
        signed_decimal(figure.scaled(each.change), digits),
        f"±{figure.scaled(each.margin):.{digits}f}",
        "yes" if each.beyond_chance else "no",
    ]


def sample_in_words(comparison: Comparison) -> str:
    return f"{comparison.seasons:,} seasons each way, random seed {comparison.seed}"


def verdict(comparison: Comparison) -> str:
    moved = [
        f"“{FIGURES[n].title}”" for n, each in comparison.figures.items() if each.beyond_chance
    ]
    if not moved:
        return "No difference is beyond chance."
    verb = "is" if len(moved) == 1 else "are"
    return f"{counted(len(moved), 'difference')} {verb} beyond chance: {listed(moved)}."


def comparison_fields(comparison: Comparison) -> dict[str, Any]:
    figures = {
        name: {
            "before": each.before.value,
            "before_error": each.before.error,
            "after": each.after.value,
            "after_error": each.after.error,
            "margin": each.margin,
            "beyond_chance": each.beyond_chance,
        }
        for name, each in comparison.figures.items()
    }
    return {"seasons": comparison.seasons, "seed": comparison.seed, "figures": figures}
