"""The game's single figures, as the engine plays them. Several pages print each."""

from collections.abc import Callable

from gg_print.charts.rolls import ROLLS
from gg_print.verify.cells import Fact
from gg_print.verify.checks.judges import anything, by_rank, these_changes, these_numbers
from gg_print.verify.engine import Engine
from gg_print.verify.probes import choices, games, highlights, season
from gg_print.verify.probes.spotlight import clock
from gg_print.verify.statements import Statement
from gg_print.verify.words import agreed, signed, spans


def _times(engine: Engine) -> str:
    most = season.most_meetings(engine)
    return {1: "once", 2: "twice"}.get(most, f"{most} times")


def _onside_shift(engine: Engine) -> Fact:
    shift = choices.onside_kick(engine)[1]
    return anything if shift is None else signed(shift)


def _first_round(engine: Engine) -> str:
    opening = [game for game in season.playoff_games(engine) if game.round == "wild_card"]
    pairs = dict.fromkeys(f"{game.seeds[0]} at {game.seeds[1]}" for game in opening if game.seeds)
    *rest, last = list(pairs) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


FIGURES: dict[str, Callable[[Engine], Fact]] = {
    "rounds": lambda e: str(len(season.calendar(e))),
    "highlight rounds": lambda e: str(len(season.rounds_of(e, season.HIGHLIGHT))),
    "Winners & Losers rounds": lambda e: these_numbers(season.rounds_of(e, season.WINNERS_LOSERS)),
    "Spotlight rounds": lambda e: these_numbers(season.rounds_of(e, season.SPOTLIGHT)),
    "most meetings": lambda e: str(season.most_meetings(e)),
    "times met": _times,
    # The player picks these teams, so the engine has no say in how many there are.
    "shaky quarterbacks": lambda e: str(e.charts.setup.shaky_qbs),
    "hot seats": lambda e: str(e.charts.setup.hot_seats),
    "opening QB points": lambda e: str(season.opening_marks(e)[0]),
    "opening HC points": lambda e: str(season.opening_marks(e)[1]),
    "top ranks": lambda e: spans(highlights.top_ranks(e)),
    "top title": lambda e: str(len(highlights.top_ranks(e))),
    "succession": lambda e: ", then ".join(highlights.succession(e)),
    "new QB points": lambda e: str(highlights.new_qb_points(e)),
    "QB change": lambda e: by_rank(
        {r: signed(p) for r, p in highlights.qb_change_points(e).items()}
    ),
    "firing points": lambda e: signed(highlights.firing_points(e)),
    "safe in": season.safe_in,
    "wild cards": lambda e: str(season.wild_cards(e)),
    "wild card games": _first_round,
    "usual wild cards": lambda e: str(season.wild_cards(e.with_rules())),
    "seven seeds": lambda e: str(season.wild_cards(e.with_rules("seven-seeds"))),
    "Black Monday": lambda e: str(season.black_monday_drop(e)),
    "games": lambda e: str(games.games_in_a_round(e)),
    "winner": lambda e: signed(games.quick_stakes(e)[0]),
    "loser": lambda e: signed(games.quick_stakes(e)[1]),
    "Spotlight winner": lambda e: signed(games.spotlight_stakes(e)[0]),
    "Spotlight loser": lambda e: signed(games.spotlight_stakes(e)[1]),
    "favored by ranks": lambda e: agreed(games.favored_by(e, False)),
    "favored by seeds": lambda e: agreed(games.favored_by(e, True)),
    "updates a quarter": lambda e: str(clock(e).quarter // 2),
    "updates in overtime": lambda e: str(clock(e).overtime // 2),
    "touchdown": lambda e: str(choices.scoring(e).touchdown),
    "extra point": lambda e: str(choices.scoring(e).extra_point),
    "field goal": lambda e: str(choices.scoring(e).field_goal),
    "safety": lambda e: str(choices.scoring(e).safety),
    "go for it quarters": lambda e: these_numbers(choices.quarters_open(e, "go_for_it")),
    "go for it shift": lambda e: signed(choices.go_for_it_shift(e)),
    "two-point quarters": lambda e: these_numbers(choices.quarters_open(e, "two_point")),
    "two-point rolls": lambda e: spans(choices.two_point_try(e)[0], ROLLS),
    "two-point score": lambda e: str(choices.two_point_try(e)[1]),
    "onside quarters": lambda e: these_numbers(choices.quarters_open(e, "onside")),
    "onside rolls": lambda e: spans(choices.onside_kick(e)[0], ROLLS),
    "onside shift": _onside_shift,
    "book margins": lambda e: these_changes(choices.book_two_point_margins(e)),
    "book points": lambda e: str(choices.book_points_per_update(e)),
}


def sentences(patterns: dict[str, str]) -> list[Statement]:
    """From each figure's name, and the words that it is printed among."""
    return [Statement(name, pattern, FIGURES[name]) for name, pattern in patterns.items()]
