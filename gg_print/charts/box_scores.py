"""Models the box score method, and the auto-player's own figures."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from gg_print.charts.fields import Count, Figure
from gg_print.charts.players import Player
from gg_print.charts.sideline import Down, Face, GainRating, ReturnRating, open_ended_faults
from gg_print.charts.snaps import YardSpan
from gg_print.charts.tables import Bands, RankChart
from gg_print.files.fields import Model, Name, Story
from gg_print.files.validation import refusal

Amount = Annotated[int, Field(ge=0, le=99)]
Key = Literal["card", "last_receiver", "last_back"]
RatingName = Literal[
    "rushing", "goal_line", "receiving", "red_zone", "passing", "pass_blocking", "run_blocking"
]
PlayName = Literal["pass_td", "pass_fg", "rush_td", "rush_fg"]
Cards = Annotated[tuple[Figure, ...], Field(max_length=200)]
Weights = Annotated[tuple[Count, ...], Field(min_length=1)]


class Formula(Model):
    count_less: Amount
    divide_by: Count
    yards_less: Amount


class EveryGame(Model):
    passing: Formula
    rushing: Formula
    receiving: Formula


class KeyRule(Model):
    quarterback: Key | None = None
    ball_handler: Key | None = None
    lineman: Key | None = None


class KeyPlayers(Model):
    rushing: KeyRule
    goal_line: KeyRule
    receiving: KeyRule
    red_zone: KeyRule
    passing: KeyRule
    pass_blocking: KeyRule
    run_blocking: KeyRule


class RushShare(Model):
    touches: Amount = 0
    yards: Figure = 0


class PassShare(RushShare):
    completions: Amount = 0
    attempts: Amount = 0
    passing_yards: Figure = 0
    interception: bool = False

    @model_validator(mode="after")
    def _attempts_cover_the_throws(self) -> Self:
        if self.attempts < self.completions + self.interception:
            raise ValueError("Every completion or interception is an attempt. Raise `attempts`.")
        return self


class PassShares(Model):
    success: PassShare
    failure: PassShare


class RushShares(Model):
    success: RushShare
    failure: RushShare


class Shares(Model):
    pass_td: PassShares
    pass_fg: PassShares
    rush_td: RushShares
    rush_fg: RushShares


class CardRules(Model):
    td_rushes: Amount
    fg_rushes: Amount
    yards_per_rush: Amount
    pass_flips: Annotated[int, Field(ge=1, le=9)]


class Deck(Model):
    td: Cards
    fg: Cards

    @model_validator(mode="after")
    def _has_a_card(self) -> Self:
        if not (self.td or self.fg):
            raise ValueError("The deck is empty. List a bonus for each card.")
        return self


class BoxScores(Model):
    every_game: EveryGame
    incompletions: Amount
    key_players: KeyPlayers
    shares: Shares
    cards: CardRules
    deck: Deck
    dice: Bands[Annotated[tuple[Figure, ...], Field(min_length=11, max_length=11)]]
    punts_left_out: Amount

    @model_validator(mode="after")
    def _every_stat_has_a_row(self) -> Self:
        if faults := open_ended_faults(self.dice, "dice", 1):
            raise refusal(faults)
        return self


class LeastGain(Model):
    touches: Count
    rush: Amount
    catch: Amount


class Twist(Model):
    play: Literal["pass", "run"]
    call: Name
    finish: Story


class AutoPlayer(Model):
    players: Mapping[Name, Player]
    rank_bonus: RankChart[Figure]
    carries: Annotated[Mapping[Literal["QB", "RB", "WR", "TE"], Weights], Field(min_length=1)]
    catches: Annotated[Mapping[Literal["RB", "WR", "TE"], Weights], Field(min_length=1)]
    touchdown_downs: Annotated[tuple[Down, ...], Field(min_length=1)]
    to_go: Annotated[tuple[Count, ...], Field(min_length=1)]
    touchdown_from: YardSpan
    turnover_from: YardSpan
    long_score: YardSpan
    long_gain_rating: GainRating
    interception_return_rating: ReturnRating
    fumble_return_rating: ReturnRating
    injury_rating: Face
    defenses: Mapping[Name, Name]
    places: Mapping[Name, Name]
    least_gain: LeastGain
    drive_rush: Amount
    sack_chance: Amount
    twists: Mapping[Name, Twist]

    @model_validator(mode="after")
    def _fields_a_team(self) -> Self:
        listed = {player.position for player in self.players.values()}
        if missing := [name for name in ("QB", "RB", "WR", "TE") if name not in listed]:
            raise refusal([(("players",), f"Nobody plays {missing[0]}. Add a player who does.")])
        return self
