"""Finds what made a season its own, for the top of its front page."""

from collections.abc import Iterator
from typing import NamedTuple

from gg_print.narration.sentences import beat, rank_histories, team_name
from gg_print.record.season import SeasonRecord
from gg_print.text.words import ordinal, sentence, some


class LeadStory(NamedTuple):
    weight: float  # about 1 for what happens once in ten seasons
    headline: str
    text: str


def lead_story(record: SeasonRecord) -> LeadStory:
    story = max(_stories(record), key=lambda story: story.weight)
    return story._replace(text=sentence(story.text))


def _stories(record: SeasonRecord) -> Iterator[LeadStory]:
    yield from _of_the_champion(record)
    yield from _of_the_final(record)
    yield from _of_the_ladder(record)


def _of_the_champion(record: SeasonRecord) -> Iterator[LeadStory]:
    team = record.games[-1].winner
    name, ranks = team_name(record, team), rank_histories(record)[team]
    teams, worst = len(record.ladder), max(ranks)
    when = f"after round {ranks.index(worst)}" if ranks.index(worst) else "on opening day"
    if worst > teams / 2:
        text = f"The title went to {name}, who stood {ordinal(worst)} of {teams} {when}"
        yield LeadStory(worst / teams * 1.3, f"From {ordinal(worst)} to the title", text)
    led = sum(rank == 1 for rank in ranks[1:])
    if led > 1:
        rounds = f"{led} of the {len(ranks) - 1} rounds"
        text = f"The title went to {name}, who held first place for {rounds}"
        headline = "The team to beat, all year" if 2 * led > len(ranks) else "A contender delivers"
        yield LeadStory(led / len(ranks) * 1.8, headline, text)
    away = sum(g.winner == g.visitor == team for g in record.games[:-1] if g.seeds)
    if away > 1:
        text = f"To reach the final, {name} won {some(away, 'game')} on the road"
        yield LeadStory(away * 0.36, "A title won the hard way", text)
    for change in (change for change in record.qb_changes if change.team == team):
        text = f"In round {change.round}, {name} changed quarterbacks, and went on to win it all"
        yield LeadStory(1.4, "A new quarterback, and a title", text)
    for firing in (f for f in record.firings if f.team == team and isinstance(f.round, int)):
        text = f"In round {firing.round}, {name} fired the coach, and went on to win it all"
        yield LeadStory(1.6, "A new coach, and a title", text)


def _of_the_final(record: SeasonRecord) -> Iterator[LeadStory]:
    final = record.games[-1]
    name, won = team_name(record, final.winner), beat(record, final)
    yield LeadStory(0, "The season in brief", f"The title went to {name}, who {won}")
    if not final.score:
        return
    hole, margin = -min(final.winners_leads), max(final.score) - min(final.score)
    if hole > 3:
        text = f"With the title at stake, {name} trailed by {hole} and {won}"
        yield LeadStory(hole / 11, "A comeback for the title", text)
    if final.overtimes:
        text = f"Four quarters could not settle the title, until {name} {won}"
        yield LeadStory(1.05, "A final that needed overtime", text)
    if margin > 14:
        text = f"The title was won by {margin} points, as {name} {won}"
        yield LeadStory(margin / 28, "A one-sided final", text)


def _of_the_ladder(record: SeasonRecord) -> Iterator[LeadStory]:
    teams, closing = len(record.ladder), [team for team, _ in record.ladder]
    first, favorite = closing[0], record.ranking.order[0]
    opened = record.ranking.order.index(first) + 1
    if opened > teams / 2:
        text = f"Ranked {ordinal(opened)} on opening day, {team_name(record, first)} closed first"
        yield LeadStory(opened / teams * 1.4, "Out of nowhere", text)
    if favorite not in {team for seeds in record.seeds.values() for team in seeds}:
        fell = closing.index(favorite) + 1
        text = (
            f"First on opening day, {team_name(record, favorite)} closed {ordinal(fell)} and "
            "watched the playoffs from home"
        )
        yield LeadStory(0.3 + fell / teams, "The favorite falls", text)
    if (gap := record.ladder[0][1] - record.ladder[1][1]) > 2:
        end = "won the title too" if first == record.champion else "still lost in the playoffs"
        text = f"At the close, {team_name(record, first)} led the ladder by {gap} points, and {end}"
        yield LeadStory(gap / 6, "A runaway at the top", text)
