"""Adds sideline notes and box scores to each full game of a season."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal, cast

from gg_print.charts.fields import QUARTERS
from gg_print.charts.snaps import Snap
from gg_print.charts.source import Charts
from gg_print.charts.spotlight import Result
from gg_print.engine.absences import absences
from gg_print.expansions.box_scores.game_stats import GameStats
from gg_print.expansions.box_scores.lineup import Lineup
from gg_print.expansions.box_scores.rosters import injured_men, roster
from gg_print.expansions.commentary.fitted_snap import fitted_snap
from gg_print.expansions.commentary.snap_injuries import check_for_injury
from gg_print.expansions.commentary.snap_notes import TURNOVERS, Moment, SnapRoller
from gg_print.expansions.commentary.snap_text import snap_text
from gg_print.expansions.dice import SideDice
from gg_print.expansions.sideline.play_calling import QUARTER_SECONDS
from gg_print.expansions.sideline.yardage import sack_yards
from gg_print.record.games import Game, Reading, ScoreKind, Update
from gg_print.record.season import Round, SeasonRecord
from gg_print.record.stat_lines import SnapNote
from gg_print.setup import Setup

_NO_SNAP = Snap.model_construct()  # validating would build its schema at every start


def with_detail(record: SeasonRecord) -> SeasonRecord:
    setup, dice_for = record.setup, SideDice.derived(record.dice)
    games: list[Game] = []
    lasting: dict[tuple[str, str], int] = {}  # by team and man, the games that he has yet to miss
    for number, game in enumerate(record.games):
        if game.updates:
            game = game_with_detail(game, setup, dice_for(number), record.rounds, lasting)
        games.append(game)
        lasting = _lasting_after(game, lasting)
    return replace(record, games=tuple(games))


def _lasting_after(game: Game, before: dict[tuple[str, str], int]) -> dict[tuple[str, str], int]:
    left = {man: games - (man[0] in (game.visitor, game.home)) for man, games in before.items()}
    for update in game.updates:
        if update.note and (hurt := update.note.injury) and hurt.further_games:
            left[hurt.team, hurt.player] = hurt.further_games
    return {man: games for man, games in left.items() if games}


def game_with_detail(
    game: Game,
    setup: Setup,
    dice: SideDice,
    rounds: Sequence[Round] = (),
    lasting: Collection[tuple[str, str]] = (),
) -> Game:
    """Add the notes and box scores. The rounds, and injuries that last, say who misses the game."""
    lineups, injured = [], []
    for team in game.visitor, game.home:
        out = absences(setup.charts, rounds, team, game.round)
        players, still_hurt = roster(setup, team, out), [man for t, man in lasting if t == team]
        lineups.append(Lineup(team, players, setup.charts.auto_player, still_hurt))
        injured.append((*injured_men(setup, team, out), *(m for m in still_hurt if m in players)))
    watch = _Commentator(game, setup.charts, lineups, dice)
    updates = tuple([watch.noted(update) for update in game.updates])
    boxes = tuple(map(GameStats.box_score, watch.stats, injured))
    return replace(game, updates=updates, box_scores=boxes)


class _Commentator:
    """Follows one game, update by update."""

    def __init__(self, game: Game, charts: Charts, lineups: list[Lineup], dice: SideDice) -> None:
        self.charts, self.lineups, self.dice = charts, lineups, dice
        self.snaps = SnapRoller(self.charts, dice)
        self.teams = game.visitor, game.home
        self.stats = [GameStats(self.charts.box_scores, lineup, dice) for lineup in self.lineups]
        # The last update that is played in each period.
        self.last = {update.period: update for update in game.updates if update.readings}
        self.score, self.period = (0, 0), 1
        self.columns = charts.spotlight.updates_per_quarter

    def noted(self, update: Update) -> Update:
        if self.period != update.period and update.period in (QUARTERS // 2 + 1, QUARTERS + 1):
            for lineup in self.lineups:
                lineup.new_half()
        self.period = update.period
        if update.readings:
            update = self._with_note(update, self.teams.index(update.team))
        self.score = update.score
        return update

    def _with_note(self, update: Update, side: int) -> Update:
        play = update.readings[-1]
        snap = self._snap(play)
        before = self._before_going_for_it(update) if update.choices else _NO_SNAP
        if play.result == "downs" and not play.snap:
            snap = snap.model_copy(update={"to_go": self._left_to_go(before)})
        against = _scored_against(update) if update.scores else []
        moment = self._moment(update, side, snap, against)
        note = self.snaps.facts(moment)

        stats = self.stats[side]
        if note.offense:
            self.stats[self.teams.index(note.offense)].snap(note)
        if play.result == "touchdown" and snap.return_of:
            stats.return_touchdowns += 1
            self._charge_turnovers(snap, side, note)
        elif play.result == "safety":  # it was the other team's man who had the ball
            self.stats[1 - side].attempt(play.result, note)
        else:
            stats.attempt(play.result, note)
        if "return_td" in against:
            self.stats[1 - side].return_touchdowns += 1
        for _ in range(snap.sack + before.sack):
            stats.sack()

        note.injury = check_for_injury(self.charts, moment, note, self.dice)
        note.text = snap_text(note, moment, self.charts.auto_player)
        return update.but(note=note)

    def _snap(self, play: Reading) -> Snap:
        """Return a row's snap. An exception that ends the drive alike keeps the row's distance."""
        snap = fitted_snap(play.result, play.snap)
        if play.exception and play.chart == "chart_1" and play.row and not snap.to_go:
            plain = self.charts.chart_1[play.row]
            if plain.result == play.result:
                return snap.model_copy(update={"to_go": fitted_snap(play.result, plain.snap).to_go})
        return snap

    def _left_to_go(self, third_down: Snap) -> range | None:
        """Return the distance on 4th down, which a sack has made longer."""
        if not third_down.sack:
            return third_down.to_go
        to_go = self.dice.pick(third_down.to_go or self.charts.auto_player.to_go)
        to_go += sack_yards(self.charts.sideline, self.dice.roll())
        return range(to_go, to_go + 1)

    def _charge_turnovers(self, snap: Snap, side: int, note: SnapNote) -> None:
        """Charge those that the story of a return touchdown tells of, and its result does not."""
        if snap.return_of == "fumbled_back":
            self.stats[side].give_away("interception", note.passer)
            self.stats[1 - side].give_away("fumble", None)
        elif snap.return_of in TURNOVERS:
            self.stats[1 - side].give_away(snap.return_of, note.player)

    def _moment(self, update: Update, side: int, snap: Snap, against: list[ScoreKind]) -> Moment:
        result, run_back = update.readings[-1].result, "return_td" in against
        if snap.return_of in TURNOVERS:
            # The team that rolled scores on defense, so the snap was the other's.
            result, run_back, side = cast(Result, snap.return_of), True, 1 - side
            snap = fitted_snap(result, snap)
        elif result == "safety":
            side, run_back = 1 - side, False
        lead = self.score[side] - self.score[1 - side]
        offense, defense = self.lineups[side], self.lineups[1 - side]
        quarter, seconds = update.period, self._seconds_left(update)
        borrowed = offense.team != update.team
        answered, ends = "field_goal" in against and not borrowed, self._ends(update)
        return Moment(
            result,
            snap,
            offense,
            defense,
            lead,
            quarter,
            seconds,
            run_back,
            borrowed,
            answered,
            ends,
        )

    def _ends(self, update: Update) -> Literal["half", "game"] | None:
        if update is not self.last[update.period]:
            return None
        if update.period == max(self.last):
            return "game"
        return "half" if update.period in (QUARTERS // 2, QUARTERS) else None

    def _seconds_left(self, update: Update) -> int:
        """Share a quarter's clock evenly among its updates."""
        if update.readings[-1].chart == "miracle":
            return 0
        each = self.columns
        to_come = 2 * (each - update.column % each) - self.teams.index(update.team) - 1
        return QUARTER_SECONDS * (2 * to_come + 1) // (4 * each)

    def _before_going_for_it(self, update: Update) -> Snap:
        """Return the snap that would have led to a punt. Its sack and its distance stand."""
        first = update.readings[0]
        went = any(choice.kind == "go_for_it" for choice in update.choices)
        return self._snap(first) if went and first.result == "punt" else _NO_SNAP


def _scored_against(update: Update) -> list[ScoreKind]:
    """Go by the scores, since in sudden death a game can end before the row's return."""
    return [score.kind for score in update.scores if score.team != update.team]
