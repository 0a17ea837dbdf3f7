"""A seeded sample of what benchmarks/mutations.py does to every cell and every page."""

from itertools import groupby
from random import Random

import pytest

from gg_print.verify.cells import Place
from tools.mutations import every_mutation, untouched
from tools.mutations.pages import KINDS, Specimen
from tools.mutations.trial import Mutation, builds, missed, plain_source

SOURCE = plain_source()
MUTATIONS = every_mutation(SOURCE)
SAMPLE = 8


def sampled_builds():
    """From each section of the source, one build, thinned so that it fits its pages."""
    chance = Random(2011)
    ordered = sorted(builds(MUTATIONS), key=lambda build: build[0].path[0])
    for section, own in groupby(ordered, key=lambda build: build[0].path[0]):
        every = list(own)
        (build,) = chance.choices(every, weights=[len(build) for build in every])
        yield pytest.param(chance.sample(build, min(SAMPLE, len(build))), id=section)


def test_every_cell_of_the_source_has_a_mutation():
    assert untouched(SOURCE, MUTATIONS) == []
    assert untouched(SOURCE, [m for m in MUTATIONS if m.path != ("top_ranks",)]) == [("top_ranks",)]


@pytest.mark.parametrize("build", list(sampled_builds()))
def test_a_changed_cell_is_caught_at_its_place(build, oracle, tmp_path):
    assert missed(SOURCE, build, oracle, tmp_path) == []


def test_a_finding_somewhere_else_is_a_miss(oracle, tmp_path):
    elsewhere = Mutation(("chart_1", "52", "result"), "punt", "charts", Place("Chart 1", "53"))
    assert [mutation for mutation, _ in missed(SOURCE, [elsewhere], oracle, tmp_path)] == [
        elsewhere
    ]


def test_a_compact_edition_with_nearly_every_roll_starred_is_read_to_the_end(oracle, tmp_path):
    stars = [m for m in MUTATIONS if m.part == "compact" and m.place.column == "star"]
    assert missed(SOURCE, stars, oracle, tmp_path) == []


SMALL = {"league": "cfl", "house_rules": ["short-season"]}
# A twin that differs for each kind, where the heavy house rules give none.
TWINS = {
    **dict.fromkeys(("kit-sideline", "kit-boxscore"), "expansion house rules"),
    "booklet": "short-season",
}


@pytest.mark.parametrize("name", [name for name in KINDS if name not in ("report", "kit-hall")])
def test_swapped_pages_of_each_kind_are_caught(name, oracle, tmp_path, monkeypatch):
    monkeypatch.setattr("gg_print.analysis.simulation.title_race.SEASONS", 100)
    kind = KINDS[name]
    of_a_season = "another season" in kind.twins
    specimen = Specimen(kind, tmp_path, oracle, **(SMALL if of_a_season else {}))
    assert specimen.findings(specimen.pages) == []
    swaps = list(specimen.swaps([] if of_a_season else [TWINS.get(name, "heavy house rules")]))
    sample = Random(2011).sample(swaps, min(2, len(swaps)))
    assert sample
    assert [swap.what for swap in sample if not specimen.findings(swap.pages)] == []


@pytest.mark.parametrize(
    ("name", "other", "count"),
    [("kit-rulebook", "as-published", 3), ("kit-charts", "sudden-death", 3)],
)
def test_every_page_that_a_small_change_of_rules_touches_is_caught(
    name, other, count, oracle, tmp_path
):
    specimen = Specimen(KINDS[name], tmp_path, oracle)
    caught = [bool(specimen.findings(swap.pages)) for swap in specimen.swaps([other])]
    assert len(caught) >= count
    assert all(caught)


@pytest.mark.parametrize("name", ["offseason-report", "record-book"])
def test_changed_figures_are_caught(name, oracle, tmp_path):
    specimen = Specimen(KINDS[name], tmp_path, oracle, **SMALL)
    tried = list(specimen.changed_figures(5, Random(2011)))
    assert len(tried) >= 5
    assert [change.what for change in tried if not specimen.findings(change.pages)] == []
