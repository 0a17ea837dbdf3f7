"""Fills the placeholders in the rulebook's text with the engine's figures."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gg_print.charts.fields import QUARTERS
from gg_print.charts.rolls import ROLLS
from gg_print.engine.bracket import pairings
from gg_print.engine.playoffs import seed_teams
from gg_print.engine.spotlight import Spotlight
from gg_print.names import LEAST_TEAMS, MOST_TEAMS
from gg_print.text.words import counted, listed, ordinal, some
from gg_print.verify.checks.box_scores import punts_left_out
from gg_print.verify.checks.figures import FIGURES
from gg_print.verify.checks.sideline.calling import key_right_on, points_per_score
from gg_print.verify.checks.sideline.yardage import s_rating
from gg_print.verify.oracle import Oracle
from gg_print.verify.probes import choices, highlights, season
from gg_print.verify.probes.spotlight import clock
from gg_print.verify.whole_text import ANY, WORDS, only
from gg_print.verify.words import NUMBERS, signed, spans

_PLACEHOLDER = re.compile(r"\{([\w.]+)(?::(\w+) ?([^}]*))?\}")
_FIGURE_NAMES = {
    "calendar.rounds": "rounds",
    "most_meetings": "times met",
    "setup.shaky_qbs": "shaky quarterbacks",
    "setup.hot_seats": "hot seats",
    "setup.qb_points": "opening QB points",
    "setup.hc_points": "opening HC points",
    "top_ranks": "top title",
    "coaches.firing_points": "firing points",
    "winners_losers.games": "games",
    "winners_losers.winner_points": "winner",
    "winners_losers.loser_points": "loser",
    "spotlight.winner_points": "Spotlight winner",
    "spotlight.loser_points": "Spotlight loser",
    "spotlight.favored_by_ranks": "favored by ranks",
    "spotlight.favored_by_seeds": "favored by seeds",
    "spotlight.updates_per_quarter": "updates a quarter",
    "spotlight.updates_per_overtime": "updates in overtime",
    "spotlight.scoring.touchdown": "touchdown",
    "spotlight.scoring.two_point": "two-point score",
    "spotlight.go_for_it.shift": "go for it shift",
    "spotlight.two_point.good_on": "two-point rolls",
    "spotlight.onside.recovered_on": "onside rolls",
    "spotlight.onside.shift": "onside shift",
    "spotlight.book.points_per_update": "book points",
    "optional_rules.black_monday.drop": "Black Monday",
}


class Cast(NamedTuple):
    """Holds the engine to ask, and whether the book may name other teams than that has."""

    oracle: Oracle
    any_teams: bool

    def named(self, name: str) -> str:
        return ANY if self.any_teams else name

    def team(self, code: str) -> str:
        return self.named(self.oracle.setup.league.by_code[code].in_a_sentence)

    def story(self, story: str) -> str:
        """A story may name an opponent."""
        for team in self.oracle.setup.league.teams:
            story = story.replace(team.in_a_sentence, self.named(team.in_a_sentence))
        return story


def filled(text: str, oracle: Oracle, known: Mapping[str, object]) -> str:
    """A phrase that is not known here may have any words, but no figure."""

    def fill(match: re.Match[str]) -> str:
        name, form, noun = match.groups()
        value = FIGURES[_FIGURE_NAMES[name]](oracle) if name in _FIGURE_NAMES else known.get(name)
        if form == "if" or value is None:
            return WORDS
        if callable(value):  # these charts never bring the figure into play
            return ANY
        return f"{value} {noun}{'' if str(value) == '1' else 's'}" if noun else str(value)

    return _PLACEHOLDER.sub(fill, text)


def phrases(cast: Cast) -> dict[str, object]:
    oracle, method = cast.oracle, cast.oracle.charts.box_scores
    in_force = listed(rule.replace("-", " ") for rule in oracle.setup.rules) or "none of them"
    opened = {c: choices.quarters_open(oracle, c) for c in ("go_for_it", "two_point", "onside")}
    return {
        "teams": len(oracle.teams),
        "least_teams": LEAST_TEAMS,
        "most_teams": MOST_TEAMS,
        # The fingerprint makes no finding, and the engine knows nothing of the other two.
        **dict.fromkeys(("fingerprint", "mat", "named_places"), ANY),
        "rules_in_force": f"This kit was printed with {in_force} in force.",
        "succession": _succession(oracle),
        **_records(oracle),
        **{f"spotlight.{choice}.quarters": _quarters(its) for choice, its in opened.items()},
        "chart_2.within": _within(oracle, "update", -1),
        "miracle.within": _within(oracle, "miracle", 1),
        "book_margins": _margins(choices.book_two_point_margins(oracle)),
        "book_deficits": _deficits(oracle, max(opened["go_for_it"] + opened["onside"], default=0)),
        **_playoffs(cast),
        "sideline.points_per_score": points_per_score(oracle),
        "sideline.key_right_on": spans(key_right_on(oracle)),
        "sideline.s_rating": s_rating(oracle),
        "box_scores.shares.pass_td.success.touches": method.shares.pass_td.success.touches,
        "box_scores.shares.pass_td.success.yards": method.shares.pass_td.success.yards,
        "box_scores.punts_left_out": punts_left_out(oracle),
        "deck": len(method.deck.td + method.deck.fg),
    }


def _succession(oracle: Oracle) -> str:
    first, *others = highlights.succession(oracle)
    return only(first, f"{highlights.new_qb_points(oracle)} QB" if others else "", *others)


def _records(oracle: Oracle) -> dict[str, str]:
    """The Records pages' own check holds these figures of the charts to the engine."""
    records = oracle.charts.records
    beyond = [rank for rank in oracle.ranks if records.columns.get(rank) is None]
    no_roll = only(*spans(beyond).split(", "), signed(records.otherwise.points))
    mvps = (
        only(spans(rank for rank in ranks if rank in NUMBERS), spans(column.mvp, ROLLS))
        for ranks, column in records.columns.spans()
        if column.mvp
    )
    return {"no_record": no_roll if beyond else "", "mvp": " ".join(mvps)}


def _quarters(quarters: list[int]) -> str:
    return f"the {listed(map(ordinal, quarters), 'or')} quarter" if quarters else only("no quarter")


def _within(oracle: Oracle, kind: str, sign: int) -> int:
    """Return the greatest deficit that is read in the same column as a tie."""
    game = Spotlight(oracle.charts, "final", None)
    return max(n for n in NUMBERS if game.column(kind, sign * n) is game.column(kind, 0))


def _margins(margins: list[int]) -> str:
    behind, ahead = (sorted(sign * n for n in margins if sign * n > 0) for sign in (-1, 1))
    return only(
        f"behind by {listed(behind, 'or')}" if behind else "",
        "tied" if 0 in margins else "",
        f"ahead by {listed(ahead, 'or')}" if ahead else "",
    )


def _deficits(oracle: Oracle, quarter: int) -> str:
    each, points = clock(oracle).quarter // 2, choices.book_points_per_update(oracle)
    boxes = (QUARTERS - quarter + 1) * each
    least = (f"{points * (boxes - n) + 1} in your {ordinal(n)}" for n in range(1, each + 1))
    return only(ordinal(quarter), *least) if quarter else ""


def _fields(oracle: Oracle) -> list[tuple[int, int]]:
    """Count each conference's division leaders and wild cards, but once if they are alike."""
    league, wild = oracle.setup.league, season.wild_cards(oracle)
    fields = {
        len(league.conferences[name]): (len(seeds) - wild[name], wild[name])
        for name, seeds in seed_teams(oracle.board([])).items()
    }
    return list(fields.values())


def _wild_cards(count: int) -> str:
    return counted(count, "wild card") if count else ""


def _in_turn(games: Iterable[tuple[int, int]]) -> Iterator[str]:
    return (f"{visitor} at {home}" for visitor, home in games)


def opening_games(oracle: Oracle) -> str:
    games = pairings(range(1, season.seeds(oracle) + 1))
    return only(listed(range(1, games[0][1])), *_in_turn(games)) if games else WORDS


def _playoffs(cast: Cast) -> dict[str, str]:
    oracle, league = cast.oracle, cast.oracle.setup.league
    fields, several = _fields(oracle), len(season.playoff_rounds(oracle)) > 1
    # A conference's name may have a figure in it.
    names = [cast.named(name) for name in league.conferences]
    sides = names if fields[1:] else [""]
    qualifiers, seeding = [], []
    for side, (leaders, wild) in zip(sides, fields, strict=True):
        count = some(leaders, "leader").split()[0] if leaders > 1 else ""
        qualifiers += [side, f"{count} division leader", _wild_cards(wild)]
        seeding += [side, count, spans(range(1, leaders + 1)), _wild_cards(wild), "R14"]
    return {
        "qualifiers": only(*qualifiers),
        "seeding": only(*seeding),
        "playoff_order": only(*names) if several and names[1:] else WORDS,
        "upset": _upset(oracle),
        "wild_card_rule": _wild_card_rule(oracle.with_rules(), sides),
        "seven_seeds": _seven_seeds(oracle, sides),
        "safe_round": _safe_round(oracle),
    }


def _wild_card_rule(oracle: Oracle, sides: list[str]) -> str:
    counts = [_wild_cards(wild) for _, wild in _fields(oracle)]
    told = (f"{side} has {n or 'no wild cards'}" for side, n in zip(sides, counts, strict=True))
    return only(*told) if any(counts) else WORDS


def _seven_seeds(oracle: Oracle, sides: list[str]) -> str:
    wider = oracle.with_rules("seven-seeds")
    if (seeds := season.seeds(wider)) == season.seeds(oracle.with_rules()):
        return only("changes nothing")
    count = "" if seeds == 7 else f"{seeds} seeds"
    return only(count, _wild_card_rule(wider, sides), opening_games(wider))


def _upset(oracle: Oracle) -> str:
    """Let the worst seed win its first game, and the better seed every other."""
    seeds = range(1, season.seeds(oracle) + 1)
    if len(opening := pairings(seeds)) < 2:
        return ""
    (winner, beaten), *others = opening
    games = pairings(set(seeds) - {beaten, *(visitor for visitor, _ in others)})
    name = season.round_name(oracle, season.playoff_rounds(oracle)[1])
    return only(f"{winner} wins at seed {beaten}", name, *_in_turn(games)) if games[1:] else ""


def _safe_round(oracle: Oracle) -> str:
    round, rounds = season.safe_in(oracle), season.playoff_rounds(oracle)
    if not round or round in rounds[:-1][:1]:
        return "the playoffs"
    return only(season.round_name(oracle, round))
