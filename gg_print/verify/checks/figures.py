"""Names the game's single figures, as the engine plays them. Several pages print each."""

from collections.abc import Callable

from gg_print.charts.rolls import ROLLS
from gg_print.text.words import listed, times
from gg_print.verify.cells import Fact, Judge, objection
from gg_print.verify.checks.judges import anything, by_rank, these_changes, these_numbers
from gg_print.verify.oracle import Oracle
from gg_print.verify.probes import choices, games, highlights, season
from gg_print.verify.probes.spotlight import clock
from gg_print.verify.statements import Statement
from gg_print.verify.words import agreed, signed, spans


def _onside_shift(oracle: Oracle) -> Fact:
    shift = choices.onside_kick(oracle)[1]
    return anything if shift is None else signed(shift)


def _wild_cards(oracle: Oracle) -> Fact:
    counts = season.wild_cards(oracle)
    if len(set(counts.values())) == 1:
        return agreed(counts.values())
    return ", ".join(f"{conference} {count}" for conference, count in counts.items())


def _playoff_field(oracle: Oracle) -> Judge:
    """Accept a count of the seeds, or of the wild cards if every conference has as many."""
    counts = {"seed": str(season.seeds(oracle)), "wild": agreed(season.wild_cards(oracle).values())}

    def judge(printed: str) -> str | None:
        number, noun = printed.split(" ", 1)
        return None if number == counts[noun[:4]] else f"{counts[noun[:4]]} {noun}"

    return judge


def _first_round(oracle: Oracle) -> str:
    first = season.playoff_rounds(oracle)[0]
    seeds = [game.seeds for game in season.playoff_games(oracle) if game.round == first]
    if seeds == [(1, 1)]:
        return "the two top seeds"
    return listed(f"{visitor} at {home}" for visitor, home in dict.fromkeys(filter(None, seeds)))


def _safe_in(oracle: Oracle) -> Judge:
    """Accept the round's name as a sentence has it, or "playoffs" for the first of them."""
    round = season.safe_in(oracle)
    name = season.round_name(oracle, round).lower() if round else "no round"

    def bare(words: str) -> str:
        return words.lower().split(".")[0].removeprefix("the ").removesuffix(" round")

    def judge(printed: str) -> str | None:
        any_playoff = printed == "playoffs" and round == season.playoff_rounds(oracle)[0]
        return None if any_playoff else objection(bare(name), bare(printed))

    return judge


FIGURES: dict[str, Callable[[Oracle], Fact | int]] = {
    "rounds": lambda o: len(season.calendar(o)),
    "Winners & Losers rounds": lambda o: these_numbers(season.rounds_of(o, season.WINNERS_LOSERS)),
    "Spotlight rounds": lambda o: these_numbers(season.rounds_of(o, season.SPOTLIGHT)),
    "most meetings": season.most_meetings,
    "times met": lambda o: times(season.most_meetings(o)),
    # The player picks these teams, so the engine has no say in how many there are.
    "shaky quarterbacks": lambda o: o.charts.setup.shaky_qbs,
    "hot seats": lambda o: o.charts.setup.hot_seats,
    "opening QB points": lambda o: season.opening_marks(o)[0],
    "opening HC points": lambda o: season.opening_marks(o)[1],
    "top ranks": lambda o: spans(highlights.top_ranks(o)),
    "top title": lambda o: len(highlights.top_ranks(o)),
    "succession": lambda o: ", then ".join(highlights.succession(o)),
    "new QB points": highlights.new_qb_points,
    "QB change": lambda o: by_rank(
        {r: signed(p) for r, p in highlights.qb_change_points(o).items()}
    ),
    "firing points": lambda o: signed(highlights.firing_points(o)),
    "safe in": _safe_in,
    "playoff field": _playoff_field,
    "first playoff games": _first_round,
    "usual wild cards": lambda o: _wild_cards(o.with_rules()),
    "seven seeds": lambda o: _wild_cards(o.with_rules("seven-seeds")),
    "Black Monday": season.black_monday_drop,
    "games": games.games_in_a_round,
    "winner": lambda o: signed(games.quick_stakes(o)[0]),
    "loser": lambda o: signed(games.quick_stakes(o)[1]),
    "Spotlight winner": lambda o: signed(games.spotlight_stakes(o)[0]),
    "Spotlight loser": lambda o: signed(games.spotlight_stakes(o)[1]),
    "favored by ranks": lambda o: agreed(games.favored_by(o, False)),
    "favored by seeds": lambda o: agreed(games.favored_by(o, True)),
    "updates a quarter": lambda o: clock(o).quarter // 2,
    "updates in overtime": lambda o: clock(o).overtime // 2,
    "touchdown": lambda o: choices.scoring(o).touchdown,
    "extra point": lambda o: choices.scoring(o).extra_point,
    "field goal": lambda o: choices.scoring(o).field_goal,
    "safety": lambda o: choices.scoring(o).safety,
    "go for it quarters": lambda o: these_numbers(choices.quarters_open(o, "go_for_it")),
    "go for it shift": lambda o: signed(choices.go_for_it_shift(o)),
    "two-point quarters": lambda o: these_numbers(choices.quarters_open(o, "two_point")),
    "two-point rolls": lambda o: spans(choices.two_point_try(o)[0], ROLLS),
    "two-point score": lambda o: choices.two_point_try(o)[1],
    "onside quarters": lambda o: these_numbers(choices.quarters_open(o, "onside")),
    "onside rolls": lambda o: spans(choices.onside_kick(o)[0], ROLLS),
    "onside shift": _onside_shift,
    "book margins": lambda o: these_changes(choices.book_two_point_margins(o)),
    "book points": choices.book_points_per_update,
}


def sentences(patterns: dict[str, str]) -> list[Statement]:
    """Pair each figure's name with the words that it is printed among."""
    return [Statement(name, pattern, FIGURES[name]) for name, pattern in patterns.items()]
