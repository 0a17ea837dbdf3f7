"""Works out chances: a Spotlight game's exactly, and a season's by playing many."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from gg_print.analysis.exact.coaches import coach_named, solved
from gg_print.analysis.simulation.many_seasons import run_from
from gg_print.analysis.simulation.season_odds import SeasonOdds, estimated
from gg_print.api.arguments import (
    SetupOptions,
    checked_path,
    edition_from,
    note_spare,
    seed_from,
    whole_number,
    written_log,
)
from gg_print.api.output import Draft, Output, write_output
from gg_print.api.resuming import resumed
from gg_print.charts.fields import parse_round
from gg_print.engine.spotlight import Spotlight
from gg_print.errors import InputError
from gg_print.files.reading import FilePath
from gg_print.names import DEFAULT_COACH, DEFAULT_LEAGUE, ODDS_SEASONS, PlayoffRound
from gg_print.narration.odds import odds_csv
from gg_print.play.season import default_coach, play
from gg_print.record.games import HOME, VISITOR
from gg_print.record.log import is_score
from gg_print.record.season import MadeWith
from gg_print.text.words import listed


class GameOdds(NamedTuple):
    """Holds each team's chance to win, from 0 to 1."""

    home: float
    visitor: float


def game_odds(
    *,
    round: int | str | None = None,
    favored: str | None = None,
    coach: str = DEFAULT_COACH,
    league: FilePath = DEFAULT_LEAGUE,
    rules: Iterable[str] = (),
    house_rules: Iterable[FilePath] = (),
    charts: FilePath | None = None,
) -> GameOdds:
    """Return the exact chances before a Spotlight game's kickoff, when both teams have this coach.

    `round` is a Spotlight round's number (the first, unless given) or a playoff round's name.
    `favored` is "home", "visitor" or None. Raises InputError if an argument cannot be used.
    """
    setup = SetupOptions(league, rules=rules, house_rules=house_rules, charts=charts).load()
    game = Spotlight.of(setup, _game_round(setup.game_rounds, round), _side(favored))
    home = solved(game, coach_named(coach)).home_chance()
    return GameOdds(home, 1 - home)


def _game_round(rounds: list[int | PlayoffRound], given: int | str | None) -> int | str:
    try:
        round = rounds[0] if given is None else parse_round(given)
    except ValueError:
        round = 0
    if round not in rounds:
        raise InputError(f"Round {given!r} has no Spotlight game. Choose {listed(rounds, 'or')}.")
    return round


def _side(favored: str | None) -> int | None:
    if favored not in ("home", "visitor", None):
        raise InputError(f'favored must be "home", "visitor" or None, not {favored!r}.')
    if favored is None:
        return None
    return HOME if favored == "home" else VISITOR


def season_odds(
    *,
    seasons: int = ODDS_SEASONS,
    seed: int | None = None,
    jobs: int = 1,
    dice: Iterable[int | str] | FilePath | None = None,
    from_: FilePath | None = None,
    coach: str | None = None,
    league: FilePath | None = None,
    ranking: FilePath | None = None,
    rank_by: str | None = None,
    ranking_season: int | None = None,
    ranking_week: int | None = None,
    ladder: FilePath | None = None,
    after_round: int | None = None,
    roster: FilePath | None = None,
    rules: Iterable[str] = (),
    house_rules: Iterable[FilePath] = (),
    charts: FilePath | None = None,
    progress: Callable[[int], object] = int,
) -> SeasonOdds:
    """Play many seasons, and return every team's chances. `progress` is told of each batch."""
    from gg_print.analysis.simulation.workers import count_seasons  # NumPy is slow to load

    seed = seed_from(seed)
    seasons, jobs = whole_number(seasons, "seasons", 1), whole_number(jobs, "jobs", 1)
    options = SetupOptions(
        league, ranking, rank_by, ranking_season, ranking_week, roster, rules, house_rules, charts,
        ladder, after_round,
    )  # fmt: skip
    if from_ is None:
        log = written_log(dice, (setup := options.load()).league)
        coach = coach or default_coach(log)
        start, spare = play(setup, log, coach, MadeWith())
        note_spare(spare, log)
        script = start.log if any(map(is_score, log.entries)) else log.entries
    elif dice is None:
        start = resumed(checked_path(from_), options)
        script, coach = start.log, coach or start.coach
    else:
        raise InputError("Give --from or --dice, not both: a saved season holds its own rolls.")
    run = run_from(start, seasons, seed, coach)._replace(script=script)
    return estimated(run, count_seasons(run, jobs, progress))


def write_odds(odds: SeasonOdds, output: Output) -> list[Path]:
    pdf = output.out / "odds.pdf"
    files = {output.out / "odds.csv": Draft(odds_csv(odds), outdates=[pdf])}
    if not output.no_pdf:
        from gg_print.layout.analysis.odds import odds_pdf  # ReportLab is slow to load

        files[pdf] = Draft(odds_pdf(odds, edition_from(output.paper, output.low_ink)))
    return write_output(files, output.force)
