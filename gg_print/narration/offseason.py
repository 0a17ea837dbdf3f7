"""Words the off-season: its rules, what it did to each team, and the ranking that it leaves."""

from gg_print.charts.source import Charts
from gg_print.league.careers import careers_cell
from gg_print.league.ranking.cells import NO_MARKS
from gg_print.league.teams import COACH, League
from gg_print.narration.story.summer import Summer
from gg_print.record.dynasty import OffseasonRecord, OffseasonRoll
from gg_print.text.columns import aligned
from gg_print.text.spreadsheet import csv_bytes
from gg_print.text.words import counted, figure, sentence, signed


def offseason_steps(charts: Charts) -> list[str]:
    return [
        "Keep the closing ladder’s order, and deal the opening points to it afresh.",
        "From the last team on that ladder to the first, roll once for each on the Off-season "
        "chart, and move it at once as on any ladder: a gain goes behind the teams on its new "
        "total, and a loss ahead of them.",
        "The order that results is next season’s ranking. That season deals its opening points "
        "as usual.",
        f"Give {counted(charts.setup.shaky_qbs, 'QB mark')}, never to a team whose quarterback "
        "arrives. They go first to teams whose quarterback leaves, or that changed quarterbacks "
        "last season; then to the others. Within each kind, go from the bottom of the new "
        "ranking up.",
        f"Give {counted(charts.setup.hot_seats, 'HC mark')}, never to the champion, the closing "
        "ladder’s first team, or a team that fired a coach during or after the season. They go to "
        "the teams that fell the most ranks, or climbed the fewest, from the opening ladder to "
        "the closing one. Of two alike, the lower on the closing ladder comes first.",
        "If too few teams qualify, give fewer marks. Nothing else carries over.",
    ]


def roll_effects(change: int, qb: str | None, total: int | None = None) -> str:
    points = f"points {signed(change)}" + ("" if total is None else f", to {figure(total)}")
    return f"{points}; a quarterback {qb}" if qb else points


def told_roll(roll: OffseasonRoll, league: League) -> str:
    name, effects = league.by_code[roll.team].name, roll_effects(roll.change, roll.qb, roll.points)
    return f"{name}, {roll.roll}: {sentence(roll.story)} ({effects})"


def marks_of(offseason: OffseasonRecord, team: str) -> list[str]:
    marked = {"QB": offseason.ranking.shaky_qb, "HC": offseason.ranking.hot_seat}
    return [mark for mark, teams in marked.items() if team in teams]


def in_new_order(offseason: OffseasonRecord) -> list[tuple[int, OffseasonRoll]]:
    rolls = {roll.team: roll for roll in offseason.rolls}
    return [(rank, rolls[team]) for rank, team in enumerate(offseason.ranking.order, 1)]


def offseason_summary(offseason: OffseasonRecord, summer: Summer) -> str:
    rows = [
        [str(rank), roll.team, " ".join(marks_of(offseason, roll.team)), str(roll.closed),
         str(roll.roll), signed(roll.change), roll.story]
        for rank, roll in in_new_order(offseason)
    ]  # fmt: skip
    titles = ["Rank", "Team", "Marks", "Was", "Roll", "Points", "Story"]
    men = [f"{team.name}: {words}" for team, words in summer.teams]
    return "\n".join([*men, *summer.small_print, "", aligned([titles, *rows], left=(1, 2, 6)), ""])


def ranking_csv(offseason: OffseasonRecord, league: League) -> bytes:
    """Write next season's ranking, with whichever columns of names its league has any for."""
    teams = [league.by_code[code] for code in offseason.ranking.order]
    names = {
        "Quarterback": [team.man("QB") or "" for team in teams],
        "Coach": [team.man(COACH) or "" for team in teams],
        "Gone": ["; ".join(name.replace(";", "") for name in team.gone) for team in teams],
        "Careers": [careers_cell(team) for team in teams],
    }
    ranking = offseason.ranking
    unmarked = "" if ranking.shaky_qb or ranking.hot_seat else NO_MARKS
    columns = {
        "rank": range(1, len(teams) + 1),
        "team": ranking.order,
        "qb": ["x" if team in ranking.shaky_qb else unmarked for team in ranking.order],
        "hc": ["x" if team in ranking.hot_seat else unmarked for team in ranking.order],
        **{heading: column for heading, column in names.items() if any(column)},
    }
    return csv_bytes([columns, *zip(*columns.values(), strict=True)])
