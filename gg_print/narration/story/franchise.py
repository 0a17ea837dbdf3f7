"""Tells one franchise's history: its front page, and how each of its years ended."""

from collections.abc import Iterator

from gg_print.analysis.history import History, Stretch
from gg_print.narration.story.history import (
    Facts,
    Front,
    articles_of,
    length,
    moves_of,
    of_a_meeting,
    of_a_stretch,
    of_a_year,
    only,
    paragraph,
)
from gg_print.narration.story.phrasebook import Passage, Writer, angles_of

ANY = "franchise.any"


def front_of_a_franchise(franchise: Stretch, history: History) -> Front:
    writer, years = Writer(), franchise.years
    others = [each.titles for each in history.franchises if each is not franchise]
    facts = of_a_stretch(franchise, history) | {"most": franchise.titles > max(others)}
    facts["since"] = franchise.titles and years[-1].number - facts["last_title"]
    angle = f"franchise.{angles_of('franchise', facts)[0]}"
    moves = [("move", move | {"number": n}) for n, move in moves_of(franchise, history)]
    high = max(
        years, key=lambda year: (year.wins / (year.wins + year.losses), year.title, year.points)
    )
    low = max(years, key=lambda year: (year.losses / (year.wins + year.losses), -year.points))
    parts: list[tuple[str, Facts | None]] = [
        ("best", of_a_year(high)),
        ("worst", of_a_year(low) if low.wins < high.wins else None),
    ]
    trips = sum(year.playoffs for year in years)
    streaks = [run for run in franchise.streaks() if run.seasons < trips]  # or it is told already
    for part, runs in (("streak", streaks), ("drought", franchise.droughts())):
        parts.append((part, (run := only(runs, length)) and of_a_stretch(run, history)))
    lead = [
        paragraph(writer, angle, [("lead", facts), ("more", facts)]),
        paragraph(writer, ANY, [("record", facts), *moves[-4:]]),
        paragraph(writer, ANY, parts if years[1:] else []),
    ]
    headline = Passage(writer, franchise.team.code).headline([angle], facts)
    return Front(franchise.team, headline, [*filter(None, lead)], articles_of(history, [franchise]))


def year_notes(franchise: Stretch, history: History) -> Iterator[str]:
    writer, moves = Writer(), dict(moves_of(franchise, history))
    last_games = {
        year.number: meeting
        for meeting in history.meetings
        for year in (meeting.winner, meeting.loser)
        if history.franchise_of(year) is franchise
    }
    for year in franchise.years:
        facts, game = of_a_year(year), last_games.get(year.number)
        ending = game and of_a_meeting(game) | {"title": year.title}
        parts = [("ending", ending), ("fired", facts), ("mvp", facts)]
        yield paragraph(writer, ANY, [("moved", moves.get(year.number)), *parts])
