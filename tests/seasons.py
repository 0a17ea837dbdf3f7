"""Seasons and reports that several tests share."""

from dataclasses import replace
from functools import cache

from gg_print import play_season
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.report import report_pdf
from gg_print.league.teams import League
from tests.paths import EXAMPLES

ODD = EXAMPLES / "odd-league.yaml"
SIX_OVERTIMES, FINAL_IN_THREE_OVERTIMES, MVP, ROLLED_AGAIN = 81, 34, 24, 22
RETURNS = 320  # some of its Rare Plays are returns for a touchdown
LETTER = Edition()
# Each early highlight round brings an injury, a QB point, an HC point and a record check.
EVENTFUL = (
    "events: {chaos: {story: All at once, points: 2, impact_injury: RB, qb: -1, hc: -1}}\n"
    "highlights:\n"
) + "".join(
    f"  {round}: {{11-66: {{event: chaos, record_check: true}}}}\n"
    for round in range(1, 30)
    if round % 10 != 6
)


@cache
def season(seed, **options):
    return play_season(seed=seed, **options)._record


@cache
def report(seed, edition=LETTER, brief=False, **options):
    return report_pdf(season(seed, **options), edition, brief)


def under(tmp_path, text, seed=1, **options):
    path = tmp_path / "house.yaml"
    path.write_text(text, encoding="utf-8")
    return play_season(seed=seed, house_rules=[path], **options)._record


def renamed(record, **changes):
    teams = tuple(replace(team, **changes) for team in record.league.teams)
    return replace(record, league=League(record.league.name, teams))
