"""Orders the teams by a rating or by their records, where the file itself is not in that order."""

from collections.abc import Sequence
from itertools import combinations, groupby, pairwise

from gg_print.errors import did_you_mean
from gg_print.files.numbers import numbers_in
from gg_print.league.ranking.cells import Cell
from gg_print.league.ranking.figures import is_date, kind_of, look_like_ranks, start_over
from gg_print.league.ranking.measures import RECORD, Measure, are_ranks, measures_of, of_merit
from gg_print.league.ranking.mentions import Mention, Mistake, Notice, Pick
from gg_print.league.team_names import TeamNames
from gg_print.text.characters import loose
from gg_print.text.words import listed

Teams = dict[str, Mention]
_MOST_LISTED = 8  # columns in one message
# Of pairs of teams. A shuffled table of 32 reaches this about once in a hundred times.
_ROUGHLY_FOLLOWS = 0.65
_WORST_FIRST = 0.05  # not 0, since a table that is sorted by wins may overlook the ties


def by_merit(teams: Teams, pick: Pick, names: TeamNames, places: int) -> tuple[Teams, list[Notice]]:
    """Return them best first, or untouched if their ranks (of `places`) or rows are to decide."""
    mentions = list(teams.values())
    measures = measures_of(mentions)
    unranked = {code: mention._replace(number=Cell()) for code, mention in teams.items()}
    if pick.by_rows:
        return unranked, []
    if pick.rank_by is not None:
        return _as_asked(teams, measures, pick.rank_by)
    ranks = [mention.number.rank for mention in mentions]
    if start_over(ranks, len(teams)):
        ordered, notices = _unranked(unranked, measures, names)
        return ordered, [Notice(None, "Its numbers start over, so they are not ranks."), *notices]
    if not any(mention.number.text for mention in mentions):
        return _unranked(teams, measures, names)
    numbers = numbers_in(mention.number.text for mention in mentions)
    given = [number for number in numbers if number is not None]
    of_more_teams = places > len(teams) and set(given) <= set(range(1, places + 1))
    # In a list, the number in front may be anything, and is not guessed at.
    headed = any(mention.figures for mention in mentions) and 2 * len(given) > len(teams)
    if headed and not of_more_teams and not are_ranks(given):
        heading = next((m.name for m in measures if m.numbers == numbers), "rank")
        why = "Its numbers are ratings, not ranks."
        return _ordered(teams, [Measure(heading, "rating", numbers)], why)
    if ranks == list(range(1, len(teams) + 1)) and (sorting := _sorting(teams, names)):
        odd = f"The ranks put the teams in {sorting} order."
        warning = [Notice(None, f"{odd} Is it a ranking?")] if sorting == "alphabetical" else []
        return teams, _hint(odd, of_merit(measures)) or warning
    return teams, []


def _as_asked(teams: Teams, measures: list[Measure], rank_by: str) -> tuple[Teams, list[Notice]]:
    if kind_of(rank_by) == RECORD and (dates := _dates(teams, measures)):
        return teams, dates
    named = [m for m in measures if m.name.casefold() == rank_by.strip().casefold()]
    named += [m for m in measures if loose(rank_by) in (loose(m.name), m.kind)]
    if named:
        records = [m for m in measures if m.kind == RECORD and named[0].kind in ("wins", "losses")]
        return _ordered(teams, [named[0], *records], "")
    remedy = 'Give the table a header with "team", or leave out --rank-by.'
    if measures:
        remedy = did_you_mean(rank_by, (measure.name for measure in measures))
    return teams, [Mistake(None, f'No column of numbers is headed "{rank_by[:40]}". {remedy}')]


def _unranked(
    teams: Teams, measures: list[Measure], names: TeamNames
) -> tuple[Teams, list[Notice]]:
    merits, sorting = of_merit(measures), _sorting(teams, names)
    if all(m.kind != "rating" for m in merits) and (dates := _dates(teams, measures)):
        return teams, dates
    if sorting and merits:
        why = f"The rows are in {sorting} order"
        if any(_disagree(one, other) for one, other in combinations(merits, 2)):
            return teams, _asking(f"{why}, and its columns disagree on a ranking.", merits)
        return _ordered(teams, merits, f"{why}.")
    if sorting:
        usable = [m for m in measures if len(set(m.numbers)) > 2 and m.agreement < 1]
        return teams, _asking(f"The rows are in {sorting} order, which is no ranking.", usable)
    if not merits or any(m.agreement >= _ROUGHLY_FOLLOWS for m in merits):
        ranks = [m for m in measures if m.kind is None and look_like_ranks(m.numbers)]
        return teams, _hint("The teams were taken from the top down.", merits + ranks)
    if min(m.agreement for m in merits) > _WORST_FIRST:
        return teams, _asking("The order of the rows does not follow their figures.", merits)
    return _ordered(teams, sorted(merits, key=lambda m: m.agreement), "The worst team is first.")


def _asking(why: str, measures: list[Measure]) -> list[Notice]:
    remedy = f"Give --rank-by {_choices(measures)}" if measures else "Number the teams"
    return [Mistake(None, f"{why} {remedy}, or give --rank-by rows to go from the top down.")]


def _dates(teams: Teams, measures: list[Measure]) -> list[Notice]:
    """Refuse records that have become dates, unless other columns tell the same."""
    dated = next((team for team in teams.values() if is_date(team.record)), None)
    if not dated or any(measure.kind in ("wins", "share") for measure in measures):
        return []
    cause = f'A spreadsheet has turned a record into the date "{dated.record.strip()[:20]}".'
    remedy = "Format the column as text and paste the records again, or use columns W and L."
    return [Mistake(dated.line, f"{cause} {remedy}")]


def _ordered(teams: Teams, measures: list[Measure], why: str) -> tuple[Teams, list[Notice]]:
    """Sort by the first measure. The others, and then the rows, break its ties."""
    first = measures[0]
    what = "won-lost record" if first.kind == RECORD else f'number under "{first.name[:40]}"'
    lacks = f"This team has no {what}. Give it one, as the others have."
    rows = zip(teams.values(), first.numbers, strict=True)
    gaps: list[Notice] = [Mistake(team.line, lacks) for team, number in rows if number is None]
    merit = dict(zip(teams, zip(*(m.merits for m in measures), strict=True), strict=True))
    best_first = sorted(teams, key=lambda code: merit[code], reverse=True)
    ties = " Teams that are level keep the order of their rows."
    note = f"{why} The teams were ordered by {first.in_words}.".strip()
    note += ties if len(set(merit.values())) < len(merit) else ""
    ordered = {code: teams[code]._replace(number=Cell()) for code in best_first}
    return ordered, gaps or [Notice(None, note)]


def _sorting(teams: Teams, names: TeamNames) -> str | None:
    """Name the order of the rows, if it is plainly not one of merit."""
    rows = [names.teams[code] for code in teams]
    spellings = [
        (m.name.text, t.code, t.name, t.short_name)
        for t, m in zip(rows, teams.values(), strict=True)
    ]
    # A team that has moved may keep its old place. Among a few teams, a near miss is mere chance.
    slips = max(0, len(rows) - 8) // 4
    for words in zip(*spellings, strict=True):
        falls = sum(loose(one) > loose(other) for one, other in pairwise(words))
        if min(falls, len(rows) - 1 - falls) <= slips:
            return "alphabetical"
    if _are_grouped([team.division_name for team in rows]):
        return "division"
    return "conference" if _are_grouped([team.conference for team in rows]) else None


def _are_grouped(groups: list[str]) -> bool:
    return 1 < len(list(groupby(groups))) == len(set(groups)) <= len(groups) / 2


def _disagree(one: Measure, other: Measure) -> bool:
    seconds = [second for _, second in sorted(zip(one.merits, other.merits, strict=True))]
    return seconds != sorted(seconds)


def _hint(taken: str, measures: list[Measure]) -> list[Notice]:
    if not measures or any(measure.agreement == 1 for measure in measures):
        return []
    return [Notice(None, f"{taken} To go by its figures, give --rank-by {_choices(measures)}.")]


def _choices(measures: Sequence[Measure]) -> str:
    return listed((f'"{measure.name[:40]}"' for measure in measures[:_MOST_LISTED]), "or")
