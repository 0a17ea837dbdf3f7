"""Words a dynasty's history, for the record book and the terminal."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import starmap

from gg_print.analysis.history import Era, Franchise, History, Meeting, Swing, TeamYear
from gg_print.league.teams import Team
from gg_print.narration.sentences import score_text, with_score
from gg_print.narration.story import small_print
from gg_print.record.dynasty import PlayoffResult
from gg_print.text.columns import aligned
from gg_print.text.spans import span
from gg_print.text.words import counted, listed, often, ordinal, sentence, some, spelled, times

HALL_TITLES = ("Season", "Champion", "Runner-up", "Score", "MVP")
FRANCHISE_TITLES = ("Titles", "Finals", "Playoffs", "Streak", "Drought")
_MOST_NAMED = 4  # teams or years in one sentence
_MOST_YEARS_SHOWN = 20  # at the terminal


def hall_lines(history: History) -> Iterator[tuple[str, ...]]:
    for year, teams, final in zip(
        history.dynasty.seasons, history.years, history.finals, strict=True
    ):
        who = year.mvp and " ".join(filter(None, [year.mvp.position, year.mvp_name]))
        mvp = year.mvp and f"{who}, {teams[year.mvp.team].team.short_name}"
        names = final.winner.team.name, final.loser.team.name
        yield str(final.winner.number), *names, _score(final.game), mvp or ""


def _score(game: PlayoffResult) -> str:
    overtime = {0: "", 1: " OT"}.get(game.overtimes, f" {game.overtimes}OT")
    return score_text(game) + overtime


def franchise_figures(franchise: Franchise) -> list[str]:
    counts = len(franchise.titles), franchise.finals, franchise.playoff_years
    return [*map(str, (*counts, franchise.longest(True), franchise.longest(False)))]


def records(history: History) -> list[tuple[str, str, str, str]]:
    """Return each record's name, holder, season and story, but none that nobody holds yet."""
    best, upset, final = history.best_season(), history.biggest_upset(), history.best_final()
    rise, fall = history.greatest_swing(upward=True), history.greatest_swing(upward=False)
    tenures = history.longest_tenures() if history.length > 1 else []
    found = {
        "Best season": (best, _best_season(best)),
        "Greatest turnaround": rise and (rise.after, _swing(rise)),
        "Greatest collapse": fall and (fall.after, _swing(fall)),
        "Biggest upset": upset and (upset.winner, _upset(upset)),
        "Best final": final and (final.winner, _final(final)),
    }
    rows = [(name, it[0].team.name, str(it[0].number), it[1]) for name, it in found.items() if it]
    if tenures:
        first, last = tenures[0][0], tenures[0][-1]
        years = span(range(first.number, last.number + 1))
        rows.append(("Longest-serving coach", last.team.name, years, _tenure(history, tenures)))
    return rows


def _fate(year: TeamYear) -> str:
    if year.final:
        return "won the title" if year.title else "lost the final"
    return "made the playoffs" if year.playoffs else "missed the playoffs"


def _best_season(year: TeamYear) -> str:
    fate = f"and {_fate(year)}" if year.final else "but fell short of the final"
    return f"Closed with {counted(year.points, 'point')}, {fate}."


def _swing(swing: Swing) -> str:
    before, after = swing
    ranks = f"from {ordinal(before.finish)} to {ordinal(after.finish)} in a year"
    if after.finish < before.finish:
        return f"Rose {ranks}{f', and {_fate(after)}' if after.playoffs else ''}."
    return f"Fell {ranks}{f', having {_fate(before)}' if before.final else ''}."


def _beaten(meeting: Meeting, rank: str = "") -> str:
    return with_score(meeting.loser.team.in_a_sentence + rank, meeting.game)


def _upset(upset: Meeting) -> str:
    beaten = _beaten(upset, f", who closed {ordinal(upset.loser.finish)},")
    stage = upset.league.stage(upset.game.round)
    return sentence(f"Closed {ordinal(upset.winner.finish)}, and beat {beaten} in {stage}")


def _final(final: Meeting) -> str:
    changes = final.game.lead_changes
    swaps = f" The lead changed hands {often(changes)}." if changes else ""
    return sentence(f"Beat {_beaten(final)}") + swaps


def _tenure(history: History, tenures: list[list[TeamYear]]) -> str:
    years, *others = tenures
    titles, trips = sum(y.title for y in years), sum(y.playoffs for y in years)
    won = [some(n, noun) for n, noun in ((titles, "title"), (trips, "playoff trip")) if n]
    name = next((year.coach for year in years if year.coach), None)
    served = f"{name} served" if name else "Served"
    told = f"{served} {some(len(years), 'full season')}{f', with {listed(won)}' if won else ''}"
    if years[-1].number == history.length and not years[-1].fired_after:
        told += ", and is still in charge"
    level = f" The mark is shared with {some(len(others), 'other')}."
    return f"{told}.{level if others else ''}"


def mvps(history: History) -> list[tuple[str, str, str]]:
    """Return each position that has won the award, how often, and for which teams and when."""
    won: defaultdict[str, defaultdict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for year, teams in zip(history.dynasty.seasons, history.years, strict=True):
        if year.mvp:
            winner = teams[year.mvp.team]
            team = winner.team
            who = f"{year.mvp_name} of {team.in_a_sentence}" if year.mvp_name else team.short_name
            won[year.mvp.position][who].append(winner.number)
    counts = {position: sum(map(len, teams.values())) for position, teams in won.items()}
    return [
        (position, str(counts[position]), ", ".join(starmap(_awards, won[position].items())))
        for position in sorted(won, key=lambda position: -counts[position])
    ]


def _awards(team: str, years: list[int]) -> str:
    return f"{team} ({times(len(years)) if years[_MOST_NAMED:] else ', '.join(map(str, years))})"


def overview(history: History) -> str:
    """Tell in a few sentences who has won most, who has repeated, and who is still waiting."""
    champions = [each for each in history.franchises if each.titles]
    names = [small_print()] if history.has_made_up_names else []
    if history.length == 1:
        first = sentence(f"The first title belongs to {champions[0].team.in_a_sentence}")
        return " ".join([first, *names])
    most = len(champions[0].titles)
    leaders = [each.team for each in champions if len(each.titles) == most]
    crowned = some(len(champions), "champion", "different champions")
    told = [f"In {some(history.length, 'season')}, the league has crowned {crowned}"]
    if most > 1 and champions[1:]:
        each = " each" if leaders[1:] else ""
        told.append(f"The lead, at {some(most, 'title')}{each}, is held by {_teams(leaders)}")
    if runs := history.title_runs():
        (holder, years), others = runs[0], len({run[0] for run in runs}) - 1
        more = f"; {some(others, 'other champion has', 'other champions have')} repeated"
        told.append(
            f"In seasons {span(years)}, {holder.team.in_a_sentence} won {spelled(len(years))} "
            f"in a row{more if others else ''}"
        )
    waiting = [
        f.team for f in history.franchises if not f.titles and f.years[-1].number == history.length
    ]
    if 0 < len(waiting) <= _MOST_NAMED:
        told.append(f"The wait for a first title goes on for {_teams(waiting)}")
    if (share := history.return_share()) is not None:
        told.append(f"Of the teams that made the playoffs, {share:.0%} were back the next year")
    return " ".join([*map(sentence, told), *names])


def _teams(teams: list[Team]) -> str:
    if len(teams) > _MOST_NAMED:
        return some(len(teams), "team")
    return listed(team.in_a_sentence for team in teams)


def era_lines(history: History) -> list[tuple[str, str]]:
    """Return each era's years and its sentence. A short history is told year by year."""
    if len(eras := history.eras()) > 1:
        return [(f"Seasons {span(era.years)}", _era(era, place)) for place, era in enumerate(eras)]
    return [(f"Season {final.winner.number}", _title_year(final)) for final in history.finals]


def _era(era: Era, place: int) -> str:
    team, trips = era.leader.team.in_a_sentence, some(era.playoff_years, "playoff trip")
    finals = f" in {some(era.finals, 'final')}" if era.finals > era.titles else ""
    titles = some(era.titles, "title") + finals
    if era.titles < 2:
        return f"Nobody won twice. Best of the pack: {team}, with {titles} and {trips}."
    return (
        f"The early years belonged to {team}, who won {titles}.",
        f"The road to the title ran through {team}: {titles}, from {trips}.",
        f"Everyone chased {team}, who turned {trips} into {titles}.",
        f"With {titles} and {trips}, {team} set the standard.",
        sentence(f"The team to beat, with {titles}, has been {team}"),
    )[place]


def _title_year(final: Meeting) -> str:
    winner = final.winner
    return sentence(
        f"After closing {ordinal(winner.finish)} on the ladder, {winner.team.in_a_sentence} beat "
        f"{_beaten(final)} in {final.league.stage('final')}"
    )


def dynasty_summary(history: History) -> str:
    lines = list(hall_lines(history))
    shown = aligned([HALL_TITLES, *lines[-_MOST_YEARS_SHOWN:]], left=range(1, len(HALL_TITLES)))
    cut = [f"The last {_MOST_YEARS_SHOWN} seasons:"] if len(lines) > _MOST_YEARS_SHOWN else []
    return "\n".join([*cut, shown, "", overview(history), ""])
