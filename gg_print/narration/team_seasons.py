"""Tells each team's season in a few lines. The team is the unspoken subject of each sentence."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gg_print.engine.absences import coach_name, player_name
from gg_print.narration.coaches import coach
from gg_print.narration.sentences import beat, rank_histories, score_text, team_name
from gg_print.record.games import Game
from gg_print.record.season import AFTER_SEASON, SeasonRecord
from gg_print.text.words import counted, listed, ordinal, sentence, sentence_case, times

_WORTH_TELLING = 3  # ranks beyond both the opening and the closing one


class TeamSeason(NamedTuple):
    team: str
    path: str  # on the ladder, in its games and in the playoffs
    stories: list[tuple[int, str]]  # by round
    men: str  # its quarterbacks and coaches


def team_seasons(record: SeasonRecord) -> list[TeamSeason]:
    """Go down the ladder."""
    ranks = rank_histories(record)
    return [
        TeamSeason(
            team,
            " ".join(map(sentence, [_path(record, team, ranks[team]), *_games(record, team)])),
            [
                (round.round, sentence(round.highlight.story))
                for round in record.rounds
                if round.highlight and round.highlight.team == team
            ],
            " ".join(map(sentence, _men(record, team))),
        )
        for team, _ in record.ladder
    ]


def _path(record: SeasonRecord, team: str, ranks: list[int]) -> str:
    order = [code for code, _ in record.ladder]
    ends = opened, closed = ranks[0], order.index(team) + 1
    turns = {}
    if min(ends) - min(ranks) >= _WORTH_TELLING:
        turns[ranks.index(min(ranks))] = f"peaked at {ordinal(min(ranks))}"
    if max(ranks) - max(ends) >= _WORTH_TELLING:
        turns[ranks.index(max(ranks))] = f"sank to {ordinal(max(ranks))}"
    now = f"{'closed' if record.seeds else 'reached today'} {ordinal(closed)}"
    return listed(
        [
            f"Opened {ordinal(opened)}",
            *(f"{turns[round]} in round {round}" for round in sorted(turns)),
            f"{now}, with {counted(dict(record.ladder)[team], 'point')}",
        ]
    )


def _games(record: SeasonRecord, team: str) -> Iterator[str]:
    played = [game for game in record.games if team in (game.visitor, game.home)]
    beaten = [g.loser for g in played if not g.seeds and g.winner == team]
    victors = [g.winner for g in played if not g.seeds and g.loser == team]
    results = {"beat": beaten, "lost to": victors}
    if told := [f"{verb} {_opponents(record, codes)}" for verb, codes in results.items() if codes]:
        yield sentence_case("; ".join(told))
    seeds = record.seeds.get(record.league.by_code[team].conference, ())
    if team in seeds:
        run = [_playoff_game(record, game, team) for game in played if game.seeds]
        seed = f"a No. {seeds.index(team) + 1} seed"
        yield f"As {seed}, {listed(run)}" if run else f"Entered the playoffs as {seed}"


def _opponents(record: SeasonRecord, codes: list[str]) -> str:
    return listed(
        team_name(record, code) + (f" {times(count)}" if count > 1 else "")
        for code, count in Counter(codes).items()
    )


def _playoff_game(record: SeasonRecord, game: Game, team: str) -> str:
    if game.winner == team:
        return beat(record, game) + (" for the title" if game.round == "final" else "")
    lost = f"lost {score_text(game)}".strip()
    stage = re.sub("^a ", "the ", record.league.stage(game.round))
    return f"{lost} to {team_name(record, game.winner)} in {stage}"


def _men(record: SeasonRecord, team: str) -> Iterator[str]:
    if starter := player_name(record, team, "QB", 1):
        yield f"{starter} opened the season at quarterback"
    changes = [
        f"{player_name(record, team, 'QB', round.round + 1) or f'the {story.new_qb}'} "
        f"took over in round {round.round}"
        for round in record.rounds
        if (story := round.highlight) and story.team == team and story.new_qb
    ]
    if changes:
        yield f"Under center, {listed(changes)}"
    firings = [firing.round for firing in record.firings if firing.team == team]
    for round in firings:
        name = coach_name(record, team, round)
        when = "after the season" if round == AFTER_SEASON else f"in round {round}"
        yield f"{name or sentence_case(coach(record, team, round))} was fired {when}"
    if not firings and (name := coach_name(record, team)):
        yield f"The coach was {name}"
