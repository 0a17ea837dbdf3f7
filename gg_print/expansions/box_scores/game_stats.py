"""Keeps a team's box score in a game: each update is an attempt (B6), and the story wins (B8)."""

from collections import defaultdict
from typing import Literal

from gg_print.charts.box_scores import BoxScores, PassShare, PlayName
from gg_print.charts.players import LINEMEN
from gg_print.charts.spotlight import Result
from gg_print.expansions.box_scores.lineup import Lineup
from gg_print.expansions.box_scores.tally import Tally, Totals, add_every_game, share_of, stat_lines
from gg_print.expansions.box_scores.variety import vary_by_dice
from gg_print.expansions.dice import SideDice
from gg_print.expansions.sideline.penalties import FIELD
from gg_print.record.stat_lines import OTHERS, BoxScore, SnapNote

Kind = Literal["pass", "run"]
_PLAYS: dict[tuple[Kind, bool], PlayName] = {
    ("pass", True): "pass_td",
    ("pass", False): "pass_fg",
    ("run", True): "rush_td",
    ("run", False): "rush_fg",
}
_LINE = 5  # men, any of whom may give up a sack


class GameStats:
    """Keeps the scoring plays apart from the method's figures until the game is over."""

    def __init__(self, method: BoxScores, lineup: Lineup, dice: SideDice) -> None:
        self.method, self.lineup, self.dice = method, lineup, dice
        self.tallies = defaultdict(
            lambda: Tally(None),
            {name: Tally(player.position) for name, player in lineup.players.items()},
        )
        self.quarterback = self.tallies[lineup.quarterback]
        self.drives = self.punts = self.return_touchdowns = 0
        self.drives_missed: list[str] = []  # a man's name, once for each
        # What the notes say, and the box score must therefore show.
        self.scores: list[SnapNote] = []
        self.noted_touches: defaultdict[tuple[str, Kind], int] = defaultdict(int)
        self.noted_misses = 0

    def sack(self) -> None:
        """Charge a sack, in the place of one of the method's incomplete passes."""
        self.quarterback.sacks += 1
        self.quarterback.incompletions -= 1
        linemen = [name for name, tally in self.tallies.items() if tally.position in LINEMEN]
        beaten = self.dice.pick(range(_LINE))
        if beaten < len(linemen) and linemen[beaten] not in self.lineup.sidelined:
            self.tallies[linemen[beaten]].sacks_allowed += 1

    def give_away(self, turnover: str, player: str | None) -> None:
        if turnover == "interception":
            self.quarterback.interceptions += 1
        else:
            self.tallies[player or OTHERS].fumbles += 1

    def snap(self, note: SnapNote) -> None:
        """Count the deciding snap of one of the team's drives."""
        self.drives += 1
        self.drives_missed += self.lineup.out
        if note.score_yards:
            self.scores.append(note)
        elif note.player and note.play:
            self.noted_touches[note.player, note.play] += 1
        elif note.passer and note.sack_yards is None and not note.penalty:
            self.noted_misses += 1

    def attempt(self, result: Result, note: SnapNote) -> None:
        """Credit the drive of an update of the team's own that was not a return touchdown."""
        if result in ("interception", "fumble"):
            self.give_away(result, note.player)
        if note.play is None:
            return
        no_attempt, figures = result in ("safety", "no_score"), self.lineup.figures
        if (
            not no_attempt
            and not note.score_yards
            and self.dice.pick(range(100)) < figures.sack_chance
        ):
            self.sack()
        self.punts += result == "punt"
        if no_attempt or (result == "punt" and self.punts <= self.method.punts_left_out):
            if note.player:
                self._touches(note.player, note.play).add(1, 0)
            return
        play = _PLAYS[note.play, result in ("touchdown", "interception")]
        share = share_of(self.method, play, result in ("touchdown", "field_goal"))
        drive = Totals(share.touches, share.yards)
        if note.score_yards:
            drive = _before_the_score(drive, note.score_yards)
        if note.play == "run":
            drive.yards = min(drive.yards, figures.drive_rush * drive.count)
        if note.player and drive.count and not note.score_yards:
            self._deal(drive, note.play, note.player)
        while drive.count:
            self._deal(drive, note.play, self._anybody(note.play))
        if isinstance(share, PassShare):
            self.quarterback.incompletions += share.attempts - share.completions

    def _anybody(self, kind: Kind) -> str:
        if kind == "run":
            return self.lineup.carrier(None, self.dice)
        return self.lineup.receiver(None, self.lineup.quarterback, self.dice)

    def _deal(self, drive: Totals, kind: Kind, name: str) -> None:
        """Hand a man one of a drive's touches, with its part of the yards."""
        yards = drive.yards // drive.count
        drive.count, drive.yards = drive.count - 1, drive.yards - yards
        self._touches(name, kind).add(1, yards)

    def _touches(self, name: str, kind: Kind) -> Totals:
        tally = self.tallies[name]
        return tally.receiving if kind == "pass" else tally.rushing

    def box_score(self, injured: tuple[str, ...]) -> BoxScore:
        for name, player in self.lineup.players.items():
            tally, missed = self.tallies[name], self.drives_missed.count(name)
            add_every_game(self.method, player, tally, 1 - missed / max(self.drives, 1))
            vary_by_dice(self.method, tally, self.dice)
            self._make_likely(tally.rushing, name, "run")
            self._make_likely(tally.receiving, name, "pass")
        self._match_catches_to_completions()
        for note in self.scores:
            assert note.player and note.play and note.score_yards
            self._touches(note.player, note.play).add(1, note.score_yards, 1)
            if note.passer:
                self.tallies[note.passer].passing.add(1, note.score_yards, 1)
        fewest = max(self.noted_misses, self.method.incompletions)
        self.quarterback.incompletions = max(self.quarterback.incompletions, fewest)
        self.tallies[OTHERS] = self.tallies.pop(OTHERS)  # comes last
        return BoxScore(self.lineup.team, stat_lines(self.tallies), self.return_touchdowns, injured)

    def _make_likely(self, totals: Totals, name: str, kind: Kind) -> None:
        """Give a man's touches that did not score a gain that they could have made (B8)."""
        totals.count = max(totals.count, self.noted_touches.get((name, kind), 0))
        if not totals.count:
            totals.yards = 0
            return
        least = self.lineup.figures.least_gain
        each = least.catch if kind == "pass" else least.rush
        if totals.count >= least.touches and totals.yards < each * totals.count:
            totals.yards = each * totals.count + self.dice.die() - 1
        totals.yards = min(max(totals.yards, 0), (FIELD - 2) * totals.count)

    def _match_catches_to_completions(self) -> None:
        """Make the two agree (B7). A completion that the quarterback gains is an attempt too."""
        passes, others = self.quarterback.passing, self._touches(OTHERS, "pass")
        caught = [tally.receiving for tally in self.tallies.values()]
        catches, yards = sum(t.count for t in caught), sum(t.yards for t in caught)
        others.add(passes.count - catches, passes.yards - yards)
        self._make_likely(others, OTHERS, "pass")
        passes.count, passes.yards = catches + others.count, yards + others.yards


def _before_the_score(drive: Totals, score_yards: int) -> Totals:
    """Return what a touchdown's share leaves for the rest of its drive: little, if it was long."""
    left = drive.yards - score_yards
    count = round(max(drive.count - 1, 0) * left / drive.yards) if left > 0 else 0
    return Totals(count, left if count else 0)
