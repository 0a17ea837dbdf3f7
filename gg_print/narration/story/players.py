"""Finds the men who stood out in the box scores."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gg_print.charts.fields import QUARTERS
from gg_print.charts.players import group
from gg_print.narration.leaders import STATS
from gg_print.narration.story.cast import Cast
from gg_print.narration.story.game_facts import GameFacts
from gg_print.narration.story.model import Performer
from gg_print.narration.story.phrasebook import Man, Passage, Topic
from gg_print.narration.story.plays import plays_of
from gg_print.record.games import Game
from gg_print.record.stat_lines import BoxScore, StatLine
from gg_print.text.words import counted, figure

_FULL_FIELD = 90  # yards
_GOOD_DAY, _BIG_DAY = 11, 17  # fantasy points: a touchdown and 50 yards, or 110


class Star(NamedTuple):
    man: Man
    feats: Topic
    worth: float
    games: int


def stars(cast: Cast, boxes: Iterable[BoxScore]) -> list[Star]:
    """List the men of these box scores, the best first by the usual fantasy points."""
    lines: defaultdict[tuple[str, str], list[StatLine]] = defaultdict(list)
    for box in boxes:
        for line in (line for line in box.lines if line.position):
            lines[box.team, line.player].append(line)
    found = [
        Star(
            cast.in_box_score(*who, group(own[0].position or "")),
            _feats(own),
            sum(map(_worth, own)),
            len(own),
        )
        for who, own in lines.items()
    ]
    return sorted((star for star in found if star.feats.facts["gained"]), key=lambda s: -s.worth)


def _worth(line: StatLine) -> float:
    carried = [each for each in (line.rushing, line.receiving) if each]
    worth = sum(each.yards / 10 + 6 * each.touchdowns for each in carried) - 2 * line.fumbles
    if passing := line.passing:
        worth += passing.yards / 25 + 4 * passing.touchdowns - 2 * passing.interceptions
    return worth


def _feats(lines: list[StatLine]) -> Topic:
    facts: dict[str, Any] = {"position": lines[0].position}
    for stat, names in STATS.items():
        games = [own for line in lines if (own := getattr(line, stat))]
        facts[stat] = {name: sum(getattr(own, name) for own in games) for name in names}
    rushing, receiving = facts["rushing"], facts["receiving"]
    facts["yards"] = rushing["yards"] + receiving["yards"]
    facts["touchdowns"] = rushing["touchdowns"] + receiving["touchdowns"]
    if facts["position"] == "QB":
        facts["gained"] = facts["passing"]["yards"] > 0
    else:
        facts["runner"] = rushing["yards"] > receiving["yards"]
        facts["catcher"] = not facts["runner"]
        facts["gained"] = facts["yards"] > 0
    return Topic("players.feats", facts)


def standout(passage: Passage, game: GameFacts) -> str:
    """Follow a recap with the winner's best runner or receiver, whom the recap could not know."""
    everyone = stars(game.cast, game.game.box_scores)
    carriers = [star for star in everyone if star.feats.facts["position"] != "QB"]
    ours = [star for star in carriers if star.man.team == game.winner]
    if not ours:
        return ""
    passer = next((s for s in everyone if s not in carriers and s.man.team == game.winner), None)
    rival = carriers[0] if carriers[0] != ours[0] and carriers[0].worth >= _BIG_DAY else None
    decider = None
    if game.decider in passage.told and not game.final and game.decider.facts["period"] >= QUARTERS:
        play = plays_of(game.cast, game.game, with_notes=True)[game.plays.index(game.decider)]
        unknown = play.facts.get("scorer") and not game.decider.facts["scorer"]
        decider = play if unknown else None
    facts = {
        "winner": game.winner,
        "star": ours[0].man if ours[0].worth >= _GOOD_DAY else None,
        "feats": ours[0].feats,
        "decider": decider,
        "star_decided": decider and _same(decider.facts["scorer"], ours[0].man),
        "rival": rival and rival.man,
        "rival_feats": rival and rival.feats,
        "qb": game.won.qb,
        "longest": None if decider or game.final else _longest(game),
        "qb_yards": passer and passer.feats.facts["passing"]["yards"],
    }
    parts = ("star_decided", "decider", "star", "passer", "longest")
    return passage.write(*(passage.draft("players.game", part, facts) for part in parts))


def _longest(game: GameFacts) -> Topic | None:
    """Return the longest touchdown from scrimmage, if it went nearly the length of the field."""
    if not any((u.note.score_yards or 0) >= _FULL_FIELD for u in game.game.updates if u.note):
        return None
    plays = plays_of(game.cast, game.game, with_notes=True)
    carried = [
        play for play in plays if play.facts.get("touchdown") and not play.facts.get("returned")
    ]
    return max(carried, key=lambda play: play.facts["yards"] or 0, default=None)


def _same(one: Man, other: Man) -> bool:
    return one.name == other.name if one.name else one == other


def performers(game: Game) -> tuple[Performer, ...]:
    return tuple(each for box in game.box_scores for each in _leaders(box))


def _leaders(box: BoxScore) -> Iterator[Performer]:
    for stat in STATS:
        lines = [line for line in box.lines if line.position and getattr(line, stat)]
        if best := max(lines, key=lambda line: getattr(line, stat).yards, default=None):
            yield Performer(box.team, stat.capitalize(), best.player, _figures(best, stat))


def _figures(line: StatLine, stat: str) -> str:
    own = getattr(line, stat)
    if stat == "passing":
        touches = f"{own.completions} of {own.attempts}"
    elif stat == "rushing":
        touches = counted(own.rushes, "rush", "rushes")
    else:
        touches = counted(own.catches, "catch", "catches")
    counts = {"TD": own.touchdowns, "Int": own.interceptions if stat == "passing" else 0}
    extras = [f"{count} {name}" for name, count in counts.items() if count]
    return ", ".join([touches, f"{figure(own.yards)} yds", *extras])
