"""Works out the facts of a team's season, as far as it has come."""

from functools import cached_property
from typing import Any

from gg_print.analysis.won_lost import WonLost
from gg_print.narration.story.cast import Cast
from gg_print.narration.story.game_facts import GameFacts, division_led
from gg_print.narration.story.phrasebook import (
    Facts,
    Topic,
    angles_of,
    chapter,
    phrases,
    usable_phrases,
)
from gg_print.narration.story.players import Star, stars
from gg_print.record.season import AFTER_SEASON, Highlight, Round, SeasonRecord
from gg_print.text.words import listed, sentence

_MEN = {
    "qb": "QB", "rb": "RB", "wr": "WR", "te": "TE", "ol": "OL", "dl": "DL", "lb": "LB", "db": "DB",
    "kicker": "K", "returner": "RET",
}  # fmt: skip
_FIFTHS = 5
_BIG_NEWS = 3  # a change of men or a record counts as so many points on the ladder
# A start from a ladder leaves the first unknown, and the second too unless a ranking was given.
_OF_EVERY_ROUND = {
    "best", "worst", "best_when", "worst_when", "best_share", "worst_share", "peak_share",
    "dip_share", "rounds_on_top", "top_share", "shaky_qb",
}  # fmt: skip
_OF_OPENING_DAY = ("opened", "opened_share", "climb", "fall", "climb_share", "fall_share")


class TeamFacts(Facts):
    """Holds a team's facts. A `share` is of the ladder's length, in hundredths."""

    def __init__(
        self,
        cast: Cast,
        code: str,
        ranks: list[int],
        games: list[GameFacts],
        won_lost: WonLost | None,
    ) -> None:
        self.cast, self.code, self.ranks = cast, code, ranks
        record = cast.record
        self.team = record.league.by_code[code]
        self.teams = len(record.ladder)
        self.begun, self.closed = bool(record.rounds_done), bool(record.seeds)
        self.over = record.champion is not None

        order = [team for team, _ in record.ladder]
        self.opened, self.rank = record.ranking.order.index(code) + 1, order.index(code) + 1
        self.whole_season = not record.after_round
        self.ranked = not record.start or record.start.knows_opening_rank(code)
        if record.start and self.whole_season:  # that ladder is the opening one
            self.opened, self.ranked = ranks[0], True
        self.climb, self.fall = max(self.opened - self.rank, 0), max(self.rank - self.opened, 0)
        self.best, self.worst = min(ranks), max(ranks)
        self.best_when = self.when(ranks.index(self.best), exactly=True)
        self.worst_when = self.when(ranks.index(self.worst), exactly=True)
        self.climb_share, self.fall_share = self._share(self.climb), self._share(self.fall)
        self.rank_share, self.worst_share = self._share(self.rank), self._share(self.worst)
        self.peak_share = self._share(min(self.opened, self.rank) - self.best)
        self.dip_share = self._share(self.worst - max(self.opened, self.rank))
        self.opened_share, self.best_share = self._share(self.opened), self._share(self.best)
        self.last = self.rank == self.teams
        self.rounds, self.rounds_on_top = record.rounds_done, ranks[1:].count(1)
        self.top_share = 100 * self.rounds_on_top // max(self.rounds, 1)
        points = [points for _, points in record.ladder]
        self.points_clear = points[0] - points[1] if self.rank == 1 else None

        # Where it stood when the season was taken up, if rounds have been played since.
        self.joined = ranks[0] if record.after_round and record.rounds else None
        self.joined_when = self.when(record.after_round, exactly=True)
        self.joined_record = _given_record(record, code)
        self.since_share = self._share(abs(self.joined - self.rank)) if self.joined else None
        self.rose = self.joined and self.rank < self.joined
        self.moved = abs((self.opened if self.ranked else ranks[0]) - self.rank)

        self.record = f"{won_lost.wins}–{won_lost.losses}" if won_lost else None
        self.wins = won_lost.wins if won_lost else None
        self.over_even = won_lost.wins - won_lost.losses if won_lost else None

        seeds = record.waiting.seeds if record.waiting else record.seeds
        field = seeds[self.team.conference]
        self.seed = field.index(code) + 1 if code in field else None
        self.division = division_led(record.league, code, self.seed)
        self.wild_card = (
            self.seed and self.seed > len(record.league.conferences[self.team.conference]) > 1
        )
        self.conference = self.team.conference if len(seeds) > 1 else None
        outside = [
            team
            for team in order
            if record.league.by_code[team].conference == self.team.conference and team not in field
        ]
        self.first_out = outside[:1] == [code]

        own = [game for game in games if code in (game.game.visitor, game.game.home)]
        self.games = [game for game in own if not game.playoff]
        self.playoff_games = [game for game in own if game.playoff]
        won = [game for game in self.playoff_games if game.game.winner == code]
        self.playoff_wins, self.road_wins = len(won), sum(game.road for game in won)
        self.beaten = listed(game.loser.in_a_sentence for game in won)
        self.top_seeds_beaten = sum(
            game.game.seeds[game.loser.code == game.game.home] == 1
            for game in won
            if game.game.seeds
        )
        self.better_seeds_beaten = sum((game.seed_gap or 0) > 0 for game in won)
        self.exit = next((game for game in self.playoff_games if game not in won), None)
        self.final = next((game for game in self.playoff_games if game.final), None)
        self.champion = record.champion == code
        self.bye = bool(own) and self.seed and self._first_round() != record.playoff_rounds[0]
        margins = [game.margin for game in won]
        self.least_playoff_margin = min(filter(None, margins), default=None)
        self.most_playoff_margin = max(filter(None, margins), default=None)

        self.alive = sum(map(len, record.seeds.values())) - sum(game.playoff for game in games)

        self.coach, self.qb = cast.coach(code), cast.player(code, "QB")
        firings = [firing for firing in record.firings if firing.team == code]
        self.fired_after = any(firing.round == AFTER_SEASON for firing in firings)
        self.fired_during = any(firing.round != AFTER_SEASON for firing in firings)
        self.backup = cast.is_backup(code, None)
        self.hot_seat = cast.began_on_the_hot_seat(code) and not firings
        self.shaky_qb = code in record.ranking.shaky_qb and not self.backup

    def knows(self, fact: str) -> bool:
        if fact in _OF_OPENING_DAY:
            return self.ranked
        return self.whole_season or fact not in _OF_EVERY_ROUND

    def _share(self, places: int) -> int:
        return 100 * places // self.teams

    def _first_round(self) -> int | str | None:
        rounds = self.cast.record.playoff_rounds
        return self.playoff_games[0].game.round if self.playoff_games else rounds[0]

    def when(self, round: int, exactly: bool = False) -> Topic:
        fifth = -(-_FIFTHS * round // len(self.cast.record.schedule.kinds))
        return Topic("words.round", {"number": round, "fifth": None if exactly else fifth})

    @cached_property
    def angles(self) -> tuple[str, ...]:
        return angles_of("teams", self)

    @cached_property
    def events(self) -> list[Topic]:
        """List what the diary says of the team, in order."""
        return [
            self._event(round, round.highlight)
            for round in self.cast.record.rounds_so_far
            if round.highlight and round.highlight.team == self.code
        ]

    def biggest_events(self, most: int) -> list[Topic]:
        """Return those that mattered most, in order."""
        chosen: list[Topic] = []
        for event in sorted(self.events, key=lambda event: -event.facts["weight"]):
            is_new = all(event.facts["event"] != other.facts["event"] for other in chosen)
            if len(chosen) < most and (is_new or consequences(event)):
                chosen.append(event)
        return [event for event in self.events if event in chosen]

    def why(self, of_the_mvp: bool) -> list[Topic]:
        """Return the event that best explains where the team's season went."""
        if of_the_mvp and self.mvp:
            return [self.mvp]
        way = "good" if self.seed or (self.climb if self.ranked else self.rose) else "bad"
        fitting = [event for event in self.events if event.facts[way] or event.facts["fired"]]
        heaviest = sorted(fitting, key=lambda event: event.facts["weight"])[-1:]
        return [event for event in heaviest if event.facts["weight"] > 1 or not self.seed]

    @cached_property
    def mvp(self) -> Topic | None:
        """Return the event in which one of the team's men won the award, and kept it."""
        return next((event for event in self.events if event.facts["mvp"]), None)

    @cached_property
    def star(self) -> Star | None:
        """Return its best player in the playoffs, if they were all rolled."""
        boxes = [game.game.box_scores for game in self.playoff_games]
        own = [box for both in boxes for box in both if box.team == self.code]
        return next(iter(stars(self.cast, own)), None) if all(boxes) else None

    @cached_property
    def best_game(self) -> GameFacts | None:
        """Return its most telling game before the playoffs: a full one, or its best win."""

        def worth(game: GameFacts) -> tuple[bool, bool, int]:
            won = game.game.winner == self.code
            opponent = game.game.ranks[self.code == game.game.visitor]
            return bool(game.score), won, -opponent if won else opponent

        return max(self.games, key=worth, default=None)

    def _event(self, round: Round, story: Highlight) -> Topic:
        cast, code, number = self.cast, self.code, round.round
        record = cast.record
        facts: dict[str, Any] = {name: cast.player(code, job, number) for name, job in _MEN.items()}
        change = sum(move.change for move in round.moves if move.team == code)
        rank = [team for team, _ in round.ladder].index(code) + 1
        injury, check = story.injury, story.record
        new_qb = cast.player(code, "QB", number + 1)
        setter = check and check.player and cast.player(code, check.player, number)
        facts |= {
            "team": self.team,
            "coach": cast.coach(code, number),
            "opponent": story.opponent and record.league.by_code[story.opponent],
            "round": number,
            "event": story.event,
            "when": self.when(number),
            "good": change > 0,
            "bad": change < 0,
            "from_rank": story.rank,
            "to_rank": rank,
            "rose": rank < story.rank,
            "fell": rank > story.rank,
            "moved_share": self._share(abs(rank - story.rank)),
            "hurt": injury and cast.player(code, injury.position, number),
            "out_for": injury and injury.out_for,
            "benched": bool(story.new_qb) and cast.changes_quarterback(code, number),
            "new_qb": new_qb,
            "job_at_stake": story.coach,
            "record_check": check,
            "fired": story.coach == "fired",
            "on_notice": story.coach == "on_notice",
            "heir": cast.coach(code, number + 1),
            "setter": setter,
            "mvp": number == cast.mvp_round,
        }
        news = (facts["benched"], facts["fired"], facts["out_for"], setter, facts["mvp"])
        words = record.charts.events[story.event].story if record.replayable else story.story
        facts |= _told("story", words, story.story, facts)
        facts |= _told("record", check.story, check.story, facts) if check else {}
        retold = phrases(facts["story"].entry, "words") if facts["story"] else ()
        men = (facts[blank] for phrase in retold for blank in phrase.blanks)
        facts["about_him"] = injury and facts["hurt"] in men  # so "He" can follow the story
        reworded = bool(facts["story_quoted"])  # the user's own story is one that he wants told
        facts["weight"] = abs(change) + _BIG_NEWS * (sum(map(bool, news)) + reworded)
        return Topic("teams.event", facts, number)


def consequences(event: Topic) -> list[str]:
    """List the parts of the phrasebook's entry that tell what came of an event."""
    parts = ("hurt", "benched", "job_at_stake", "record_check")
    return [part for part in parts if event.facts[part]]


def _given_record(record: SeasonRecord, team: str) -> str | None:
    given = record.start.won_lost.get(team) if record.start and record.after_round else None
    return given and "–".join(map(str, given if given[2] else given[:2]))


def _told(name: str, key: str, story: str, facts: dict[str, Any]) -> dict[str, Any]:
    """Retell a chart's story if the phrasebook has those very words, and otherwise quote it."""
    if key in chapter("diary") and any(usable_phrases(f"diary.{key}", "words", facts)):
        return {name: Topic(f"diary.{key}", facts), f"{name}_quoted": None}
    return {name: None, f"{name}_quoted": sentence(story)}
