"""Says what a season's teams and men are called, and who held each job when."""

from functools import cached_property

from gg_print.engine.absences import absences, coach_name, depth_in_play, fired_before
from gg_print.league.teams import COACH
from gg_print.narration.story.people import DEPTHS, unnamed_places
from gg_print.narration.story.phrasebook import Man, Topic
from gg_print.record.season import SeasonRecord

Moment = int | str | None  # a round, as it begins; None for the end of the record
_SPECIALISTS = ("Punter", "Holder")


class Cast:
    def __init__(self, record: SeasonRecord) -> None:
        self.record = record
        self.clubs = record.league.by_code

    def coach(self, team: str, round: Moment = None) -> Man:
        role = "new_coach" if fired_before(self.record, team, round) else COACH
        return Man(coach_name(self.record, team, round), role, self.clubs[team])

    def player(self, team: str, position: str, round: Moment = None) -> Man:
        """Return the first man at a position who can play."""
        return self.at(team, position, depth_in_play(self.record, team, position, round))

    def at(self, team: str, position: str, depth: int) -> Man:
        name = self.record.league.by_code[team].man(position, depth)
        return Man(name, position, self.clubs[team])

    def is_backup(self, team: str, round: Moment) -> bool:
        return depth_in_play(self.record, team, "QB", round) > 0

    def changes_quarterback(self, team: str, round: int) -> bool:
        before, after = (depth_in_play(self.record, team, "QB", n) for n in (round, round + 1))
        return before != after

    def defender(self, team: str, position: str, round: Moment, turn: int) -> Man:
        """Share a defense's big plays among its men who are fit."""
        record = self.record
        first = depth_in_play(record, team, position, round)
        men = record.league.by_code[team].men(position)[: DEPTHS[position]]
        depth = turn % max(len(men), 1)
        if round:
            out = absences(record.charts, record.rounds_so_far, team, round)
            depth = first if (position, depth) in out.injured else depth
        return self.at(team, position, depth)

    def in_box_score(self, team: str, player: str) -> Man:
        """Return the man whom a box score or a note calls so."""
        label, club = player.rstrip("*"), self.clubs[team]
        if label in _SPECIALISTS:
            return Man(None, label.lower(), club)
        if label not in self._places or label in self.record.league.by_code[team].players:
            return Man(player, "player", club)
        position, depth = self._places[label]
        return Man(None, f"{position}_reserve" if depth else position, club)

    @cached_property
    def _places(self) -> dict[str, tuple[str, int]]:
        return unnamed_places(self.record)

    def stage(self, round: int | str, team: str) -> Topic:
        """Name a round as a sentence does. A conference final is the one of the team's own."""
        league = self.record.league
        if isinstance(round, int):
            return Topic("words.numbered_round", {"number": round})
        if league.kind_of_round(round) == "conference" and round not in league.round_names:
            return Topic("words.conference_final", {"name": league.by_code[team].conference})
        return Topic("words.stage", {"name": league.stage(round)})
