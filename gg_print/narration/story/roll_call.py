"""Tells what the year held for each of one team's men."""

from collections import defaultdict
from collections.abc import Iterator

from gg_print.league.teams import COACH
from gg_print.narration.charts import POSITIONS
from gg_print.narration.story.model import Profile
from gg_print.narration.story.phrasebook import Man, Passage, Writer
from gg_print.narration.story.players import stars
from gg_print.narration.story.race import Year
from gg_print.text.words import sentence_case

_STARS = 5
_JOBS = {COACH: "coach", **POSITIONS}
_STARTERS = ("QB", "RB", "WR", "TE", "K")
_Note = tuple[
    str, Man, str, object
]  # a position, a man, and a part of the phrasebook with its facts


def roll_call(year: Year) -> tuple[Profile, ...]:
    """List the coaches and starters, and whoever else made the news or stood out in a game."""
    writer, lines = Writer(), defaultdict[tuple[str, str, str], list[str]](list)
    for position, man, part, facts in _notes(year):
        passage = Passage(writer, year.code, year.team)
        words = passage.say("yearbook.men", part, facts)
        if man.name:
            lines[position, sentence_case(_JOBS[position]), man.name] += filter(None, [words])
        elif words:
            lines[position, "", passage.say("yearbook.men", "nameless", {"man": man})].append(words)
    order = [COACH, *_STARTERS, *_JOBS]
    men = sorted(lines.items(), key=lambda each: order.index(each[0][0]))
    return tuple(Profile(job, name, " ".join(said)) for (_, job, name), said in men)


def _notes(year: Year) -> Iterator[_Note]:
    cast, code = year.cast, year.code
    in_doubt = year.whole_season and code in cast.record.ranking.shaky_qb
    yield COACH, year.first_coach, "hot_seat" if cast.began_on_the_hot_seat(code) else "", None
    for job in _STARTERS:
        man = cast.player(code, job, year.first_round)
        yield job, man, "in_doubt" if job == "QB" and in_doubt else "", None
    yield from _of_the_events(year)
    yield COACH, year.coach, "coached", year
    if not any(job == "QB" and part != "setter" for job, _, part, _ in _of_the_events(year)):
        yield "QB", year.qb, "started", year
    games = [game for game in (*year.games, *year.playoff_games) if game.game.box_scores]
    boxes = [box for game in games for box in game.game.box_scores if box.team == code]
    opponents = [game.loser if game.winner == year.team else game.winner for game in games]
    for star in stars(cast, boxes)[:_STARS]:
        facts = star._asdict() | {"opponent": None if games[1:] else opponents[0]}
        yield star.feats.facts["position"], star.man, "feats", facts


def _of_the_events(year: Year) -> Iterator[_Note]:
    for facts in (event.facts for event in year.events):
        for part in ("hurt", "setter"):
            if man := facts[part]:
                yield man.role, man, part, facts
        if facts["benched"]:
            yield "QB", facts["qb"], "benched", facts
        if facts["new_qb"] != facts["qb"]:
            yield "QB", facts["new_qb"], "took_over", facts
        if facts["job_at_stake"]:
            yield COACH, facts["coach"], facts["job_at_stake"], facts
        if facts["fired"]:
            yield COACH, facts["heir"], "took_over", facts
