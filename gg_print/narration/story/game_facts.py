"""Works out the facts of a game. None depends on anything later, so a game keeps its words."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import dropwhile, groupby, takewhile
from typing import Any

from gg_print.charts.fields import QUARTERS
from gg_print.engine.absences import fired_before
from gg_print.engine.playoffs import seeds_on
from gg_print.expansions.commentary.fitted_snap import FAKES
from gg_print.league.teams import League
from gg_print.narration.story.cast import Cast
from gg_print.narration.story.phrasebook import (
    Facts,
    Topic,
    angles_of,
    chapter,
    phrases,
    usable_phrases,
)
from gg_print.narration.story.plays import plays_of
from gg_print.record.games import HOME, VISITOR, Game

ONE_SCORE, BIG_LEAD = 8, 17  # points
_HALF = QUARTERS // 2
# All that is known of a typed game, and of a side in it (Y11).
_OF_A_SCORE = {
    "typed", "score", "margin", "total", "winner", "loser", "won", "lost", "home", "road",
    "home_won", "final", "playoff", "last_round", "stage", "next_stage", "wins_to_go",
    "to_the_final", "season_over", "whole_season", "rank_gap", "seed_gap", "meeting",
    "last_meeting", "revenge", "swept", "changes_the_field", "deed", "points", "rank", "seed",
    "new_rank", "moved", "was_in", "is_in", "dropped_out", "coach", "new_coach", "hot_seat",
    "record", "record_gap", "old_seed", "new_seed", "division", "led_division", "rivals",
    "typed_overtimes",
}  # fmt: skip


def _lead(play: Topic) -> int:
    """Return the winner's lead after a play."""
    return int(play.facts["lead_after"] * (1 if play.facts["by_winner"] else -1))


def _count(plays: Sequence[Topic], fact: str) -> int:
    return sum(bool(play.facts.get(fact)) for play in plays)


def division_led(league: League, team: str, seed: int | None) -> str | None:
    """Name the division that a team leads, if there are several. Leaders are seeded first."""
    club = league.by_code[team]
    divisions = len(league.conferences[club.conference])
    return club.division_name if seed and seed <= divisions and divisions > 1 else None


class Side(Facts):
    """Holds one team's facts in a game."""

    def __init__(self, facts: "GameFacts", team: str) -> None:
        cast, game, record = facts.cast, facts.game, facts.cast.record
        side, self.typed = int(team == game.home), game.typed
        own = [play for play in facts.plays if play.facts["team"].code == team]
        theirs = [play for play in facts.plays if play.facts["team"].code != team]
        kinds, their_kinds = (
            Counter(play.facts["kind"] for play in each) for each in (own, theirs)
        )
        self.qb, self.coach = cast.player(team, "QB", game.round), cast.coach(team, game.round)
        self.kicker, self.back, self.receiver = (
            cast.player(team, position, game.round) for position in ("K", "RB", "WR")
        )
        self.rank, self.seed = game.ranks[side], game.seeds[side] if game.seeds else None
        self.points = game.score[side] if game.score else None
        self.touchdowns = _count(own, "touchdown")
        self.returns = _count(own, "returned")
        self.offensive_touchdowns = self.touchdowns - self.returns
        self.interception_returns = kinds["interception_return"]
        self.return_list = _in_a_row([play for play in own if play.facts.get("returned")])
        self.field_goals = kinds["field_goal"]
        self.missed_kicks = kinds["missed_field_goal"]
        self.missed_kicks += their_kinds["missed_kick_return"]
        self.missed_kicks += their_kinds["blocked_kick_return"]
        self.punts = kinds["punt"] + their_kinds["punt_return"]
        self.long_touchdowns = sum(
            bool(p.facts.get("touchdown") and p.facts.get("long")) for p in own
        )
        # Where a row does not say how a touchdown came, or the ball changed hands twice, the box
        # score may count otherwise.
        exact = not (kinds["fumbled_back"] or their_kinds["fumbled_back"])
        known = not kinds["touchdown"]
        self.touchdown_passes = kinds["touchdown_pass"] if known else None
        self.touchdown_runs = None
        if known and not any(kinds[fake] for fake in FAKES):
            self.touchdown_runs = kinds["touchdown_run"]
        self.giveaways = self.interceptions = None
        if exact:
            self.giveaways = _count(own, "giveaway") + _count(theirs, "takeaway")
            self.interceptions = kinds["interception"]
            self.interceptions += their_kinds["interception_return"]
        self.backup = cast.is_backup(team, game.round)
        self.new_coach = fired_before(record, team, game.round) > 0
        self.hot_seat = cast.began_on_the_hot_seat(team) and not self.new_coach and not game.seeds
        won_lost = cast.records[team] if game.seeds else None
        self.record = f"{won_lost.wins}–{won_lost.losses}" if won_lost else None
        self.new_rank = self.old_seed = self.new_seed = None
        if isinstance(game.round, int):
            self.old_seed, self.new_seed = (seeds.get(team) for seeds in facts.seedings)
            self.new_rank = [code for code, _ in facts.ladders[1]].index(team) + 1
        self.was_in, self.is_in = bool(self.old_seed), bool(self.new_seed)
        self.division = division_led(record.league, team, self.new_seed)
        self.led_division = division_led(record.league, team, self.old_seed)
        self.dropped_out = self.was_in and not self.is_in
        self.safeties = kinds["safety"]
        self.only_kicks = not self.touchdowns and not self.safeties
        places = self.rank - (self.new_rank or self.rank)
        self.moved = max(places if team == game.winner else -places, 0)  # up, or for a loser down

    def knows(self, fact: str) -> bool:
        return not self.typed or fact in _OF_A_SCORE


def _in_a_row(plays: list[Topic]) -> Topic | None:
    if len(plays) not in (2, 3):
        return None
    facts: dict[str, Any] = dict(zip(("first", "second", "third"), plays, strict=False))
    facts["alike"] = len({play.entry for play in plays}) == 1 and phrases(plays[0].entry, "plural")
    facts["one_man"] = len({play.facts["scorer"] for play in plays}) == 1
    return Topic("words.plays", facts, covers=tuple(plays))


class GameFacts(Facts):
    """Holds a game's facts. A lead is the winner's, and a play is a `Topic` from `plays_of`."""

    def __init__(self, cast: Cast, game: Game, earlier: Sequence[Game]) -> None:
        self.cast, self.game = cast, game
        record = cast.record
        self.typed, self.whole_season = game.typed, not record.after_round
        self.final = game.round == "final"
        self.playoff = game.seeds is not None
        self.last_round = game.round == len(record.schedule.kinds)
        self.stage = cast.stage(game.round, game.winner)
        to_come = list(dropwhile(lambda round: round != game.round, record.playoff_rounds))[1:]
        self.next_stage = cast.stage(to_come[0], game.winner) if to_come else None
        self.wins_to_go, self.to_the_final = len(to_come), len(to_come) == 1
        self.season_over = record.champion is not None  # for the awards, and never for a recap
        self.home_won = game.winner == game.home
        self.chart_story = game.quick.story if game.quick else None
        self.winner, self.loser = cast.clubs[game.winner], cast.clubs[game.loser]
        self.home = game.winner == game.home and not self.final
        self.road = game.winner == game.visitor and not self.final
        self.overtimes, self.typed_overtimes = game.overtimes, game.typed_overtimes

        self.score = f"{max(game.score)}–{min(game.score)}" if game.score else None
        self.margin = max(game.score) - min(game.score) if game.score else None
        self.total = sum(game.score) if game.score else None
        self.deficit = -min(game.winners_leads)
        self.biggest_lead = max(game.winners_leads)
        self.lead_changes = game.lead_changes
        way = 1 if self.home_won else -1  # each gap is above 0 if the lower team won
        self.rank_gap = way * (game.ranks[HOME] - game.ranks[VISITOR])
        self.seed_gap = way * (game.seeds[HOME] - game.seeds[VISITOR]) if game.seeds else None
        self.record_gap = None
        if game.seeds:
            self.record_gap = cast.records[game.loser].wins - cast.records[game.winner].wins
        self.rivals = self.winner.division_name == self.loser.division_name
        self.underdog = game.favored == game.loser

        met = [old for old in earlier if {old.home, old.visitor} == {game.home, game.visitor}]
        self.meeting = len(met) + 1
        self.last_meeting = cast.stage(met[-1].round, game.winner) if met else None
        self.revenge = bool(met) and met[-1].winner == game.loser
        self.swept = bool(met) and all(old.winner == game.winner for old in met)

    def knows(self, fact: str) -> bool:
        return not self.typed or fact in _OF_A_SCORE

    @cached_property
    def plays(self) -> list[Topic]:
        with_notes = self.final or not self.cast.record.replayable
        return plays_of(self.cast, self.game, with_notes)

    @cached_property
    def scores(self) -> list[Topic]:
        return [play for play in self.plays if play.facts["score"]]

    @cached_property
    def won(self) -> Side:
        return Side(self, self.game.winner)

    @cached_property
    def lost(self) -> Side:
        return Side(self, self.game.loser)

    @property
    def touchdowns(self) -> int:
        return self.won.touchdowns + self.lost.touchdowns

    @property
    def safeties(self) -> int:
        return self.won.safeties + self.lost.safeties

    @property
    def punts(self) -> int:
        return self.won.punts + self.lost.punts

    @property
    def changes_the_field(self) -> bool:
        return bool((self.won.is_in and not self.won.was_in) or self.lost.dropped_out)

    @cached_property
    def angles(self) -> tuple[str, ...]:
        return angles_of("games", self)

    @cached_property
    def deed(self) -> Topic:
        """Return the entry whose `words` tell what the winner did."""
        if not (quick := self.game.quick):
            entries = [f"games.{angle}" for angle in self.angles]
        elif quick.story in chapter("diary"):
            entries = [f"diary.{quick.story}", "games.quick"]
        else:
            entries = ["games.quick"]
        return Topic(next(e for e in entries if any(usable_phrases(e, "words", self))), self)

    @cached_property
    def ladders(self) -> tuple[tuple[tuple[str, int], ...], ...]:
        """Return the ladder before the game's round, and after it."""
        record = self.cast.record
        round = record.round_numbered(self.game.round)
        assert round
        return record.ladder_after(round.round - 1), round.ladder

    @cached_property
    def seedings(self) -> list[dict[str, int]]:
        """Return each team's seed if the season ended before the game's round, and after it."""
        record = self.cast.record
        seedings = [
            seeds_on(record.league, [team for team, _ in ladder], record.schedule.seeds)
            for ladder in self.ladders
        ]
        return [
            {t: n for teams in seeds.values() for n, t in enumerate(teams, 1)} for seeds in seedings
        ]

    @cached_property
    def most_returns(self) -> int:
        return max(self.won.returns, self.lost.returns)

    @property
    def returns_decided(self) -> bool:
        """Say whether the winner needed its return touchdowns."""
        returns = [p for p in self.scores if p.facts.get("returned") and p.facts["by_winner"]]
        return sum(play.facts["score"].points for play in returns) >= (self.margin or 0)

    @cached_property
    def overtime_lead(self) -> Topic | None:
        """Return the score with which the loser led in overtime."""
        late = [play for play in self.scores if play.facts["period"] > QUARTERS]
        return next((play for play in reversed(late) if _lead(play) < 0), None)

    @cached_property
    def turnover_margin(self) -> int | None:
        if self.won.giveaways is None or self.lost.giveaways is None:
            return None
        return self.lost.giveaways - self.won.giveaways

    @cached_property
    def led_before_the_last(self) -> bool:
        visitor, home = self.game.updates[-2].score
        return home > visitor if self.game.winner == self.game.home else visitor > home

    @cached_property
    def decider(self) -> Topic:
        """Return the score that put the winner ahead for good."""
        level = [place for place, play in enumerate(self.scores) if _lead(play) <= 0]
        return self.scores[level[-1] + 1 if level else 0]

    @property
    def first_score(self) -> Topic:
        return self.scores[0]

    @cached_property
    def scored_first_for_good(self) -> bool:
        return self.decider is self.scores[0]

    @cached_property
    def equalizer(self) -> Topic | None:
        """Return the score that forced overtime."""
        regulation = [play for play in self.scores if play.facts["period"] <= QUARTERS]
        return regulation[-1] if self.overtimes and regulation else None

    @cached_property
    def low_point(self) -> Topic | None:
        """Return the last score that left the winner as far behind as it ever was."""
        lows = [play for play in self.scores if _lead(play) == -self.deficit]
        return lows[-1] if self.deficit else None

    @cached_property
    def reply(self) -> int:
        """Return how many points in a row the winner scored from its low point."""
        if not self.low_point:
            return 0
        return self._runs(self.scores[self.scores.index(self.low_point) + 1 :])[0][0]

    @property
    def reply_decided(self) -> bool:
        """Say whether the points in a row from its low point gave the winner the lead for good."""
        after = self.scores[self.scores.index(self.low_point) + 1 :] if self.low_point else []
        return self.decider in takewhile(lambda play: play.facts["by_winner"], after)

    @property
    def every_pick_scored(self) -> bool:
        return self.won.interception_returns == self.lost.interceptions

    @cached_property
    def run(self) -> int:
        """Return the most points that the winner scored in a row."""
        return max(points for points, by_winner in self._runs(self.scores) if by_winner)

    @cached_property
    def opening_run(self) -> int:
        points, by_winner = self._runs(self.scores)[0]
        return points if by_winner else 0

    def _runs(self, scores: list[Topic]) -> list[tuple[int, bool]]:
        runs = groupby(scores, lambda play: play.facts["by_winner"])
        return [(sum(play.facts["score"].points for play in run), whose) for whose, run in runs]

    @cached_property
    def _slide(self) -> tuple[Topic, Topic] | tuple[None, None]:
        """Return the two ends of the widest fall from a big lead to one score or less."""
        falls = [
            (high, low)
            for place, high in enumerate(self.scores)
            if _lead(high) >= BIG_LEAD
            for low in self.scores[place:]
            if _lead(low) <= ONE_SCORE
        ]
        return max(falls, key=lambda fall: _lead(fall[0]) - _lead(fall[1]), default=(None, None))

    @property
    def high_point(self) -> Topic | None:
        return self._slide[0]

    @property
    def closest(self) -> Topic | None:
        return self._slide[1]

    @cached_property
    def scare(self) -> bool:
        """Say whether the loser caught up after the big lead, or had the ball to do it with."""
        if not (self.high_point and self.closest):
            return False
        after = self.plays[self.plays.index(self.high_point) :]
        return _lead(self.closest) <= 0 or any(map(self._is_a_chance, after))

    def _is_a_chance(self, play: Topic) -> bool:
        """Say whether it was the loser's ball, with the game within one score."""
        facts = play.facts
        if facts["by_winner"]:
            return bool(facts.get("on_their_ball")) and 0 <= facts["lead_before"] <= ONE_SCORE
        return not facts.get("on_their_ball") and -ONE_SCORE <= facts["lead_before"] <= 0

    @cached_property
    def last_chance(self) -> Topic | None:
        """Return the loser's last possession within one score, from the fourth quarter on."""
        after = self.plays[self.plays.index(self.decider) + 1 :]
        late = [p for p in after if p.facts["period"] >= QUARTERS and self._is_a_chance(p)]
        return late[-1] if late else None

    @cached_property
    def needed(self) -> int | None:
        """Return how far behind the loser was at its last chance."""
        return abs(self.last_chance.facts["lead_before"]) if self.last_chance else None

    @cached_property
    def clincher(self) -> Topic | None:
        """Return the score that put the game beyond one score for good, before its last gasps."""
        near = [place for place, play in enumerate(self.scores) if _lead(play) <= ONE_SCORE]
        later = self.scores[near[-1] + 1 if near else 0 :]
        return later[0] if later and not later[0].facts["last_possession"] else None

    @cached_property
    def consolation(self) -> Topic | None:
        """Return the loser's last score, if it came too late and brought the margin within one."""
        last = self.scores[-1].facts
        too_late = not last["by_winner"] and last["behind_before"] > ONE_SCORE >= last["behind"]
        after = self.plays[self.plays.index(self.scores[-1]) + 1 :]
        hopeless = last["period"] >= QUARTERS and not any(map(self._is_a_chance, after))
        return self.scores[-1] if too_late and hopeless else None

    @cached_property
    def missed_two(self) -> Topic | None:
        """Return the loser's last score, if its try for two would have tied the game or won it."""
        last = self.scores[-1].facts
        return self.scores[-1] if last["missed_two"] and 0 < last["behind"] <= 2 else None

    @cached_property
    def gamble(self) -> Topic | None:
        """Return the winner's tying or winning score, if a coach's call that worked led to it."""
        for play in (self.decider, self.equalizer):
            facts = play.facts if play else {}
            needed_two = facts.get("made_two") and play is self.equalizer
            called = facts.get("went_for_it") or facts.get("after_onside") or needed_two
            if called and facts["by_winner"]:
                return play
        return None

    @cached_property
    def stand(self) -> Topic | None:
        """Return the last time that the loser was stopped at the goal line, in a close game."""
        stands = [
            play
            for play in self.plays
            if play.facts.get("goal_line") and play.facts["kind"] in ("downs", "no_score")
            if not play.facts["by_winner"] and play.facts["behind"] <= ONE_SCORE
        ]
        return stands[-1] if stands else None

    @cached_property
    def big_return(self) -> Topic | None:
        """Return the winner's return touchdown, if it had just one, with the game still open."""
        returns = [p for p in self.scores if p.facts.get("returned") and p.facts["by_winner"]]
        return (
            returns[0]
            if len(returns) == 1 and returns[0].facts["lead_before"] <= ONE_SCORE
            else None
        )

    def _after(self, period: int) -> dict[str, Any]:
        so_far = [play for play in self.scores if play.facts["period"] <= period]
        points = Counter[bool]()
        for play in so_far:
            points[play.facts["by_winner"]] += play.facts["score"].points
        won, lost = points[True], points[False]
        standing = f"{max(won, lost)}–{min(won, lost)}"
        since = (self.won.points or 0) - won, (self.lost.points or 0) - lost
        return {
            "lead": won - lost,
            "behind": max(lost - won, 0),
            "standing": standing if any(since) and won + lost else None,
            "since": f"{since[0]}–{since[1]}" if since[0] > since[1] else None,
            "gained": since[0] - since[1],
            "allowed": since[1],
        }

    @cached_property
    def half(self) -> Topic:
        """Return how it stood at halftime."""
        return Topic("words.half", self._after(_HALF), self._last_in(_HALF))

    @cached_property
    def three_quarters(self) -> Topic:
        return Topic("words.half", self._after(QUARTERS - 1), self._last_in(QUARTERS - 1))

    def _last_in(self, period: int) -> int:
        return sum(play.facts["period"] <= period for play in self.plays)

    @cached_property
    def least_late_lead(self) -> int:
        """Return the winner's smallest lead from the start of the fourth quarter."""
        late = [_lead(play) for play in self.scores if play.facts["period"] >= QUARTERS]
        return int(min([self.three_quarters.facts["lead"], *late]))
