"""Puts a dynasty's figures in rows, for the record book and the terminal."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gg_print.analysis.history import History, Stretch, TeamYear, best, greatness
from gg_print.league.teams import COACH
from gg_print.narration.sentences import score_text
from gg_print.narration.story import small_print
from gg_print.narration.story.franchise import front_of_a_franchise, year_notes
from gg_print.narration.story.history import front_of, length, won_lost, years_of
from gg_print.record.dynasty import PlayoffResult
from gg_print.text.columns import aligned

HALL_TITLES = ("Season", "Champion", "Runner-up", "Score", "MVP")
_YEAR_TITLES = ("Season", "W–L", "Rank", "Coach", "Quarterback", "How it went")
_MOST_CAREERS, _MOST_ROWS, _MOST_MVPS = 12, 8, 12
_MOST_YEARS_SHOWN = 20  # at the terminal
_LEAST_WAIT = 3  # seasons. Any less is no drought
_NO_NAME = "–"


class Listing(NamedTuple):
    title: str
    titles: Sequence[str]  # of its columns
    rows: Sequence[Sequence[str]]

    def without(self, column: str) -> "Listing":
        kept = [place for place, title in enumerate(self.titles) if title != column]
        titles, *rows = ([row[place] for place in kept] for row in (self.titles, *self.rows))
        return Listing(self.title, titles, rows)


def hall_lines(history: History) -> Iterator[tuple[str, ...]]:
    for year, teams, final in zip(
        history.dynasty.seasons, history.years, history.finals, strict=True
    ):
        mvp = "None named"
        if year.mvp and (man := teams[year.mvp.team].mvp):
            who = " ".join(filter(None, [man.position, man.name]))
            mvp = f"{who}, {teams[year.mvp.team].team.short_name}"
        names = final.winner.team.name, final.loser.team.name
        yield str(final.winner.number), *names, _score(final.game), mvp


def _score(game: PlayoffResult) -> str:
    overtime = {0: "", 1: " OT"}.get(game.overtimes, f" {game.overtimes}OT")
    return score_text(game) + overtime


def _share(stretch: Stretch) -> str:
    wins, losses = stretch.won_lost
    return f"{wins / (wins + losses):.3f}".removeprefix("0")


def franchise_figures(franchise: Stretch, history: History) -> list[str]:
    """Give the years of one that has not played them all."""
    name = franchise.team.name
    if franchise.seasons < history.length:
        name += f" ({_seasons(franchise.years)} {years_of(franchise)})"
    missed = any(not year.playoffs for year in franchise.years)
    drought = max(map(length, franchise.droughts()), default=int(missed))
    return [name, won_lost(franchise), _share(franchise), *map(str, (*franchise.honors, drought))]


def pull_figures(franchise: Stretch) -> list[tuple[str, str]]:
    captions = "Titles", "Finals", "Years in the playoffs"
    honors = zip(map(str, franchise.honors), captions, strict=True)
    return [(won_lost(franchise), "Won and lost"), (_share(franchise), "Share won"), *honors]


def year_cells(year: TeamYear) -> list[str]:
    men = (man.name or _NO_NAME for man in (year.coach, year.quarterback))
    return [str(year.number), won_lost(year), str(year.finish), *men]


def careers(history: History, franchises: list[Stretch]) -> Iterator[Listing]:
    """List those who won most. One season makes no career."""
    for job, title, noun in ((COACH, "Coaches", "Coach"), ("QB", "Quarterbacks", "Quarterback")):
        every = (career for franchise in franchises for career in franchise.careers(job))
        rows = [
            [
                (career.man and career.man.name) or _NO_NAME,
                career.team.short_name,
                years_of(career),
                str(career.seasons),
                won_lost(career),
                *map(str, reversed(career.honors)),
                *([str(career.mvps)] if job == "QB" else []),
            ]
            for career in best(every if history.length > 1 else (), greatness, _MOST_CAREERS)
        ]
        titles = [noun, "Team", "Years", "Seasons", "W–L", "Playoffs", "Finals", "Titles"]
        listing = Listing(title, titles + (["MVPs"] if job == "QB" else []), rows)
        yield listing.without(noun) if {row[0] for row in rows} == {_NO_NAME} else listing


def mvps(franchises: list[Stretch]) -> Listing:
    """List them by position: those who won most, and then the latest."""
    won: defaultdict[str, defaultdict[object, list[TeamYear]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for franchise in franchises:
        for year in franchise.years:
            if year.mvp:
                won[year.mvp.position][franchise, year.mvp].append(year)
    rows = []
    for position, men in won.items():
        ranked = sorted(men.values(), key=lambda years: (-len(years), -years[-1].number))
        more = [f"and {len(ranked) - _MOST_MVPS} more"] if ranked[_MOST_MVPS:] else []
        winners = "; ".join([*map(_awards, ranked[:_MOST_MVPS]), *more])
        rows.append((position, str(sum(map(len, ranked))), winners))
    rows.sort(key=lambda row: -int(row[1]))
    return Listing("Most valuable players", ("Position", "Awards", "Winners"), rows)


def _awards(years: list[TeamYear]) -> str:
    who = filter(None, [years[-1].mvp and years[-1].mvp.name, years[-1].team.short_name])
    return f"{', '.join(who)} ({_seasons(years)} {', '.join(str(y.number) for y in years)})"


def _seasons(years: Sequence[TeamYear]) -> str:
    return "seasons" if years[1:] else "season"


def rivals_and_droughts(history: History, franchises: list[Stretch]) -> list[Listing]:
    most = _MOST_ROWS if franchises[1:] else _MOST_ROWS // 2
    rivals = [
        [
            *(side.team.name for side in each.sides),
            str(len(each.meetings)),
            "–".join(map(str, each.wins)),
            str(each.finals),
            str(each.meetings[-1].winner.number),
        ]
        for each in best(history.rivalries(franchises), lambda each: each.heat, most)
    ]
    titles = "Team", "Against", "Games", "Series", "Finals", "Latest"
    listings = [Listing("Playoff rivalries", titles, rivals)]
    for title, runs in (
        ("Longest runs out of the playoffs", Stretch.droughts),
        ("Longest waits for a title", Stretch.waits),
    ):
        longest = best((run for each in franchises for run in runs(each)), length, most)
        rows = [
            [run.team.name, years_of(run), str(run.seasons), won_lost(run), _end(run, history)]
            for run in longest
            if run.seasons >= _LEAST_WAIT
        ]
        listings.append(Listing(title, ("Team", "Years", "Seasons", "W–L", "Ended"), rows))
    return listings


def _end(run: Stretch, history: History) -> str:
    last = run.years[-1]
    if last.number == history.length:
        return "Not yet"
    played_on = history.franchise_of(last) in history.by_code[last.number].values()
    return f"In season {last.number + 1}" if played_on else "Left the league"


def dynasty_summary(history: History, franchise: Stretch | None = None) -> str:
    lines: list[Sequence[str]]
    titles: Sequence[str]
    if franchise:
        notes = zip(franchise.years, year_notes(franchise, history), strict=True)
        lines, titles = [[*year_cells(year), note] for year, note in notes], _YEAR_TITLES
        front = front_of_a_franchise(franchise, history)
    else:
        lines, titles, front = list(hall_lines(history)), HALL_TITLES, front_of(history)
    shown = aligned([titles, *lines[-_MOST_YEARS_SHOWN:]], left=range(1, len(titles)))
    cut = [f"The last {_MOST_YEARS_SHOWN} seasons:"] if len(lines) > _MOST_YEARS_SHOWN else []
    made_up = [small_print()] if history.has_made_up_names else []
    return "\n".join([*cut, shown, "", *front.lead, *made_up, ""])
