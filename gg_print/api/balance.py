"""Works out exact figures for the charts, before and after any house rules."""

from collections.abc import Iterable
from pathlib import Path

from gg_print.analysis.exact.balance import Balance, balance
from gg_print.analysis.simulation.comparison import Comparison, compared
from gg_print.analysis.simulation.many_seasons import Run
from gg_print.api.arguments import SetupOptions, edition_from
from gg_print.api.output import Draft, Output, write_output
from gg_print.files.reading import FilePath
from gg_print.setup import Setup
from gg_print.setup.load import load_setup


def chart_balance(
    coach: str,
    league: FilePath,
    rules: Iterable[str],
    house_rules: tuple[str, ...],
    charts: Path | None,
    seasons: int,
    seed: int,
) -> tuple[list[Balance], Comparison | None, Setup]:
    setup = SetupOptions(league, rules=rules, house_rules=house_rules, charts=charts).load()
    if not house_rules:
        return [balance(setup, coach)], None, setup
    setups = load_setup(league, rules=rules, charts=charts), setup
    sides = [balance(each, coach) for each in setups]
    return sides, compared(*(Run(each, seasons, seed, coach) for each in setups)), setup


def print_balance(
    sides: list[Balance], comparison: Comparison | None, setup: Setup, coach: str, output: Output
) -> list[Path]:
    from gg_print.layout.analysis.balance import balance_pdf  # ReportLab is slow to load

    pdf = balance_pdf(sides, setup, coach, edition_from(output.paper, output.low_ink), comparison)
    return write_output({output.out / "balance.pdf": Draft(pdf)}, output.force)
