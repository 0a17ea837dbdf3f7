"""Makes up a name for each man whom the user has not named.

A name follows from the team's first code, the position, and how many have stood in that line
before. So it is known before round 1, and it holds from one year to the next.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import count
from math import gcd
from zlib import crc32

from gg_print.charts.players import depth_chart
from gg_print.charts.season import OPPONENT
from gg_print.charts.stories import filled
from gg_print.engine.absences import coach_name, fired_before, player_name
from gg_print.league.careers import DEPTHS, IN_BOX_SCORES, careers_of, line_at, usual_depth
from gg_print.league.teams import COACH, Career, Team
from gg_print.narration.story.phrasebook import template
from gg_print.record.games import Game, Update
from gg_print.record.season import Highlight, Round, SeasonRecord
from gg_print.record.stat_lines import BoxScore

_DEEPEST = 12  # no box score reaches further down a depth chart
SPECIALISTS = ("Punter", "Holder")  # who run fake kicks. Their names come from beyond the kickers'


@cache
def _names(kind: str) -> list[str]:
    return list(template("names.yaml")[kind].split())


@lru_cache(4096)
def _made_up(key: str, position: str, number: int, taken: frozenset[str]) -> str:
    """Each position draws on surnames of its own, so that no two men of a team share one."""
    surnames, first_names = _names("surnames"), _names("first_names")
    size, start = len(surnames), crc32(key.encode())
    step = next(n for n in count(start // size % size) if gcd(n, size) == 1)
    lap, turn = divmod(number, lane := size // len(DEPTHS))
    # One that the user has taken gives way to another, far from those of his teammates.
    for other in (turn, *range(turn + lane // 2, turn + lane)):
        place = other % lane * len(DEPTHS) + list(DEPTHS).index(position)
        if (surname := surnames[(start + place * step) % size]).casefold() not in taken:
            break
    lot = crc32(f"{surname} {key} {turn}".encode()) + lap
    return f"{first_names[lot % len(first_names)]} {surname}"


class MadeUp:
    """Names one team's men."""

    def __init__(self, team: Team) -> None:
        self.team = team
        known = [*team.players, *team.gone, *(man for men in team.roster.values() for man in men)]
        self.taken_names = set(known)
        self._taken = frozenset(" ".join(known).casefold().split())

    def man(self, position: str, depth: int) -> str:
        named = self.team.man(position, depth)
        return named or self.name(position, line_at(self.team, position, depth + 1)[depth])

    def name(self, position: str, man: Career) -> str:
        if isinstance(man.who, str):
            return man.who
        return _made_up(careers_of(self.team).key, position, man.who, self._taken)


def with_made_up_names(record: SeasonRecord) -> SeasonRecord:
    """Return a record for the telling alone, with a name for every man in it."""
    casts = {team.code: MadeUp(team) for team in record.league.teams}
    played = {box.team for game in record.games for box in game.box_scores}
    places = {team: _places(record, casts[team].team) for team in played}
    depths = {code: _depths(record, cast.team) for code, cast in casts.items()}

    @cache
    def rename(team: str | None, player: str) -> str:
        if team and player.rstrip("*") in SPECIALISTS and player not in casts[team].taken_names:
            return casts[team].man("K", _DEEPEST + SPECIALISTS.index(player.rstrip("*")))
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
    return {position: tuple(filter(None, team.men(position))) for position in DEPTHS}


def _depths(record: SeasonRecord, team: Team) -> dict[str, int]:
    depths = {position: usual_depth(team, position) for position in DEPTHS}
    depths[COACH] += fired_before(record, team.code, None)
    changes = sum(change.team == team.code for change in record.qb_changes)
    depths["QB"] = max(depths["QB"], changes + 1)
    for round in record.rounds_so_far:
        if (story := round.highlight) and story.team == team.code and story.injury:
            depths[story.injury.position] += 1
    return {position: len(line_at(team, position, men)) for position, men in depths.items()}


def _places(record: SeasonRecord, team: Team) -> dict[str, tuple[str, int]]:
    """Say where each man stands whom a box score calls by his place, as in WR2."""
    return {
        label: place
        for label, place in unnamed_places(record).items()
        if label not in team.players and not team.man(*place)
    }


def unnamed_places(record: SeasonRecord) -> dict[str, tuple[str, int]]:
    """Return the position and the depth for each of the box scores' labels."""
    places = {}
    for position in IN_BOX_SCORES:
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
