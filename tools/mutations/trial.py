"""One change to the chart source, and how to learn whether `verify` catches it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from gg_print import bundled
from gg_print.charts.cross_checks import cross_faults
from gg_print.charts.league_shape import WRITTEN_FOR
from gg_print.charts.load import read_source
from gg_print.charts.source import Charts
from gg_print.errors import InputError
from gg_print.layout.drawing.document import to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import build_part
from gg_print.setup import Setup
from gg_print.verify.cells import Place
from gg_print.verify.findings import WORDING, Finding
from gg_print.verify.oracle import Oracle
from gg_print.verify.reading.pdf_file import read_pdf
from tools.checking import check_pages

Keys = tuple[str | int, ...]
IN_A_SENTENCE = Place("", "", WORDING)  # for a figure that no table prints


class Mutation(NamedTuple):
    path: Keys
    value: Any  # None deletes
    part: str
    place: Place  # where a finding must come; an empty row or column stands for any
    alone: bool = False
    also: tuple[tuple[Keys, Any], ...] = ()  # what else must change for the charts to load

    def caught_by(self, findings: Iterable[Finding]) -> bool:
        return any(
            all(wanted in ("", got) for wanted, got in zip(self.place, found, strict=True))
            for found in {(f.chart, f.roll, f.column) for f in findings}
        )


def plain_source() -> dict[str, Any]:
    return read_source(bundled.CHARTS, []).plain()


def mutated(source: dict[str, Any], mutations: Iterable[Mutation]) -> Charts:
    source = deepcopy(source)
    for mutation in mutations:
        for (*above, key), value in ((mutation.path, mutation.value), *mutation.also):
            holder = source
            for step in above:
                holder = holder[step]
            if value is None:
                del holder[key]
            else:
                holder[key] = value
    try:
        charts = Charts.model_validate(source, context={"events": source["events"]})
    except ValidationError as error:
        raise InputError(str(error)) from None
    if faults := cross_faults(charts, WRITTEN_FOR):
        raise InputError(*(message for _, message in faults))
    return charts


def builds(mutations: Iterable[Mutation]) -> Iterator[list[Mutation]]:
    """Changes share a build only within one section, and never two to a printed row or to a row
    of the source. So none can be caught by a finding that another caused."""
    shared: defaultdict[Any, list[tuple[list[Mutation], set[Any]]]] = defaultdict(list)
    for mutation in mutations:
        if mutation.alone:
            yield [mutation]
            continue
        claims = {mutation.place[:2], mutation.path}
        options = shared[mutation.part, mutation.path[0]]
        build = next((build for build in options if not build[1] & claims), None)
        if build is None:
            options.append(build := ([], set()))
        build[0].append(mutation)
        build[1].update(claims)
    yield from (build for options in shared.values() for build, _ in options)


def printed_findings(charts: Charts, name: str, oracle: Oracle, folder: Path) -> list[Finding]:
    part = build_part(name, Setup(charts, oracle.setup.league, oracle.setup.ranking), Edition())
    path = folder / f"{name}.pdf"
    path.write_bytes(to_pdf(part.title, [part]))
    return check_pages(path, read_pdf(path), oracle).findings


def missed(
    source: dict[str, Any], build: Sequence[Mutation], oracle: Oracle, folder: Path
) -> list[tuple[Mutation, str]]:
    """Print from the changed source, verify against the unchanged, and return what got through."""
    try:
        findings = printed_findings(mutated(source, build), build[0].part, oracle, folder)
    except InputError as error:
        if len(build) == 1:
            return [(build[0], f"it cannot be printed: {error}")]
        # So many added effects can overfill a page.
        halves = build[::2], build[1::2]
        return [miss for half in halves for miss in missed(source, half, oracle, folder)]
    by_chart = defaultdict(list)
    for finding in findings:
        by_chart[finding.chart].append(finding)
    return [
        (mutation, f"no finding at {mutation.place}")
        for mutation in build
        if not mutation.caught_by(by_chart.get(mutation.place.chart, findings))
    ]
