"""Holds the phrases in which every page of a report names a team, a game or a player's feats."""

from collections.abc import Iterable

from gg_print.charts.fields import QUARTERS
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord
from gg_print.record.stat_lines import StatLine
from gg_print.text.words import ordinal, percent, some
from gg_print.verify.passages import Words, either, maybe, say

_FEATS = {"passing": "threw for", "rushing": "ran for", "receiving": "caught passes for"}


def team(season: SeasonRecord, code: str) -> Words:
    named = season.league.by_code[code]
    return say(maybe("the"), either(named.short_name, named.name, named.in_a_sentence, code))


def score(game: Game) -> str:
    return f"{max(game.score)}–{min(game.score)}" if game.score else ""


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
