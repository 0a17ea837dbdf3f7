"""Times gg-print against baselines that run beside it, and prints each ratio with its limit.

Run it on a quiet Linux or macOS machine with two cores or more. It exits 1 if a limit is broken.
"""

import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import click

import gg_print

GG_PRINT = shutil.which("gg-print", path=Path(sys.executable).parent) or "gg-print"
BARE_CANVAS = [sys.executable, str(Path(__file__).resolve().with_name("bare_canvas.py")), "a.pdf"]
SEASONS = 1_000_000
MEMORY_SEASONS = 1_000_000, 100_000
MOST_MEGABYTES = 150
LONG_TURNS = 3


class Cost(NamedTuple):
    wall: float
    cpu: float  # with any workers
    megabytes: float  # the peak of the largest process


class Row(NamedTuple):
    work: str
    measured: float
    baseline: float
    unit: str
    limit: float | None


def cost_of(command: list[str]) -> Cost:
    """One whole process, in a fresh folder."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise click.ClickException(f"`{' '.join(command)}` exited with {process.returncode}.")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(wall, usage.ru_utime + usage.ru_stime, peak / 1e6)


def odds(seasons: int, jobs: int, *more: str) -> Cost:
    return cost_of([GG_PRINT, "odds", "--seed=1", f"--seasons={seasons}", f"--jobs={jobs}", *more])


def plain_loop(times: int = 20_000) -> float:
    """CPU seconds for 550 calls of randrange."""
    start = time.process_time()
    for _ in range(550 * times):
        random.randrange(36)
    return (time.process_time() - start) / times


def loops_at_once(count: int) -> float:
    """Wall seconds for so many equal loops side by side: the best that this machine can share."""
    start = time.perf_counter()
    loop = "import random\nfor _ in range(10_000_000): random.randrange(36)"
    for process in [subprocess.Popen([sys.executable, "-c", loop]) for _ in range(count)]:
        process.wait()
    return time.perf_counter() - start


def season_rows(_: int) -> Iterator[Row]:
    """The best of several turns on both sides, since a busy neighbor can only add time."""
    turns = [
        (plain_loop(), odds(SEASONS, 1), odds(SEASONS, 2), loops_at_once(1), loops_at_once(2))
        for _ in range(LONG_TURNS)
    ]
    loop, one, two, alone, paired = map(min, zip(*turns, strict=True))
    yield Row("odds, CPU time a season", 1e6 * one.cpu / SEASONS, 1e6 * loop, "µs", 0.3)
    yield Row("odds --jobs 2, wall time", two.wall, one.wall, "s", 0.6)
    yield Row("  a plain loop, split in two", paired, 2 * alone, "s", None)


def ladder_rows(_: int) -> Iterator[Row]:
    """The standings are from two thirds of the way through a season."""
    ladder = Path(__file__).resolve().parent.parent / "tests/examples/ladders/standings.csv"
    turns = [
        (odds(100_000, 1, f"--ladder={ladder}").cpu, odds(100_000, 1).cpu)
        for _ in range(LONG_TURNS)
    ]
    later, whole = map(min, zip(*turns, strict=True))
    yield Row("odds --ladder, CPU time", later, whole, "s", 1)


def memory_rows(_: int) -> Iterator[Row]:
    # With no PDF, whose own peak could hide a growth.
    many, few = (odds(seasons, 2, "--no-pdf").megabytes for seasons in MEMORY_SEASONS)
    yield Row("odds, peak memory", many, few, "MB", 1.1)
    yield Row(
        "  against the cap, with a PDF", max(many, odds(1000, 1).megabytes), MOST_MEGABYTES, "MB", 1
    )


def process_rows(repeats: int) -> Iterator[Row]:
    for arguments, baseline, limit in [
        ("kit --only highlights", BARE_CANVAS, 2.5),
        ("all --seed 7", BARE_CANVAS, 20),
        ("--help", [sys.executable, "-c", "import click"], 2),
    ]:
        commands = [GG_PRINT, *arguments.split()], baseline
        # Turn about, and the best of each side, since a busy neighbor can only add time.
        turns = [[cost_of(command).cpu for command in commands] for _ in range(repeats)]
        work, base = map(min, zip(*turns, strict=True))
        yield Row(arguments, 1e3 * work, 1e3 * base, "ms", limit)


def record_rows(_: int) -> Iterator[Row]:
    """Time a season's full record in this process, once its games have been solved."""

    def record(seed: int) -> float:
        start = time.process_time()
        gg_print.play_season(seed=seed).to_dict()
        return time.process_time() - start

    # Turn about, so that a busy moment slows both. The first turns solve the games.
    turns = [(record(seed), plain_loop(200)) for seed in range(250)][50:]
    work, loop = map(fmean, zip(*turns, strict=True))
    yield Row("a season's full record, CPU time", 1e3 * work, 1e3 * loop, "ms", 250)


def dynasty_rows(_: int) -> Iterator[Row]:
    """Ten times the seasons may cost about ten times as much, and no more."""
    one, few, many = (
        min(cost_of([GG_PRINT, "dynasty", "--seed=1", f"--seasons={n}"]) for _ in range(3))
        for n in (1, 100, 1000)
    )
    yield Row("dynasty of 1,000 and 100, CPU time", many.cpu, few.cpu, "s", 10)
    yield Row("  over that of one season", many.cpu - one.cpu, few.cpu - one.cpu, "s", 12)
    yield Row("dynasty of 1,000 and 100, memory", many.megabytes, few.megabytes, "MB", 10)


GROUPS: dict[str, Callable[[int], Iterator[Row]]] = {
    "seasons": season_rows,
    "ladder": ladder_rows,
    "memory": memory_rows,
    "processes": process_rows,
    "record": record_rows,
    "dynasty": dynasty_rows,
}


@click.command(help=__doc__)
@click.argument("groups", nargs=-1, type=click.Choice(list(GROUPS)))
@click.option("--repeats", type=click.IntRange(1), default=7, help="Turns for a short process.")
def main(groups: tuple[str, ...], repeats: int) -> None:
    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    click.echo(f"Python {platform.python_version()}, {system}\n")
    click.echo(f"{'Work':32}{'Measured':>12}{'Baseline':>12}{'Ratio':>8}{'At most':>9}")
    broken = False
    for group in groups or GROUPS:
        for work, measured, baseline, unit, limit in GROUPS[group](repeats):
            over = limit is not None and measured / baseline > limit
            broken |= over
            figures = f"{measured:9.1f} {unit:2}{baseline:9.1f} {unit:2}{measured / baseline:8.2f}"
            click.echo(f"{work:32}{figures}{limit or '':9}{'  OVER' if over else ''}")
    sys.exit(broken)


if __name__ == "__main__":
    main()
