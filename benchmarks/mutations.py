"""Plants changes in the charts and on printed pages, and reports the share that `verify` catches.

    python -m benchmarks.mutations [--figures N] [SECTION or KIND of page or "pages"]...

Every cell of the chart source is changed in turn and printed, and the PDF is verified against the
unchanged charts. A change counts as caught only by a finding at its own chart and row.

Every page of every kind is swapped for each twin that differs: from other rules, another league or
another season. Then N of its figures are changed, one at a time. They are picked at random from
all that the page prints, whether verify claims to read them or not.

The fingerprint makes no findings, and what is unchanged must have none. The exit status is 1 if a
changed cell or a swap gets through.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

if not __package__:  # run as a file
    sys.path.insert(0, str(Path(__file__).parents[1]))

from gg_print.setup.load import load_setup
from gg_print.verify.oracle import Oracle
from tools.mutations import cells, every_mutation, untouched
from tools.mutations.pages import KINDS, Specimen, Spoiled
from tools.mutations.trial import (
    Mutation,
    builds,
    missed,
    mutated,
    plain_source,
    printed_findings,
)

_CAUGHT, _RESPACED = "Caught", "Not counted, as it says the same with other spacing or ruling"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--figures", type=int, default=2, metavar="N")
    parser.add_argument("names", nargs="*")
    given = parser.parse_args()
    source, everything = plain_source(), not given.names
    if unknown := set(given.names) - {*source, *KINDS, "pages"}:
        parser.error(f"There is no {min(unknown)}. Name {', '.join([*source, *KINDS])} or pages.")
    sections = [name for name in given.names if name in source]
    kinds = [k for k in KINDS if everything or k in given.names or "pages" in given.names]
    status = change_cells(sections) if sections or everything else 0
    return status | spoil_pages(kinds, given.figures) if kinds else status


@cache
def _oracle() -> Oracle:
    return Oracle(load_setup())


def spoil_pages(kinds: list[str], figures: int) -> int:
    tried, caught = Counter[str](), Counter[str]()
    with ProcessPoolExecutor() as pool:
        for kind, outcomes in zip(kinds, pool.map(partial(_spoil, figures), kinds), strict=True):
            own = Counter(how for how, _, outcome in outcomes if outcome != _RESPACED)
            found = Counter(how for how, _, outcome in outcomes if outcome == _CAUGHT)
            shares = (f"{found[how]:>5} of {own[how]:<4}{how}" for how in ("swaps", "figures"))
            print(f"{kind:<18}{''.join(shares)}", flush=True)
            for _, what, outcome in outcomes:
                if outcome != _CAUGHT:
                    print(f"  {outcome}: {what}")
            tried, caught = tried + own, caught + found
    for how, count in tried.items():
        print(f"Caught {caught[how]:,} of {count:,} {how}")
    return int(caught["swaps"] < tried["swaps"])


def _spoil(figures: int, kind: str) -> list[tuple[str, str, str]]:
    """Return how each change was made, where, and what came of it."""
    with TemporaryDirectory() as folder:
        specimen = Specimen(KINDS[kind], Path(folder), _oracle())
        if findings := specimen.findings(specimen.pages):
            sys.exit(f"With nothing changed there is already a finding: {findings[0]}")
        changes = {
            "swaps": specimen.swaps(),
            "figures": specimen.changed_figures(figures, Random(1)),
        }
        return [
            (how, change.what, _outcome(specimen, change))
            for how, spoiled in changes.items()
            for change in spoiled
        ]


def _outcome(specimen: Specimen, change: Spoiled) -> str:
    if specimen.findings(change.pages):
        return _CAUGHT
    return _RESPACED if change.respaced else "Missed"


def _missed(source: dict[str, Any], build: list[Mutation]) -> list[tuple[Mutation, str]]:
    with TemporaryDirectory() as folder:
        return missed(source, build, _oracle(), Path(folder))


def change_cells(sections: list[str]) -> int:
    source, oracle = plain_source(), _oracle()
    mutations = every_mutation(source)
    left_out = untouched(source, mutations)
    if sections:
        mutations = [mutation for mutation in mutations if mutation.path[0] in sections]
        left_out = [path for path in left_out if path[0] in sections]
    if not mutations:
        sys.exit("No page prints those sections.")
    with TemporaryDirectory() as folder:
        for part in {mutation.part for mutation in mutations}:
            if findings := printed_findings(mutated(source, []), part, oracle, Path(folder)):
                sys.exit(f"With nothing changed there is already a finding: {findings[0]}")
    with ProcessPoolExecutor() as pool:
        misses = [
            miss for own in pool.map(partial(_missed, source), builds(mutations)) for miss in own
        ]
    tried = Counter(mutation.path[0] for mutation in mutations)
    lost = Counter(mutation.path[0] for mutation, _ in misses)
    for section, count in tried.items():
        print(f"{section:<16}{count - lost[section]:>6,} of {count:,}")
    for mutation, why in misses:
        print(f"Missed {' > '.join(map(str, mutation.path))}: {why}")
    for path in left_out:
        print(f"Never changed: {' > '.join(map(str, path))}")
    caught, total = len(mutations) - len(misses), len(mutations) + len(left_out)
    covered = sum(not sections or path[0] in sections for path in cells(source)) - len(left_out)
    print(f"Caught {caught:,} of {total:,} changes to {covered:,} cells: {caught / total:.2%}")
    return int(caught < total)


if __name__ == "__main__":
    sys.exit(main())
