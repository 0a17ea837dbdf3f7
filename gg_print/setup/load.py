"""Loads all that a kit or a season is made from."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

from gg_print import bundled
from gg_print.charts.calendar import for_the_calendar
from gg_print.charts.house_rules import idle_rules
from gg_print.charts.league_shape import WRITTEN_FOR
from gg_print.charts.load import load_charts
from gg_print.charts.source import Charts
from gg_print.errors import InputError, Problem, did_you_mean
from gg_print.files.reading import FilePath
from gg_print.files.shelves import yaml_files
from gg_print.league.file import load_league
from gg_print.league.limits import MOST_POINTS, MOST_POINTS_BY_HOUSE_RULES
from gg_print.league.people import Names, People, with_names
from gg_print.league.ranking.mentions import NO_PICK, Pick
from gg_print.league.teams import League, Ranking
from gg_print.names import DEFAULT_LEAGUE, RULES
from gg_print.setup import Setup, shape_of
from gg_print.text.words import counted

_UNRANKED = "The teams start in the order of the league file. Give --ranking for another."


def load_setup(
    league: FilePath = DEFAULT_LEAGUE,
    ranking: FilePath | None = None,
    rules: Iterable[str] = (),
    house_rules: Iterable[FilePath] = (),
    charts: FilePath | None = None,
    pick: Pick = NO_PICK,
    roster: FilePath | None = None,
) -> Setup:
    rules, house_rules = tuple(map(str, rules)), tuple(house_rules)
    if league in _built_in_leagues() and (ranking, charts, roster, house_rules) == (
        None,
        None,
        None,
        (),
    ):
        return _built_in(str(league), rules, pick)
    return _load(league, ranking, rules, house_rules, charts, pick, roster)


@cache
def _built_in(league: str, rules: tuple[str, ...], pick: Pick) -> Setup:
    """Read our own files once, for a program that plays season after season."""
    return _load(league, None, rules, (), None, pick, None)


@cache
def _built_in_leagues() -> list[str]:
    return [path.stem for path in yaml_files(bundled.CHARTS / "leagues")]


def _load(
    league: FilePath,
    ranking: FilePath | None,
    rules: Iterable[str],
    house_rules: Iterable[FilePath],
    charts: FilePath | None,
    pick: Pick,
    roster: FilePath | None,
) -> Setup:
    problems: list[Problem] = []
    on_league: list[Problem] = []
    teams = None
    ranked = People()
    rostered: Names = {}
    if ranking is None:
        problems += [Problem(f"--{option} needs a --ranking file.") for option in pick.options]
    with _noting(problems):
        teams, leagues_own = load_league(league, charts, on_league)
        opening = leagues_own
        notices = [] if ranking is not None else _unranked(teams, opening)
        if ranking is not None:
            from gg_print.league.ranking.file import load_ranking  # it is large, and seldom wanted

            opening, ranked, notices = load_ranking(Path(ranking), teams, opening, pick)
    on_roster: list[str] = []
    if teams and roster is not None:
        with _noting(problems):
            from gg_print.league.roster import load_roster  # seldom wanted

            rostered, on_roster = load_roster(Path(roster), teams)
    with _noting(problems):
        loaded = load_charts(charts, house_rules, shape_of(teams) if teams else WRITTEN_FOR)
    with _noting(problems):
        in_force = known_rules(rules)
    if problems or not teams:
        raise InputError(*problems)
    is_built_in = isinstance(league, str) and league.lower() in _built_in_leagues()
    if is_built_in and _has_the_marks_of(leagues_own, opening):
        opening = _with_marks_for(loaded, opening)
    teams, on_names = with_names(teams, ranked, rostered)
    notices = [
        *map(str, on_league),
        *notices,
        *on_roster,
        *on_names,
        *_mark_counts(opening, loaded),
    ]
    notices += [*loaded.doubts, *idle_rules(loaded)]
    return assembled(Setup(loaded, teams, opening, in_force, tuple(notices)))


def built_in(league: League, ranking: Ranking, rules: tuple[str, ...]) -> Setup:
    """Set a league up with our own charts."""
    return assembled(Setup(load_charts(shape=shape_of(league)), league, ranking, rules))


def assembled(setup: Setup) -> Setup:
    """Settle what the league, the house rules and the optional rules decide between them."""
    if setup.charts.sets_wild_cards:  # L7
        setup = replace(setup, league=replace(setup.league, playoff_teams=None))
    return replace(setup, charts=for_the_calendar(setup.charts, setup.playoff_rounds))


@contextmanager
def _noting(problems: list[Problem]) -> Iterator[None]:
    """One file's mistakes should not hide the next file's."""
    try:
        yield
    except InputError as error:
        problems += error.problems


def _unranked(league: League, ranking: Ranking) -> list[str]:
    if ranking.order != tuple(league.by_code):
        return []
    return [_UNRANKED]


def _has_the_marks_of(own: Ranking, ranking: Ranking) -> bool:
    """A ranking file with no marks is handed these very tuples. Equal ones are the user's."""
    return ranking.shaky_qb is own.shaky_qb and ranking.hot_seat is own.hot_seat


def _with_marks_for(charts: Charts, ranking: Ranking) -> Ranking:
    """Give as many as house rules ask for: add to the lowest teams, or drop from the highest."""
    changed = {change.path for change in charts.changes}

    def fitted(marked: tuple[str, ...], key: str, count: int) -> tuple[str, ...]:
        if ("setup", key) not in changed:
            return marked
        upward = ranking.order[::-1]
        in_line = sorted(upward, key=lambda team: team not in marked)
        return tuple(team for team in ranking.order if team in in_line[:count])

    return replace(
        ranking,
        shaky_qb=fitted(ranking.shaky_qb, "shaky_qbs", charts.setup.shaky_qbs),
        hot_seat=fitted(ranking.hot_seat, "hot_seats", charts.setup.hot_seats),
    )


def _mark_counts(ranking: Ranking, charts: Charts) -> Iterator[str]:
    usual = {"QB": charts.setup.shaky_qbs, "HC": charts.setup.hot_seats}
    for mark, teams in {"QB": ranking.shaky_qb, "HC": ranking.hot_seat}.items():
        if len(teams) != usual[mark]:
            given = counted(len(teams), f"{mark} mark")
            how = "" if teams else f" To give some, put an x in a column headed {mark}."
            note = f"The opening ranking has {given}, where the rules give {usual[mark]}."
            yield f"{note} That is allowed.{how}"


def known_rules(rules: Iterable[str]) -> tuple[str, ...]:
    """Put optional rules in their standard order, so that the order given changes nothing."""
    given = list(rules)
    for rule in given:
        if rule not in RULES:
            raise InputError(
                f'There is no optional rule "{rule}". {did_you_mean(str(rule), RULES)}'
            )
    return tuple(rule for rule in RULES if rule in given)


def with_start(
    setup: Setup, ladder: FilePath, after_round: int | None, pick: Pick, is_ranked: bool
) -> Setup:
    """Begin from a ladder. `is_ranked` says that the opening order was given, and stands (Y9)."""
    from gg_print.league.ladder import Figures, load_ladder  # it is large, and seldom wanted

    rounds, worth, ranking = setup.charts.calendar.rounds, setup.charts.setup, setup.ranking
    if after_round is not None and after_round > rounds:
        message = f"This calendar has {rounds} rounds, so --after-round is 0 to {rounds}"
        raise InputError(f"{message}, not {after_round}.")
    most = MOST_POINTS_BY_HOUSE_RULES if setup.charts.changes else MOST_POINTS
    figures = Figures(rounds, worth.qb_points, worth.hc_points, most)
    start, marks, opening, notices = load_ladder(
        Path(ladder), setup.league, figures, after_round, pick
    )
    if "qb" not in marks:
        start = replace(start, qb_points=dict.fromkeys(ranking.shaky_qb, worth.qb_points))
    if "hc" not in marks:
        in_the_job = (team for team in ranking.hot_seat if team not in start.fired)
        start = replace(start, hc_points=dict.fromkeys(in_the_job, worth.hc_points))
    if opening and not is_ranked:
        ranking, teams_on = replace(ranking, order=tuple(opening)), Counter(opening.values())
        start = replace(start, level=tuple(t for t in opening if teams_on[opening[t]] > 1))
    start = replace(start, ranked=is_ranked or bool(opening))
    earlier = [notice for notice in setup.notices if notice != _UNRANKED]
    if "black-monday" in setup.rules and not start.ranked:
        notices.append(
            "Black Monday goes by the league's own opening points. "
            "Give --ranking or a Start column for yours."
        )
    return replace(setup, ranking=ranking, start=start, notices=(*earlier, *notices))
