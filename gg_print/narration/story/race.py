"""Works out where a team stands in its division, and against the playoff line."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from gg_print.engine.playoffs import seeds_on
from gg_print.league.teams import Team
from gg_print.narration.story.game_facts import GameFacts
from gg_print.narration.story.phrasebook import Man, Topic
from gg_print.narration.story.team_facts import TeamFacts
from gg_print.record.season import SeasonRecord


class Standing:
    """Holds a team's place on one ladder. A gap is in points, and level teams have an order."""

    def __init__(self, record: SeasonRecord, code: str, ladder: Sequence[tuple[str, int]]) -> None:
        self._record, self._points, clubs = record, dict(ladder), record.league.by_code
        self._order, self.team = list(self._points), clubs[code]
        self.rank, self.points = self._order.index(code) + 1, self._points[code]
        name = self.team.division_name
        self.table = [clubs[each] for each in self._order if clubs[each].division_name == name]
        self.division = name if 1 < len(self.table) < len(clubs) else None
        self.place = self.table.index(self.team) + 1
        self.last = self.place == len(self.table)
        # The division's leader or, for the leader, the second team.
        self.rival = next((team for team in self.table if team != self.team), None)
        self.gap = self._gap_to(self.rival)
        self.seed = self._seed_at(self.rank)
        self.conference = self.team.conference if len(record.league.conferences) > 1 else None

    def _gap_to(self, other: Team | None) -> int | None:
        return abs(self.points - self._points[other.code]) if other else None

    def _seed_at(self, rank: int) -> int | None:
        code, record = self.team.code, self._record
        order = [each for each in self._order if each != code]
        order.insert(rank - 1, code)
        field = seeds_on(record.league, order, record.schedule.seeds)[self.team.conference]
        return field.index(code) + 1 if code in field else None

    @cached_property
    def line(self) -> Team | None:
        """Return the team that it must pass to get in, or fall behind to drop out."""
        ranks = range(self.rank, len(self._order) + 1) if self.seed else range(self.rank, 0, -1)
        over = next((n for n in ranks if bool(self._seed_at(n)) != bool(self.seed)), None)
        return self._record.league.by_code[self._order[over - 1]] if over else None

    @property
    def line_gap(self) -> int | None:
        return self._gap_to(self.line)

    @property
    def by_the_division(self) -> bool:
        return bool(self.division) and not self.seed and self.line == self.rival


class Year(TeamFacts):
    """Adds what a team's own yearbook tells: its race, round by round, and its few games."""

    @cached_property
    def now(self) -> Standing:
        return Standing(self.cast.record, self.code, self.cast.record.ladder)

    @cached_property
    def _standings(self) -> list[Standing]:
        """List them from the start, and then after each round."""
        record = self.cast.record
        rounds = range(record.after_round, record.rounds_done + 1)
        return [Standing(record, self.code, record.ladder_after(n)) for n in rounds]

    @property
    def rounds_in(self) -> int:
        return sum(bool(each.seed) for each in self._standings[1:])

    @property
    def rounds_first(self) -> int:
        return sum(each.place == 1 for each in self._standings[1:]) if self.now.division else 0

    @cached_property
    def turns(self) -> list[Topic]:
        """List each round in which it gained or lost a playoff place, or its division's lead."""
        record, found = self.cast.record, []
        for round, (was, now) in enumerate(pairwise(self._standings), record.after_round + 1):
            first = bool(now.division) and (was.place == 1) != (now.place == 1)
            facts = {
                "got_in": now.seed and not was.seed,
                "fell_out": was.seed and not now.seed,
                "took_first": first and now.place == 1,
                "lost_first": first and was.place == 1,
            }
            if any(facts.values()):
                to_go = len(record.schedule.kinds) - round
                more = {"team": self.team, "was": was, "now": now, "round": round, "to_go": to_go}
                found.append(Topic("race.turn", facts | more, round))
        return found

    def _last_turn(self, *kinds: str) -> Topic | None:
        """A round under way may have undone it, so it must leave the team as it stands now."""
        last = next((t for t in self.turns[::-1] if any(t.facts[kind] for kind in kinds)), None)
        then = self._standings[-1]
        same = (bool(then.seed), then.place == 1) == (bool(self.seed), self.now.place == 1)
        return last if same else None

    @property
    def line_turn(self) -> Topic | None:
        return self._last_turn("got_in", "fell_out")

    @property
    def division_turn(self) -> Topic | None:
        return self._last_turn("took_first", "lost_first")

    @property
    def crossings(self) -> int:
        """Count the times that it crossed the playoff line, either way."""
        return sum(bool(a.seed) != bool(b.seed) for a, b in pairwise([*self._standings, self.now]))

    @property
    def idle(self) -> bool:
        """Say whether no roll of the regular season was about it."""
        return self.whole_season and not (self.events or self.games)

    @property
    def ever_moved(self) -> bool:
        return self.best != self.worst

    @property
    def first_round(self) -> int:
        return self.cast.record.after_round + 1

    @property
    def first_coach(self) -> Man:
        return self.cast.coach(self.code, self.first_round)

    @property
    def first_qb(self) -> Man:
        return self.cast.player(self.code, "QB", self.first_round)

    @cached_property
    def games_won(self) -> list[GameFacts]:
        return [game for game in self.games if game.game.winner == self.code]

    @property
    def best_win(self) -> GameFacts | None:
        """Return the one over the highest team, unless it beat the champions."""
        highest = min(self.games_won, key=lambda game: game.lost.rank, default=None)
        return self.beat_the_champions or highest

    @property
    def beat_the_champions(self) -> GameFacts | None:
        champion = self.cast.record.champion
        return next((game for game in self.games_won if game.game.loser == champion), None)

    @property
    def lost_man(self) -> Topic | None:
        """Return the first injury that ended a man's season."""
        return next((event for event in self.events if event.facts["out_for"] == "season"), None)
