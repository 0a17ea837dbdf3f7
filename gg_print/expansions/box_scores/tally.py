"""Keeps a player's running totals, as his row of the worksheet does."""

from dataclasses import dataclass

from gg_print.charts.box_scores import BoxScores, Formula, PassShare, PlayName, RushShare
from gg_print.charts.players import BACKS, RECEIVERS, Player
from gg_print.expansions.box_scores.passer_rating import passer_rating
from gg_print.record.stat_lines import Passing, Receiving, Rushing, StatLine


@dataclass(slots=True)
class Totals:
    """Counts completions, rushes or catches, with their yards and touchdowns."""

    count: int = 0
    yards: int = 0
    touchdowns: int = 0

    def add(self, count: int, yards: int, touchdowns: int = 0) -> None:
        self.count += count
        self.yards += yards
        self.touchdowns += touchdowns

    def check(self) -> None:
        """Allow no touchdown or yard without a touch (step 4, B1)."""
        self.count = max(self.count, self.touchdowns, 0)
        if not self.count:
            self.yards = 0


class Tally:
    def __init__(self, position: str | None) -> None:
        self.position = position
        self.passing, self.rushing, self.receiving = Totals(), Totals(), Totals()
        self.incompletions = 0  # interceptions among them
        self.interceptions = self.sacks = self.fumbles = self.sacks_allowed = 0

    @property
    def totals(self) -> tuple[Totals, Totals, Totals]:
        return self.passing, self.rushing, self.receiving

    def copy(self) -> "Tally":
        twin = Tally(self.position)
        vars(twin).update(vars(self))
        twin.passing, twin.rushing, twin.receiving = (
            Totals(each.count, each.yards, each.touchdowns) for each in self.totals
        )
        return twin

    def check(self) -> None:
        for totals in self.totals:
            totals.check()


def add_every_game(method: BoxScores, player: Player, tally: Tally, part: float = 1) -> Tally:
    """Give a player what he gets in every game (step 1), or in the part of it that he played."""
    position, formulas = player.position, method.every_game
    if position == "QB" and player.passing is not None:
        _add_by_formula(tally.passing, formulas.passing, player.passing, part)
        tally.incompletions += method.incompletions
    if (position == "QB" or position in BACKS) and player.rushing is not None:
        _add_by_formula(tally.rushing, formulas.rushing, player.rushing, part)
    if (position in RECEIVERS or position in BACKS) and player.receiving is not None:
        _add_by_formula(tally.receiving, formulas.receiving, player.receiving, part)
    return tally


def opening_tally(method: BoxScores, player: Player) -> Tally:
    return add_every_game(method, player, Tally(player.position))


def _add_by_formula(totals: Totals, formula: Formula, rating: int, part: float) -> None:
    count = max(rating - formula.count_less, 0) // formula.divide_by
    totals.add(int(count * part), int((rating - formula.yards_less) * part))


def share_of(method: BoxScores, play: PlayName, success: bool) -> RushShare:
    share: RushShare = getattr(getattr(method.shares, play), "success" if success else "failure")
    return share


def add_share(
    method: BoxScores, play: PlayName, success: bool, passer: Tally | None, key: Tally | None
) -> None:
    """Add an attempt's share (step 2). With no key player, nobody gets his part (B2)."""
    share = share_of(method, play, success)
    touchdowns = int(success and play.endswith("td"))
    if isinstance(share, PassShare) and passer:
        passer.passing.add(share.completions, share.passing_yards, touchdowns)
        passer.incompletions += share.attempts - share.completions
        passer.interceptions += share.interception
    if key:
        touches = key.receiving if play.startswith("pass") else key.rushing
        touches.add(share.touches, share.yards, touchdowns)


def stat_lines(tallies: dict[str, Tally]) -> tuple[StatLine, ...]:
    """Return a line for each player who has anything to show."""
    lines = [_line(name, tally) for name, tally in tallies.items()]
    return tuple(
        [x for x in lines if x.passing or x.rushing or x.receiving or x.fumbles or x.sacks_allowed]
    )


def _line(name: str, tally: Tally) -> StatLine:
    rushes, catches = tally.rushing, tally.receiving
    return StatLine(
        name,
        tally.position,
        _passing(tally),
        Rushing(rushes.count, rushes.yards, rushes.touchdowns) if rushes.count else None,
        Receiving(catches.count, catches.yards, catches.touchdowns) if catches.count else None,
        tally.fumbles,
        tally.sacks_allowed,
    )


def _passing(tally: Tally) -> Passing | None:
    passes = tally.passing
    if not (attempts := passes.count + tally.incompletions) and not tally.sacks:
        return None
    figures = passes.count, attempts, passes.yards, passes.touchdowns, tally.interceptions
    return Passing(*figures, tally.sacks, passer_rating(*figures))
