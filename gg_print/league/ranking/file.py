"""Passes a ranking file down the pipe: text, rows of cells, mentions, teams, their order, ranking.

Each stage returns its result and its notices, and calls no other stage.
"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from gg_print.errors import InputError, Problem
from gg_print.files.rows import Workbook, read_text_or_sheets, split_lines
from gg_print.files.tables import refuse_first
from gg_print.files.validation import refuse
from gg_print.files.yaml_tree import parse_yaml
from gg_print.league.file import USUAL_GAMES, games_of
from gg_print.league.people import People
from gg_print.league.ranking.cause import why_no_ranking
from gg_print.league.ranking.closing_ladder import closing_ladder
from gg_print.league.ranking.last_year import LastYear
from gg_print.league.ranking.lookup import match_teams, without_reprint
from gg_print.league.ranking.measures import won_lost_of
from gg_print.league.ranking.mentions import NO_PICK, Listing, Mention, Mistake, Notice, Pick
from gg_print.league.ranking.merit import by_merit
from gg_print.league.ranking.order import put_in_order
from gg_print.league.ranking.pasted import read_pasted
from gg_print.league.ranking.period import one_period
from gg_print.league.ranking.remarks import read_remarks
from gg_print.league.ranking.shape import TeamTable, shape_of_sheets, shape_of_text
from gg_print.league.ranking.table import read_table
from gg_print.league.ranking.yaml import read_tree
from gg_print.league.team_names import TeamNames
from gg_print.league.teams import League, Ranking

_MID_SEASON = (
    "Its won-lost records are from the middle of a season, but a ranking starts a new one, from "
    "round 1. To go on from the games already played, give this file to --ladder."
)


def load_ranking(
    path: Path, league: League, own: Ranking, pick: Pick = NO_PICK
) -> tuple[Ranking, People, list[str]]:
    """Return the ranking, its people, and notices. `own` is the league's own ranking."""
    file = str(path)
    if order := closing_ladder(path, league):
        refuse([Problem(f"A saved season has no use for --{name}.", file) for name in pick.options])
        notice = (
            "Its closing ladder is the ranking, with the league's own QB and HC marks. "
            "`gg-print offseason` makes a ranking with new ones."
        )
        return replace(own, order=tuple(order)), People(), [str(Problem(notice, file))]
    last_year = LastYear(path, league)
    names = TeamNames(last_year.listed.teams)
    listing, on_file = listing_in(path, league, names, pick)
    listing, on_remarks = read_remarks(listing, names)
    on_remarks = [] if pick.by_rows else on_remarks
    teams, on_names = match_teams(listing, names)
    places = len({mention.number.rank for mention in listing.mentions} - {None})
    teams, on_merit = by_merit(teams, pick, names, places)
    if any(isinstance(notice, Mistake) for notice in [*on_file, *on_names]):
        on_merit = []  # which would be echoes
    ranking, on_ranks = put_in_order(teams, places)
    notices = [*on_file, *on_remarks, *on_names, *on_merit, *on_ranks]
    stop_at_mistakes(notices, file)
    marked = listing.mark_lists or ranking.shaky_qb or ranking.hot_seat
    ranking = last_year.carried_over(ranking)
    notices += [Notice(None, change) for change in last_year.notices]
    if not marked and (own.shaky_qb or own.hot_seat):
        notices.append(Notice(None, "It has no QB or HC marks, so the league's own are used."))
        ranking = replace(own, order=ranking.order)
    if _is_mid_season(teams.values(), league):
        notices.append(Notice(None, _MID_SEASON))
    named = {team.code: teams[code].people for code, team in last_year.now.items()}
    people = People(named, last_year.careers)
    return ranking, people, [str(Problem(m, file, n)) for n, m in notices]


def listing_in(
    path: Path, league: League, names: TeamNames, pick: Pick
) -> tuple[Listing, list[Notice]]:
    """Return what a file lists, for one season and week. A ladder comes this far too."""
    on_text: list[Problem] = []
    listing, on_file = _read_listing(read_text_or_sheets(path, on_text), path, names, pick)
    if not any(len(mention.name.teams) == 1 for mention in listing.mentions):
        stop_at_mistakes([*on_file, *why_no_ranking(listing, names)], str(path))
        message = f'No team of "{league.name}" is in it. List one to a line, or check --league.'
        raise InputError(Problem(message, str(path)))
    listing, on_period = one_period(listing, pick, len(names.teams))
    listing, on_reprint = without_reprint(listing, names)
    stop_at_mistakes(on_period, str(path))
    stop_at_mistakes(why_no_ranking(listing, names), str(path))
    read = [Notice(problem.line, problem.message) for problem in on_text]
    return listing, [*read, *on_file, *on_period, *on_reprint]


def _is_mid_season(teams: Iterable[Mention], league: League) -> bool:
    """Sixteen games each may be a whole season from before there were seventeen."""
    records = won_lost_of(list(teams))
    played = {sum(record) for record in records if record}
    are_standings = all(records) and len(set(records)) > 1
    return are_standings and played != {USUAL_GAMES} and 0 < max(played) < games_of(league)


def stop_at_mistakes(notices: list[Notice], file: str) -> None:
    refuse_first([Problem(n.message, file, n.line) for n in notices if isinstance(n, Mistake)])


def _read_listing(
    content: str | Workbook, path: Path, names: TeamNames, pick: Pick
) -> tuple[Listing, list[Notice]]:
    if not isinstance(content, str):
        shape, on_shape = shape_of_sheets(content, names)
    elif path.suffix.lower() in (".yaml", ".yml", ".json"):
        slips: list[Problem] = []
        listing, on_keys = read_tree(parse_yaml(content, str(path), slips), names)
        return listing, [*(Mistake(slip.line, slip.message) for slip in slips), *on_keys]
    else:
        shape, on_shape = shape_of_text(split_lines(content, str(path)), names)
    if not isinstance(shape, TeamTable):
        return read_pasted(shape, names), on_shape
    listing, on_columns = read_table(shape, by_ranks=pick.rank_by is None)
    return listing, [*on_columns, *on_shape]
