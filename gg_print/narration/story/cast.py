"""Says what a season's teams and men are called, and who held each job when."""

from dataclasses import replace
from functools import cached_property

from gg_print.analysis.won_lost import WonLost, won_and_lost
from gg_print.engine.absences import Absences, absences, coach_name, fired_before
from gg_print.league.careers import DEPTHS
from gg_print.league.teams import COACH
from gg_print.narration.story.people import SPECIALISTS, unnamed_places
from gg_print.narration.story.phrasebook import Man, Topic
from gg_print.record.season import SeasonRecord

Moment = int | str | None  # a round, as it begins; None for the end of the record


class Cast:
    def __init__(self, record: SeasonRecord) -> None:
        self.record = record
        self.clubs = record.league.by_code
        self._out: dict[tuple[str, Moment], Absences] = {}

    def out(self, team: str, round: Moment) -> Absences:
        if (team, round) not in self._out:
            rounds = self.record.rounds_so_far
            self._out[team, round] = absences(
                self.record.charts, rounds, team, round or self.record.after_round + len(rounds) + 1
            )
        return self._out[team, round]

    def coach(self, team: str, round: Moment = None) -> Man:
        role = "new_coach" if fired_before(self.record, team, round) else COACH
        return Man(coach_name(self.record, team, round), role, self.clubs[team])

    def player(self, team: str, position: str, round: Moment = None) -> Man:
        """Return the first man at a position who can play."""
        return self.at(team, position, self.out(team, round).next_man(position))

    def at(self, team: str, position: str, depth: int) -> Man:
        name = self.record.league.by_code[team].man(position, depth)
        return Man(name, position, self.clubs[team], depth + 1)

    def began_on_the_hot_seat(self, team: str) -> bool:
        """After a later start, the ranking's marks may be only the league's usual ones."""
        return team in self.record.ranking.hot_seat and not self.record.after_round

    def is_backup(self, team: str, round: Moment) -> bool:
        return self.out(team, round).next_man("QB") > 0

    def changes_quarterback(self, team: str, round: int) -> bool:
        before, after = (self.out(team, n).next_man("QB") for n in (round, round + 1))
        return before != after

    def defender(self, team: str, position: str, round: Moment, turn: int) -> Man:
        """Share a defense's big plays among its men who are fit."""
        out, men = self.out(team, round), self.clubs[team].men(position)[: DEPTHS[position]]
        depth = turn % max(len(men), 1)
        if (position, depth) in out.injured:
            depth = out.next_man(position)
        man = self.at(team, position, depth)
        return man if position == "RET" else replace(man, role=f"{position}_unit")

    def in_box_score(self, team: str, player: str, position: str = "player") -> Man:
        """Return the man whom a box score or a note calls so."""
        label, club = player.rstrip("*"), self.clubs[team]
        if label in SPECIALISTS:
            return Man(None, label.lower(), club)
        if label not in self._places or label in self.record.league.by_code[team].players:
            return Man(player, position, club)
        position, depth = self._places[label]
        return Man(None, position, club, depth + 1)

    @cached_property
    def records(self) -> dict[str, WonLost]:
        return won_and_lost(self.record)

    @cached_property
    def mvp_round(self) -> int | None:
        """Return the round of the record that won the award. A later one takes it away."""
        stories = {round.round: round.highlight for round in self.record.rounds_so_far}
        return max((n for n, s in stories.items() if s and s.record and s.record.mvp), default=None)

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
