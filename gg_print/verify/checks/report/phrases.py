"""Holds the phrases in which every page of a report names a team, a game or a player's feats."""

import re
from collections.abc import Iterable

from gg_print.charts.fields import QUARTERS
from gg_print.engine.absences import coach_name
from gg_print.engine.spotlight import Spotlight
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord, Waiting
from gg_print.record.stat_lines import StatLine
from gg_print.text.words import ordinal, percent, some
from gg_print.verify.passages import WORDING, Words, either, maybe, say
from gg_print.verify.words import signed

_FEATS = {"passing": "threw for", "rushing": "ran for", "receiving": "caught passes for"}
# What tells each entry that a season may wait for from all the others.
_NEXT = {
    "identifier": "featured team",
    "highlight": "{team} on the round’s highlight chart",
    "injury": "injury roll for {team}",
    "record": "{team} on the Records",
    "mvp": "MVP roll for {team}",
    "visitor": "the visitor",
    "home": "who hosts {team}",
    "result": "the winner",
    "matchup": "matchups",
    "update": "{team} on Chart {chart}",
    "miracle": "{team} on the Miracle",
    "go_roll": "{team} going for it, on Chart 1",
    "two_point_roll": "{team} trying for two",
    "onside_roll": "{team} kicking onside",
    "go_for_it": "{team} go for it",
    "two_point": "{team} try for two",
    "onside": "{team} kick onside",
}


def team(season: SeasonRecord, code: str) -> Words:
    named = season.league.by_code[code]
    return say(maybe("the"), either(named.short_name, named.name, named.in_a_sentence, code))


def coach(season: SeasonRecord, code: str, round: int | str | None = None) -> Words:
    name = coach_name(season, code, round)
    return say(name) if name else say("the", maybe("new"), "coach")


def player(listed: str) -> Words:
    """Accept a man's name, or any words for a place in the lineup, such as WR2."""
    place = re.fullmatch(r"(?:QB|RB|WR|TE)([0-9]?)\*?", listed)
    return say("the", maybe("No.", place[1]), WORDING) if place else say(listed)


def needed(season: SeasonRecord, waiting: Waiting) -> Words:
    chart = ""
    if waiting.game and (state := waiting.game.state):
        chart = "2" if Spotlight.of(season.setup, waiting.round).is_last(state.update) else "1"
        chart += f" shifted {signed(state.shift)}" if state.shift else ""
    before, named, after = _NEXT[waiting.roll_for or waiting.need].partition("{team}")
    who = team(season, waiting.team) if named and waiting.team else ""
    return say(WORDING, before, who, after.format(chart=chart), Words("(?!shifted)", ""))


def score(game: Game) -> Words:
    if not game.score:
        return say()
    overtimes = maybe("in", some(game.overtimes, "overtime")) if game.overtimes > 1 else ""
    return say(f"{max(game.score)}–{min(game.score)}", overtimes)


def beat(season: SeasonRecord, game: Game) -> Words:
    return say("beat", team(season, game.loser), score(game))


def period(number: int) -> str:
    overtime = number - QUARTERS
    return f"Q{number}" if overtime < 1 else f"OT{overtime}" if overtime > 1 else "OT"


def when(number: int) -> str:
    return f"the {ordinal(number)} quarter" if number <= QUARTERS else "overtime"


def likelier(game: Game, home: float | None) -> str:
    if home is None:
        return ""
    side, chance = (game.home, home) if home >= 0.5 else (game.visitor, round(1 - home, 6))
    return f"{side} {percent(chance)}%"


def ranks_of(season: SeasonRecord) -> dict[str, list[int]]:
    """Return each team's rank on opening day, and after each round."""
    ladders = [
        [code for code, _ in each] for each in (season.opening, *(r.ladder for r in season.rounds))
    ]
    return {code: [ladder.index(code) + 1 for ladder in ladders] for code in ladders[0]}


def feats(lines: Iterable[StatLine]) -> Words:
    """Accept any of a player's totals, but no other figure after them."""
    lines, told = list(lines), []
    for stat, verb in _FEATS.items():
        if games := [own for line in lines if (own := getattr(line, stat))]:
            yards, scores = sum(g.yards for g in games), sum(g.touchdowns for g in games)
            scored = f"and {some(scores, 'touchdown')}" if scores else ""
            told.append(say(maybe("and"), verb, f"{yards:,} yard", maybe("s"), scored))
    more = "|".join(verb.replace(" ", "") for verb in _FEATS.values())
    every = either(*told)
    return Words(f"{every.pattern}+(?!s?and(?:{more}))", every.shown)
