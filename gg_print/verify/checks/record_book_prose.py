"""Checks a record book's podium, its opening paragraph and its eras."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from gg_print.analysis.history import History
from gg_print.league.teams import Team
from gg_print.text.words import ordinal, some
from gg_print.verify.cells import Check
from gg_print.verify.page import PrintedPage, titled_pages
from gg_print.verify.passages import WORDING, Part, Passage, Words, either, maybe, passages, say

_PODIUM, _MOST_NAMED = 5, 4
_NO_MORE_TRIPS = "(?=(?:(?!trip)[^<])*?(?:seasons<|records))"  # before the next era


def check(history: History, pages: Sequence[PrintedPage]) -> Check:
    front = titled_pages(pages, "The record book")
    return passages("Podium and eras", front, [*_overview(history), *_eras(history)])


def named(team: Team) -> Words:
    return either(team.in_a_sentence, team.short_name, team.code)


def _teams(teams: list[Team]) -> Words:
    each = (say(maybe("and"), named(team)) for team in teams)
    return say(some(len(teams), "team")) if teams[_MOST_NAMED:] else say(*each)


def _seasons(years: range) -> Words:
    return say(years[0], years[-1] if years[1:] else "")


def _overview(history: History) -> Iterator[Passage]:
    champions = [each for each in history.franchises if each.titles]
    for each in champions[:_PODIUM]:
        yield Passage("podium", say(named(each.team), len(each.titles), "title"))
    if history.length == 1:
        yield Passage("champions", say("belongs to", named(champions[0].team)))
        return
    crowned = some(len(champions), "champion", "different champions")
    yield Passage("champions", say(some(history.length, "season"), WORDING, "crowned", crowned))
    if (most := len(champions[0].titles)) > 1 and champions[1:]:
        leaders = _teams([each.team for each in champions if len(each.titles) == most])
        lead = say("The lead, at", some(most, "title"), maybe("each"), "is held by", leaders)
        yield Passage("most titles", lead)
    if runs := history.title_runs():
        (holder, years), others = runs[0], len({run[0] for run in runs}) - 1
        count = some(len(years), "title").split()[0]
        more = some(others, "other champion") if others else ""
        run = say(_seasons(years), named(holder.team), "won", count, "in a row", more)
        yield Passage("titles in a row", run)
    present = (each for each in history.franchises if each.years[-1].number == history.length)
    waiting, cue = [each.team for each in present if not each.titles], "first title goes on for"
    yield Passage("no title yet", say(cue, _teams(waiting), "Of the teams"), cue)
    if (share := history.return_share()) is not None:
        yield Passage("back in the playoffs", say(f"{share:.0%} were back"))


def _eras(history: History) -> Iterator[Passage]:
    if (eras := history.eras())[1:]:
        for era in eras:
            finals = f" in {some(era.finals, 'final')}" if era.finals > era.titles else ""
            leader, titles = named(era.leader.team), some(era.titles, "title") + finals
            trips = some(era.playoff_years, "playoff trip")
            # Each era is worded in its own way, and some leave out the trips.
            parts: list[Part] = [leader, titles, trips]
            orders = *permutations(parts), *permutations(parts[:2])
            told = either(*(say(*(say(WORDING, part) for part in order)) for order in orders))
            told = told._replace(pattern=told.pattern + _NO_MORE_TRIPS)
            name = f"seasons {era.years[0]}–{era.years[-1]}"
            yield Passage(name, say("Seasons", _seasons(era.years), told))
        return
    for game, winner, loser, _ in history.finals:
        closed = say("Season", winner.number, "After closing", ordinal(winner.finish), WORDING)
        beat = say(named(winner.team), "beat", named(loser.team), *game.score or ())
        yield Passage(f"season {winner.number}", say(closed, beat))
