"""Makes up a name for each man whom the user has not named.

A name follows from the team's code, the position, and how many have stood in that line before. So
it is known before round 1, and it holds from one year to the next.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import count
from math import gcd
from zlib import crc32

from gg_print.charts.players import depth_chart
from gg_print.charts.season import OPPONENT
from gg_print.charts.stories import filled
from gg_print.engine.absences import coach_name, fired_before, player_name
from gg_print.league.teams import COACH, Team
from gg_print.narration.story.phrasebook import template
from gg_print.record.games import Game, Update
from gg_print.record.season import Highlight, Round, SeasonRecord
from gg_print.record.stat_lines import BoxScore

# How many men a story may need at each position, before anyone is hurt or fired.
DEPTHS = {
    COACH: 1, "QB": 3, "RB": 2, "WR": 3, "TE": 1, "OL": 1, "DL": 1, "LB": 2, "DB": 3, "K": 1,
    "RET": 1,
}  # fmt: skip
_IN_BOX_SCORES = ("QB", "RB", "WR", "TE", "OL")
_DEEPEST = 12  # no box score reaches further down a depth chart


@lru_cache(maxsize=64)
def _surnames(taken: frozenset[str]) -> list[str]:
    return [
        name for name in template("names.yaml")["surnames"].split() if name.casefold() not in taken
    ]


class MadeUp:
    """Names one team's men. Each position draws on surnames of its own, so no two men share one."""

    def __init__(self, team: Team) -> None:
        self.team = team
        known = [*team.players, *team.gone, *(man for men in team.roster.values() for man in men)]
        self.surnames = _surnames(frozenset(" ".join(known).casefold().split()))
        self.first_names = template("names.yaml")["first_names"].split()
        size = len(self.surnames)
        self.start = crc32(team.code.encode())
        self.step = next(n for n in count(self.start // size % size) if gcd(n, size) == 1)

    def man(self, position: str, depth: int) -> str:
        named = self.team.men(position)
        if depth < len(named):
            return named[depth]
        number = depth - len(named) + self.team.unnamed_gone.get(position, 0)
        place = number % (len(self.surnames) // len(DEPTHS)) * len(DEPTHS)
        place += list(DEPTHS).index(position)
        surname = self.surnames[(self.start + place * self.step) % len(self.surnames)]
        lot = crc32(f"{surname} {self.team.code} {number}".encode())
        return f"{self.first_names[lot % len(self.first_names)]} {surname}"


def with_made_up_names(record: SeasonRecord) -> SeasonRecord:
    """Return a record for the telling alone, with a name for every man in it."""
    casts = {team.code: MadeUp(team) for team in record.league.teams}
    played = {box.team for game in record.games for box in game.box_scores}
    places = {team: _places(record, casts[team].team) for team in played}
    depths = {code: _depths(record, cast.team) for code, cast in casts.items()}

    def rename(team: str | None, player: str) -> str:
        if team not in places or not (place := places[team].get(player.rstrip("*"))):
            return player
        position, depth = place
        depths[team][position] = max(depths[team][position], depth + 1)
        return casts[team].man(position, depth)

    games = tuple(_game_with_names(game, rename) for game in record.games)
    teams = []
    for code, cast in casts.items():
        roster = {
            position: tuple(cast.man(position, depth) for depth in range(men))
            for position, men in depths[code].items()
        }
        teams.append(replace(cast.team, roster={**cast.team.roster, **roster}))
    named = replace(record, games=games, league=replace(record.league, teams=tuple(teams)))
    waiting = named.waiting
    if waiting and waiting.highlight:
        waiting = replace(waiting, highlight=_with_names(named, named.rounds_so_far[-1]))
    rounds = tuple(replace(round, highlight=_with_names(named, round)) for round in named.rounds)
    return replace(named, rounds=rounds, waiting=waiting)


def people_of(team: Team) -> dict[str, tuple[str, ...]]:
    return {position: team.men(position) for position in DEPTHS}


def _depths(record: SeasonRecord, team: Team) -> dict[str, int]:
    """Count the men needed. None is made up beside a user's own defenders, unless hurt."""
    depths = {
        position: 1 if team.men(position) and position not in _IN_BOX_SCORES else men
        for position, men in DEPTHS.items()
    }
    depths[COACH] += fired_before(record, team.code, None)
    changes = sum(change.team == team.code for change in record.qb_changes)
    depths["QB"] = max(depths["QB"], changes + 1)
    for round in record.rounds_so_far:
        if (story := round.highlight) and story.team == team.code and story.injury:
            depths[story.injury.position] += 1
    return {position: max(men, len(team.men(position))) for position, men in depths.items()}


def _places(record: SeasonRecord, team: Team) -> dict[str, tuple[str, int]]:
    """Say where each man stands whom a box score calls by his place, as in WR2."""
    return {
        label: place
        for label, place in unnamed_places(record).items()
        if label not in team.players and place[1] >= len(team.men(place[0]))
    }


def unnamed_places(record: SeasonRecord) -> dict[str, tuple[str, int]]:
    """Return the position and the depth for each of the box scores' labels."""
    places = {}
    for position in _IN_BOX_SCORES:
        usual = depth_chart(record.charts.auto_player.players, position)
        places[position] = position, 0
        places |= {f"{position}{depth + 1}": (position, depth) for depth in range(_DEEPEST)}
        places |= {label: (position, depth) for depth, label in enumerate(usual)}
    return places


def _game_with_names(game: Game, rename: Callable[[str | None, str], str]) -> Game:
    def box_score(box: BoxScore) -> BoxScore:
        lines = tuple(replace(line, player=rename(box.team, line.player)) for line in box.lines)
        injured = tuple(rename(box.team, player) for player in box.injured)
        return replace(box, lines=lines, injured=injured)

    def noted(update: Update) -> Update:
        if not (note := update.note):
            return update
        player, passer = (man and rename(note.offense, man) for man in (note.player, note.passer))
        hurt = note.injury
        hurt = hurt and replace(hurt, player=rename(hurt.team, hurt.player))
        return update.but(note=replace(note, player=player, passer=passer, injury=hurt))

    updates, boxes = map(noted, game.updates), map(box_score, game.box_scores)
    return replace(game, updates=tuple(updates), box_scores=tuple(boxes))


def _with_names(record: SeasonRecord, round: Round) -> Highlight | None:
    """Fill any blanks of a user's story again, now that every man has a name."""
    story = round.highlight
    event = record.charts.events.get(story.event) if story and record.replayable else None
    if not (story and event) or not ("{qb}" in event.story or "{coach}" in event.story):
        return story
    teams = record.league.by_code
    words = event.story_against(OPPONENT) if story.opponent else event.story
    team, opponent = (
        teams[code or story.team].in_a_sentence for code in (story.team, story.opponent)
    )
    qb = player_name(record, story.team, "QB", round.round)
    coach = coach_name(record, story.team, round.round)
    return replace(story, story=filled(words, team, qb, coach, opponent))
