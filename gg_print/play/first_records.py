"""Opens the first records, which hold neither their charts nor a log, and upgrades them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from gg_print.analysis.exact.coaches import coach_named
from gg_print.charts.league_shape import WRITTEN_FOR
from gg_print.engine.dice import Dice
from gg_print.engine.games import Fixture
from gg_print.engine.ladder import Ladder
from gg_print.engine.playoffs import play_bracket
from gg_print.engine.season import replay
from gg_print.files.validation import Fault
from gg_print.names import PLAYOFF_ROUNDS
from gg_print.play.older_records import filled_in
from gg_print.record.faults import TEAM_KEYS, named_values
from gg_print.record.games import Game, Move, Update
from gg_print.record.season import SeasonRecord, TeamNotes
from gg_print.setup.load import built_in


def upgraded(record: SeasonRecord) -> SeasonRecord:
    """Add what later records say outright. With its coach, its rolls are its log."""
    moves = _moves_by_game(record)
    games = [
        replace(
            game,
            moves=next(moves, ()),
            refused_rolls=game.pairing_rolls[: -2 if game.quick else -1],
            updates=tuple(replace(update, rolls=_rolls(update)) for update in game.updates),
        )
        for game in record.games
    ]
    seed, dice = record.made_with.seed, record.dice
    roll = Dice((), seed).roll
    seeded = () if seed is None else tuple(roll() for _ in dice)
    own = next(n for n in range(len(dice) + 1) if dice[n:] == seeded[: len(dice) - n])
    teams = {team: _notes(record, team) for team in record.league.by_code}
    made_with = replace(record.made_with, own_entries=((0, own),) if own else ())
    return replace(record, games=tuple(games), log=dice, made_with=made_with, teams=teams)


def replayed(record: SeasonRecord) -> SeasonRecord | None:
    """Add what only a replay tells, if it names no other charts than the built-in ones."""
    made = record.made_with
    if made.house_rules or made.charts:
        return None
    setup = built_in(record.league, record.ranking, record.rules)
    again = replay(setup, Dice(record.dice), coach_named(record.coach))
    if again.waiting or again.dice != record.dice:
        return None
    # Its log had no words, so the places of the player's own entries have moved.
    places = [place for place, entry in enumerate(again.log) if isinstance(entry, int)]
    own = tuple((0, [*places, len(again.log)][stop]) for _, stop in made.own_entries)
    return replace(
        filled_in(record, again),
        made_with=replace(made, own_entries=own),
        log=again.log,
        rolls_before=again.rolls_before,
        teams=again.teams,
        charts=again.charts,
        replayable=True,
    )


def _moves_by_game(record: SeasonRecord) -> Iterator[tuple[Move, ...]]:
    ladder = Ladder(dict(record.opening))
    for round in record.rounds:
        left = list(round.moves)
        for game in (game for game in record.games if game.round == round.round):
            due = (game.winner, "win"), (game.loser, "loss")
            own = [left.pop(0) for one in due if left and (left[0].team, left[0].cause) == one]
            for move in own:
                ladder.move(move.team, move.change)
            yield tuple(replace(move, rank=ladder.rank(move.team)) for move in own)
        ladder = Ladder(dict(round.ladder))


def _rolls(update: Update) -> tuple[int, ...]:
    first = [reading.roll for reading in update.readings[:1] if reading.roll]
    return (*first, *(choice.roll for choice in update.choices))


def _notes(record: SeasonRecord, team: str) -> TeamNotes:
    stories = [r.highlight for r in record.rounds if r.highlight and r.highlight.team == team]
    missed = [story.injury.position for story in stories if story.injury]
    men = [story.new_qb for story in stories if story.new_qb]
    fates = [story.coach for story in stories if story.coach]
    positions = dict.fromkeys([*missed, "QB"] if men else missed)
    return TeamNotes(tuple(positions), men[-1] if men else None, fates[-1:] == ["on_notice"])


def contradictions(record: SeasonRecord) -> Iterator[Fault]:
    """Yield where the record's facts disagree with one another."""
    if record.league.sizes != WRITTEN_FOR.sizes:
        yield ("charts",), "This is missing."
        return
    teams, plan = sorted(record.league.by_code), record.schedule
    if not plan.kinds or [(r.round, r.kind) for r in record.rounds] != [*enumerate(plan.kinds, 1)]:
        yield ("rounds",), f"These are not the {len(plan.kinds)} rounds of its schedule, in order."
        return
    ladders = [record.opening, *(round.ladder for round in record.rounds)]
    if any(sorted(team for team, _ in ladder) != teams for ladder in ladders):
        yield ("rounds",), "A ladder does not list each team of its league once."
        return
    if any((r.highlight is None) == (r.kind == "highlight") for r in record.rounds):
        yield ("rounds",), "A highlight round has a highlight, and no other round has."
    games = {"highlight": 0, "spotlight": 1, "winners_losers": plan.games_per_round}
    due = [round.round for round in record.rounds for _ in range(games[round.kind])]
    if [game.round for game in record.games if game.round not in PLAYOFF_ROUNDS] != due:
        yield ("games",), "These are not the games of its schedule, in order."
    for place, game in enumerate(record.games):
        if message := _game_fault(game):
            yield ("games", place), message
    yield from _bracket_faults(record)


def _game_fault(game: Game) -> str | None:
    teams = game.visitor, game.home
    if len({value for _, name, value in named_values(game) if name in TEAM_KEYS}) != 2:
        return "A game is between two teams, and names no third."
    if len({game.quick is not None, game.score is None, not game.updates}) > 1:
        return "A game has a score and updates, or else only a quick result."
    if game.box_scores and tuple(box.team for box in game.box_scores) != teams:
        return "Its box scores are not the visitor's and the home team's."
    if game.score is None:
        return None
    if game.score[0] == game.score[1] or game.winner != teams[game.score[1] > game.score[0]]:
        return "Its winner does not have the higher score."
    places = [(1, 0), *((update.period, update.column) for update in game.updates)]
    if any({b[0] - a[0], b[1] - a[1]} - {0, 1} for a, b in pairwise(places)):
        return "Its updates are not all there, in order."
    scores = [score for update in game.updates if update.readings for score in update.scores]
    totals = tuple(sum(score.points for score in scores if score.team == team) for team in teams)
    return None if game.score == totals == game.updates[-1].score else "Its updates do not add up."


def _bracket_faults(record: SeasonRecord) -> Iterator[Fault]:
    seeds = {name: record.seeds.get(name, ()) for name in record.league.conferences}
    for name, seeded in seeds.items():
        members = {team.code for team in record.league.teams if team.conference == name}
        if not 4 < len(seeded) == len(members.intersection(seeded)) == record.schedule.seeds <= 8:
            yield ("seeds", name), "These are not different teams of that conference."
            return
    games = [game for game in record.games if game.round in PLAYOFF_ROUNDS]
    winners, due = (game.winner for game in games), []

    def winner(fixture: Fixture) -> str:
        due.append(fixture)
        return fixture.visitor if next(winners, None) == fixture.visitor else fixture.home

    champion = play_bracket(seeds, [team for team, _ in record.ladder], winner)
    if due != [Fixture(game.round, game.visitor, game.home, (), game.seeds) for game in games]:
        yield ("games",), "The playoff games do not follow from the seeds and the winners."
    elif record.champion != champion:
        yield ("champion",), "This is not the winner of the final."
