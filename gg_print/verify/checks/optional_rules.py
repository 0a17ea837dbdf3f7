"""Checks that the pages which name the optional rules in force name the engine's."""

import re
from collections.abc import Iterator, Sequence

from gg_print.charts.rolls import ROLLS
from gg_print.engine.spotlight import Spotlight
from gg_print.names import RULES
from gg_print.verify.cells import Check, Fact, PrintedCell
from gg_print.verify.checks.judges import either
from gg_print.verify.checks.player_aid import AID
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage, titled_pages
from gg_print.verify.probes.spotlight import step, with_chart_1
from gg_print.verify.statements import Statement, statements
from gg_print.verify.values import Values, across, cells_in, facts_in

CHART = "Optional rules"
_HOUSE_RULES = "house-rules"
_OVERTIME = r"overtime, \d+ updates? each,.*?(first score ends it|[Rr]epeat as needed)"
_ON_THE_CARD = r"with nobody favored, (with sudden death|for a team)"


def _state(in_force: object) -> str:
    return "in force" if in_force else "not in force"


def _named(where: str, pattern: str, page_title: str, name: str, house_rules: bool) -> Check:
    """Check that the words which this pattern finds name the rules in force, and no others."""
    rules = [*RULES, _HOUSE_RULES] if house_rules else RULES

    def owed(oracle: Oracle) -> Values:
        in_force = [*oracle.setup.rules, *([_HOUSE_RULES] if oracle.charts.changes else [])]
        return [(where, rule, _state(rule in in_force)) for rule in rules]

    def read(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
        if own := titled_pages(pages, page_title) if page_title else pages[:1]:
            words = "".join(re.findall(pattern, " ".join(page.prose for page in own))).lower()
            named = {rule: name.format(rule.replace("-", " ")) in words for rule in rules}
            yield from cells_in(own[0], CHART, across(where, {r: _state(named[r]) for r in rules}))

    return Check(f"{CHART}, {where}", lambda oracle: facts_in(CHART, owed(oracle)), read)


def _overtime(oracle: Oracle) -> Fact:
    game = Spotlight.of(with_chart_1(oracle, "field_goal").setup, "final")
    after, _ = step(game, game.start(game.regulation), ROLLS[0])
    return "first score ends it" if after.over else either("repeat as needed", "Repeat as needed")


def _card_note(oracle: Oracle) -> Fact:
    return "with sudden death" if "sudden-death" in oracle.setup.rules else "for a team"


ON_THE_COVER = _named("on the cover", ", with .*", "", "{}", house_rules=True)
IN_THE_CHARTS = (
    _named("on the player aid", ".+", AID, "{}: ", house_rules=False),
    statements(
        CHART,
        [Statement("overtime", _OVERTIME, _overtime)],
        if_printed=[Statement("on the coach’s card", _ON_THE_CARD, _card_note)],
    ),
)
