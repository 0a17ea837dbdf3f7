"""Works out what happened on each possession of a game, and who did it."""

from collections.abc import Iterator
from typing import Any

from gg_print.charts.fields import QUARTERS
from gg_print.charts.snaps import Snap
from gg_print.expansions.commentary.fitted_snap import FAKES, RUNS, fitted_snap
from gg_print.narration.line_score import is_a_return
from gg_print.narration.story.cast import Cast
from gg_print.narration.story.phrasebook import Man, Topic
from gg_print.record.games import Game, Score, Update
from gg_print.record.stat_lines import SnapNote

LONG_GAIN, SHORT_GAIN, LONG_KICK, SHORT_KICK = 25, 9, 49, 33  # yards
_FIELD_GOAL = 3  # points
_NO_NOTE = SnapNote("")
# By what was run back: the kind of play, and who does it.
_RETURNS = {
    "interception": ("interception_return", "DB"),
    "fumble": ("fumble_return", "LB"),
    "muffed_kick": ("muff_return", "LB"),
    "kickoff": ("kickoff_return", "RET"),
    "punt": ("punt_return", "RET"),
    "blocked_punt": ("blocked_punt_return", "LB"),
    "blocked_field_goal": ("blocked_kick_return", "DB"),
    "missed_field_goal": ("missed_kick_return", "RET"),
    "fumbled_back": ("fumbled_back", "LB"),
    "other": ("other_return", "DB"),
}
_RUN_BACK_AFTER = {
    "touchdown": "kickoff",
    "field_goal": "kickoff",
    "interception": "interception",
    "fumble": "fumble",
    "punt": "punt",
    "missed_field_goal": "missed_field_goal",
}


def plays_of(cast: Cast, game: Game, with_notes: bool) -> list[Topic]:
    """List each score, and each possession that ended without one, in order.

    The notes are rolled when the season ends. Without them, a play has only what its row says.
    """
    return list(_Watcher(cast, game, with_notes).plays())


class _Watcher:
    def __init__(self, cast: Cast, game: Game, with_notes: bool) -> None:
        self.cast, self.game, self.with_notes = cast, game, with_notes
        self.teams = game.visitor, game.home
        self.points = dict.fromkeys(self.teams, 0)
        self.men = {
            (team, position): cast.player(team, position, game.round)
            for team in self.teams
            for position in ("QB", "K", "RET")
        }
        self.last_played = next((u for u in reversed(game.updates) if u.readings), None)
        self.count = 0

    def plays(self) -> Iterator[Topic]:
        for update in self.game.updates:
            if not update.readings:
                continue
            reading = update.readings[-1]
            snap = fitted_snap(reading.result, reading.snap)
            own = [score for score in update.scores if score.team == update.team]
            run_back = any(score.kind == "return_td" for score in update.scores)
            if not own and not (run_back and reading.result in _RUN_BACK_AFTER):
                yield self._play(update, None, self._stop(update, snap))
            for score in update.scores:
                yield self._play(update, score, self._score(update, score, snap))

    def _other(self, team: str) -> str:
        return self.teams[team == self.game.visitor]

    def _note(self, update: Update) -> SnapNote:
        return update.note if self.with_notes and update.note else _NO_NOTE

    def _play(self, update: Update, score: Score | None, facts: dict[str, Any]) -> Topic:
        """Add what every play has. Its `team` is the one that scored, or that failed to."""
        team = score.team if score else update.team
        other, points = self._other(team), self.points
        before = points[team] - points[other]
        points[team] += score.points if score else 0
        after = points[team] - points[other]
        high, low = sorted(points.values(), reverse=True)
        final = tuple(points.values()) == self.game.score
        calls = {choice.kind: choice for choice in update.choices if choice.team == team}
        two, onside = calls.get("two_point"), calls.get("onside")
        self.count += 1
        facts = {
            "team": self.cast.clubs[team],
            "other": self.cast.clubs[other],
            "qb": self.men[team, "QB"],
            "other_qb": self.men[other, "QB"],
            "kicker": self.men[team, "K"],
            "update": update,
            "score": score,
            "by_winner": team == self.game.winner,
            "period": update.period,
            "when": self._clock(update),
            "lead_before": before,
            "lead_after": after,
            "ahead": max(after, 0),
            "behind": max(-after, 0),
            "behind_before": max(-before, 0),
            "standing": None if final else f"{high}–{low}",
            "level": high if score and not after else None,
            "tie": f"{low}–{low}" if score and not before and low else None,
            "first_score": score and high + low == score.points,
            "own_first": score and points[team] == score.points,
            "last_score": final,
            "in_the_last_column": update.column == self.game.updates[-1].column,
            "last_possession": update.readings[-1].chart in ("chart_2", "miracle"),
            "last_play": update is self.last_played,
            "went_for_it": "go_for_it" in calls,
            "converted": "go_for_it" in calls and update.readings[-1].result != "downs",
            "made_two": two and two.worked,
            "missed_two": two and not two.worked,
            "kicked_onside": bool(onside),
            "recovered_onside": onside and onside.worked,
            "after_onside": update.extra,
        } | facts
        return Topic(f"plays.{facts['kind']}", facts, self.count)

    def _clock(self, update: Update) -> Topic:
        each = self.cast.record.schedule.updates_per_quarter
        possession = update.column % each * 2 + (update.team == self.game.home)
        third = (2 * possession + 1) * 3 // (4 * each)
        facts: dict[str, Any] = {"quarter": update.period, "third": third + 1}
        if update.period > QUARTERS:
            return Topic("words.in_overtime", {"number": update.period - QUARTERS})
        if update.readings[-1].chart != "chart_1" and update.readings[-1].chart != "rare_play":
            return Topic(f"words.{update.readings[-1].chart}", {"overtime": self.game.overtimes})
        facts["before_half"] = update.period == QUARTERS // 2 and possession == 2 * each - 1
        facts["opening"] = not update.column and not possession
        snap = update.readings[-1].snap
        facts["kickoff"] = not possession and snap and snap.return_of == "kickoff"
        return Topic("words.in_a_quarter", facts)

    def _stop(self, update: Update, snap: Snap) -> dict[str, Any]:
        result, note = update.readings[-1].result, self._note(update)
        other = self._other(update.team)
        facts = self._snap(update.team, note) | {"kind": result, "sacked": snap.sack}
        facts["goal_line"] = bool(snap.to_goal and snap.to_goal[-1] <= 5)
        facts["giveaway"] = result in ("interception", "fumble")
        facts["stopped"] = result in ("interception", "fumble", "downs", "punt")
        # The dice make some choices that no coach would, and a recap makes nothing of them.
        behind = self.points[other] - self.points[update.team]
        hopeless_kick = result == "missed_field_goal" and behind > _FIELD_GOAL
        facts["pointless"] = hopeless_kick or (result == "punt" and update.period > QUARTERS)
        facts["dropped"] = snap.dropped
        facts["gives_it_back"] = update.readings[-1].then == "miracle"
        facts["hail_mary"] = update.readings[-1].chart == "miracle" and snap.play == "long_pass"
        facts["muffed"] = result == "fumble" and snap.return_of
        facts["yards"] = note.kick_yards if result == "missed_field_goal" else note.return_yards
        if facts["giveaway"]:
            position = "DB" if result == "interception" else "LB"
            facts["defender"] = self.cast.defender(other, position, self.game.round, update.column)
        return facts

    def _score(self, update: Update, score: Score, snap: Snap) -> dict[str, Any]:
        note, result = self._note(update), update.readings[-1].result
        if score.kind == "return_td":
            muffed = result == "fumble" and snap.return_of
            taken = "muffed_kick" if muffed else _RUN_BACK_AFTER.get(result, "other")
            return self._return(update, score, taken, note.return_yards)
        if score.kind == "safety":
            return {"kind": "safety"}
        if score.kind == "field_goal":
            length = snap.kick if snap.kick or score.team != update.team else None
            return {
                "kind": "field_goal",
                "yards": note.kick_yards,
                "long": bool(length and length[0] >= LONG_KICK),
                "short": bool(snap.to_goal and not length)
                or bool(length and length[-1] <= SHORT_KICK),
            }
        if snap.return_of:
            return self._return(update, score, snap.return_of, note.return_yards)
        if note is not _NO_NOTE and is_a_return(update, score):  # a first record has no snap
            return self._return(update, score, "other", note.return_yards)
        return self._touchdown(score.team, snap, note)

    def _return(
        self, update: Update, score: Score, taken: str, yards: int | None
    ) -> dict[str, Any]:
        kind, position = _RETURNS[taken]
        man = self.cast.defender(score.team, position, self.game.round, update.column)
        return {
            "kind": kind,
            "touchdown": True,
            "returned": True,
            "takeaway": taken in ("interception", "fumble", "muffed_kick"),
            "on_their_ball": score.team != update.team and update.scores[0].team != update.team,
            "scorer": man,
            "carrier": self._snap(self._other(score.team), self._note(update))["carrier"],
            "yards": yards,
        }

    def _touchdown(self, team: str, snap: Snap, note: SnapNote) -> dict[str, Any]:
        play = snap.play or note.play
        kind = "touchdown"
        if play in FAKES:
            kind = str(play)
        elif play in RUNS:
            kind = "touchdown_run"
        elif play:
            kind = "trick_pass" if snap.passer else "touchdown_pass"
        facts = self._snap(team, note if note.player and note.score_yards else _NO_NOTE)
        span = snap.to_goal
        exact = span[0] if span and len(span) == 1 and not snap.penalty else None
        twist = self.cast.record.charts.auto_player.twists.get(snap.twist or "")
        by_the_qb = snap.by == "QB" or play == "scramble"
        return facts | {
            "kind": kind,
            "touchdown": True,
            "scorer": facts["carrier"] or (self.men[team, "QB"] if by_the_qb else None),
            "yards": note.score_yards or exact,
            "twist": twist.call if twist and not snap.penalty else None,
            "long": not snap.penalty and (span[0] >= LONG_GAIN if span else snap.breakaway),
            "short": bool(span and span[-1] <= SHORT_GAIN and not snap.penalty),
        }

    def _snap(self, team: str, note: SnapNote) -> dict[str, Any]:
        def man(player: str | None) -> Man | None:
            return self.cast.in_box_score(team, player) if player else None

        return {
            "carrier": man(note.player),
            "passer": man(note.passer),
            "sack_yards": note.sack_yards,
        }
