"""Tells a dynasty's history: its front page, its eras, its records and the league's changes."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from operator import gt
from typing import Any, NamedTuple

from gg_print.analysis.history import (
    History,
    Meeting,
    Person,
    Rivalry,
    Stretch,
    TeamYear,
    best,
    greatness,
    holders,
)
from gg_print.league.teams import COACH, Team
from gg_print.narration.sentences import with_score
from gg_print.narration.story.phrasebook import Man, Passage, Writer, angles_of
from gg_print.text.spans import span
from gg_print.text.words import listed

Facts = dict[str, Any]
ANY = "history.any"
_MOST_NAMED = 4  # teams in one sentence
_ARTICLES = 3


class Front(NamedTuple):
    team: Team
    headline: str
    lead: list[str]  # paragraphs
    articles: list[tuple[Team, str, str]]  # each with its headline and its text


def won_lost(played: TeamYear | Stretch) -> str:
    wins, losses = played.won_lost if isinstance(played, Stretch) else (played.wins, played.losses)
    return f"{wins:,}–{losses:,}"


def years_of(stretch: Stretch) -> str:
    return span((stretch.years[0].number, stretch.years[-1].number)[: min(stretch.seasons, 2)])


def named(teams: list[Team]) -> str:
    return listed(team.in_a_sentence for team in teams) if len(teams) <= _MOST_NAMED else ""


def _man(person: Person | None, team: Team) -> Man | None:
    return person and Man(person.name, person.position, team)


def of_a_year(year: TeamYear) -> Facts:
    return {
        **year._asdict(),
        "record": won_lost(year),
        "playoffs": year.playoffs,
        "final": year.final,
        "title": year.title,
        "mvp": _man(year.mvp, year.team),
    }


def of_a_stretch(stretch: Stretch, history: History) -> Facts:
    titles, finals, trips = stretch.honors
    won = [year.number for year in stretch.years if year.title]
    return {
        "team": stretch.team,
        "man": _man(stretch.man, stretch.team),
        "seasons": stretch.seasons,
        "first": stretch.years[0].number,
        "last": stretch.years[-1].number,
        "to_date": stretch.years[-1].number == history.length,
        "record": won_lost(stretch),
        "titles": titles,
        "title_years": listed(won) if titles <= _MOST_NAMED else "",
        "last_title": won[-1] if won else None,
        "finals": finals,
        "lost_finals": finals - titles,
        "trips": trips,
        "mvps": stretch.mvps,
    }


def of_a_meeting(meeting: Meeting) -> Facts:
    return {
        "winner": of_a_year(meeting.winner),
        "loser": of_a_year(meeting.loser),
        "team": meeting.winner.team,
        "number": meeting.winner.number,
        "score": with_score("", meeting.game),
        "stage": meeting.league.stage(meeting.game.round),
        "lead_changes": meeting.game.lead_changes,
    }


def of_a_rivalry(rivalry: Rivalry) -> Facts:
    won, lost = rivalry.wins
    return {
        "team": rivalry.sides[0].team,
        "rival": rivalry.sides[1].team,
        "games": won + lost,
        "series": f"{won}–{lost}",
        "level": won == lost,
        "won": won,
        "lost": lost,
        "ahead": won > lost,
        "finals": rivalry.finals,
        "latest": of_a_meeting(rivalry.meetings[-1]),
    }


def paragraph(writer: Writer, entry: str, parts: Iterable[tuple[str, Facts | None]]) -> str:
    """Write a sentence for each part that has facts, and a phrase that fits them."""
    passage = Passage(writer, entry)
    return passage.write(*(passage.draft(entry, part, {**facts}) for part, facts in parts if facts))


def only(items: Iterable[Any], measure: Callable[[Any], Any]) -> Any:
    """Return the one that stands alone at the top, if any does."""
    return next(iter(best(items, measure, 1)), None)


def length(stretch: Stretch) -> int:
    return stretch.seasons


def front_of(history: History) -> Front:
    writer, champions = Writer(), [each for each in history.franchises if each.titles]
    leaders = [each.team for each in champions if each.titles == champions[0].titles]
    waiting = [f.team for f in history.by_code[-1].values() if not f.titles]
    share, latest = history.return_share(), of_a_meeting(history.finals[-1])
    featured = (
        champions[0] if champions[0].titles > 1 else history.franchise_of(history.finals[-1].winner)
    )
    facts = of_a_stretch(featured, history) | {
        "length": history.length,
        "champions": len(champions),
        "coach": _man(featured.years[-1].coach, featured.team),
        "qb": _man(featured.years[-1].quarterback, featured.team),
        "leaders": len(leaders),
        "the_leaders": named(leaders),
        "margin": champions[0].titles - sum(each.titles for each in champions[1:2]),
        "waiting": len(waiting),
        "the_waiting": named(waiting),
        "back": share and f"{share:.0%}",
    }
    angle = f"history.{angles_of('history', facts)[0]}"
    reigns = list(history.of_all(Stretch.reigns))
    reign = only(reigns, length)
    repeats = {
        "repeats": sum(each.seasons - 1 for each in reigns),
        "reigns": len(reigns),
        "length": history.length,
        "champions": len(champions),
    }
    repeats |= of_a_stretch(reign, history) if reign else {}
    finish = [("latest", latest | {"length": history.length}), ("repeats", repeats)]
    lead = [
        paragraph(writer, angle, [("lead", facts), ("more", facts)]),
        paragraph(writer, ANY, [*finish, ("waiting", facts), ("back", facts)]),
    ]
    headline = Passage(writer, f"{history.length}").headline([angle], facts)
    return Front(featured.team, headline, lead, articles_of(history, history.franchises))


def articles_of(history: History, franchises: list[Stretch]) -> list[tuple[Team, str, str]]:
    """Tell of the best coach, the best quarterback, a rivalry and a drought, as room allows."""
    subjects: dict[str, Facts] = {}
    for entry, job in (("coach", COACH), ("quarterback", "QB")):
        career = only((c for each in franchises for c in each.careers(job)), greatness)
        if career and career.man.name and career.seasons > 1 and career.honors[-1]:
            subjects[entry] = of_a_stretch(career, history)
    if rivalry := max(history.rivalries(franchises), key=lambda each: each.heat, default=None):
        subjects["rivalry"] = of_a_rivalry(rivalry)
    # A franchise's own lead has told of its drought.
    if franchises[1:] and (drought := only(history.of_all(Stretch.droughts), length)):
        subjects["drought"] = of_a_stretch(drought, history)
    writer, articles = Writer(), []
    for name, facts in list(subjects.items())[:_ARTICLES]:
        headline = Passage(writer, facts["team"].code).headline([f"history.{name}"], facts)
        text = paragraph(writer, f"history.{name}", [("article", facts), ("more", facts)])
        articles.append((facts["team"], headline, text))
    return articles


def eras_of(history: History) -> list[tuple[str, str]]:
    """Return each era's years and its words. A short history is told year by year."""
    writer = Writer()
    if len(eras := history.eras()) == 1:
        return [
            (
                f"Season {final.winner.number}",
                paragraph(writer, ANY, [("year", of_a_meeting(final))]),
            )
            for final in history.finals
        ]
    lines = []
    for numbers, era in eras:
        won = [history.franchise_of(history.finals[number - 1].winner) for number in numbers]
        level = sum(won.count(each) == era.titles for each in set(won)) > 1
        facts = of_a_stretch(era, history) | {"level": level, "winning": gt(*era.won_lost)}
        coach = of_a_stretch(max(era.careers(COACH), key=greatness), history)
        coach["all"] = coach["titles"] == era.titles
        words = paragraph(writer, ANY, [("era", facts), ("era_coach", coach)])
        lines.append((f"Seasons {span(numbers)}", words))
    return lines


def records_of(history: History) -> Iterator[tuple[str, str, str, str]]:
    """Yield each record's name, holder, seasons and story. A second holder has no name."""
    writer = Writer()
    for name, held in _records(history):
        for place, (when, facts) in enumerate(sorted(held, key=_season)):
            title, how = (
                paragraph(writer, f"history.{name}", [(part, facts)]) for part in ("title", "how")
            )
            yield "" if place else title, facts["team"].name, when, how


def _season(held: tuple[str, Facts]) -> int:
    return int(held[1].get("number") or held[1]["first"])


def _records(history: History) -> Iterator[tuple[str, list[tuple[str, Facts]]]]:
    def years(measure: Callable[[TeamYear], Any]) -> list[tuple[str, Facts]]:
        every = history.of_all(lambda franchise: franchise.years)
        return [(str(year.number), of_a_year(year)) for year in holders(every, measure)]

    def swings(way: int) -> list[tuple[str, Facts]]:
        moved = ((old, new) for old, new in history.swings() if way * (old.finish - new.finish) > 0)
        top = holders(
            moved, lambda s: (way * (s[0].finish - s[1].finish), way * (s[1].points - s[0].points))
        )
        return [(str(new.number), of_a_year(new) | {"before": of_a_year(old)}) for old, new in top]

    def games(among: Iterable[Meeting], measure: Callable[[Any], Any]) -> list[tuple[str, Facts]]:
        return [(str(each.winner.number), of_a_meeting(each)) for each in holders(among, measure)]

    def longest(stretches: Iterable[Stretch]) -> list[tuple[str, Facts]]:
        top = holders((each for each in stretches if each.seasons > 1), length)
        return [(years_of(each), of_a_stretch(each, history)) for each in top]

    scored = [final for final in history.finals if final.game.score and history.length > 1]
    upsets = (each for each in history.meetings if each.winner.finish > each.loser.finish)
    yield "best_season", years(lambda year: year.points)
    yield "worst_season", years(lambda year: -year.points)
    yield "turnaround", swings(1)
    yield "collapse", swings(-1)
    yield "upset", games(upsets, lambda each: each.winner.finish - each.loser.finish)
    yield "best_final", games(scored, _drama)
    yield "widest_final", games(scored, _margin)
    yield "reign", longest(history.of_all(Stretch.reigns))
    yield "streak", longest(history.of_all(Stretch.streaks))
    yield "longest_coach", longest(history.careers[COACH])
    yield "longest_quarterback", longest(history.careers["QB"])


def _margin(final: Meeting) -> int:
    won, lost = final.game.score or (0, 0)
    return won - lost


def _drama(final: Meeting) -> tuple[int, int]:
    """Go by changes of lead, with an overtime counting as two; and then by closeness."""
    return final.game.lead_changes + 2 * final.game.overtimes, -_margin(final)


def moves_of(franchise: Stretch, history: History) -> Iterator[tuple[int, Facts]]:
    """Yield each season in which it joined, took another name or played for the last time."""
    for before, year in pairwise([None, *franchise.years, None]):
        follows = before and year and year.number == before.number + 1
        if before and not follows and before.number < history.length:
            yield before.number, {"left": _in_full(before)}
        if year and not follows and year.number > 1:
            yield year.number, {"returned" if before else "joined": _in_full(year)}
        elif before and year and before.team.name != year.team.name:
            yield year.number, {"was": _in_full(before), "name": _in_full(year)}


def _in_full(year: TeamYear) -> str:
    name = year.team.name
    return f"the {name}" if year.team.plural and not name.lower().startswith("the ") else name


def changes_of(history: History) -> list[tuple[str, str]]:
    """Return each season in which the league changed, and how."""
    writer, moves = Writer(), dict[int, list[tuple[str, Facts]]]()
    for number, facts in history.of_all(lambda franchise: moves_of(franchise, history)):
        moves.setdefault(number, []).append(("move", facts))
    return [(f"Season {n}", paragraph(writer, ANY, moves[n])) for n in sorted(moves)]
