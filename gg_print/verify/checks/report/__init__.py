"""Checks the pages on which a report tells its season, against the record saved beside it."""

import re
from collections.abc import Iterator, Sequence

from gg_print.record.games import Game, GameSoFar
from gg_print.record.season import SeasonRecord
from gg_print.verify.cells import Check
from gg_print.verify.checks import log_sheet
from gg_print.verify.checks.bracket import BRACKET
from gg_print.verify.checks.line_scores import titled_games
from gg_print.verify.checks.report import diary, games, plots, title_chances
from gg_print.verify.checks.report.front_page import front_page
from gg_print.verify.checks.standings import STANDINGS
from gg_print.verify.checks.tracker import CALENDAR, DIVISIONS
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage, titled_pages
from gg_print.verify.passages import Passage, bare, passages, say

_DIARY, _TEAMS, _LEADERS = "The diary", "Team by team", "Playoff leaders"
_CALLS, _QUICK = "The player’s calls", "Playoff games"
_AGAIN = "gg-print season --seed"
# These may start anywhere on a page.
_RUN_IN = (
    "Spotlight line scores", "Playoff line scores", log_sheet.TITLE, title_chances.TITLE, _DIARY,
    _CALLS, _QUICK, _LEADERS, "Make this report again",
)  # fmt: skip
_Played = tuple[str, Game, list[PrintedPage]]  # a game's title, and its pages


def checks(oracle: Oracle, pages: Sequence[PrintedPage]) -> Iterator[Check]:
    season = oracle.saved
    assert season
    titled = titled_games(oracle, season)
    front = pages[: min(map(pages.index, titled_pages(pages, BRACKET)), default=1)]
    played = list(_game_pages(season, titled, pages))
    told = [*front_page(season), *_contents(season, pages[len(front) :], played)]
    yield passages("Front page", front, told, in_turn=False)
    yield plots.race(season, titled_pages(pages, plots.RACE))
    if titled_pages(pages, title_chances.TITLE):
        yield title_chances.CHECK
    # What is short has no page of its own, but follows the diary or the log.
    running = f"{_DIARY}|{log_sheet.TITLE}"
    until = _RUN_IN if season.charts else ()  # the first diaries told more than is listed here
    yield passages(_DIARY, titled_pages(pages, running), diary.diary(season, titled), until=until)
    calls, quick, leaders = (
        titled_pages(pages, title) or titled_pages(pages, running)
        for title in (_CALLS, _QUICK, _LEADERS)
    )
    yield passages(_CALLS, calls, diary.calls(season), in_turn=False)
    yield passages(_QUICK, quick, games.quick_games(season, titled))
    # The first reports did not go team by team.
    if (teams := titled_pages(pages, _TEAMS)) or season.charts:
        yield passages(_TEAMS, teams, diary.team_seasons(season), until=until)
    yield _as_one("Game pages", list(_games(season, played)))
    yield passages(_LEADERS, leaders, games.leaders(season), in_turn=False)
    if (seed := season.made_with.seed) is not None:
        yield passages("The command", pages[-1:], [Passage("seed", say(_AGAIN, seed), _AGAIN)])


def _contents(
    season: SeasonRecord, pages: Sequence[PrintedPage], played: Sequence[_Played]
) -> Iterator[Passage]:
    """The first reports listed only what starts on a page under its own name."""
    titles = BRACKET, CALENDAR, DIVISIONS, STANDINGS, plots.RACE, _TEAMS
    starts = {title: titled_pages(pages, title) for title in titles}
    if season.charts:
        for title in _RUN_IN:
            starts[title] = [p for p in pages if any(t.text == title for t in p.texts)]
        for _, game, own in reversed(played):
            starts[_QUICK if game.seeds else "Spotlight games"] = own
    for title, own in starts.items():
        for footer in [page.footer for page in own if page.footer][:1]:
            yield Passage("contents", say(title, footer.number))


def _game_pages(
    season: SeasonRecord, titled: dict[str, Game | GameSoFar], pages: Sequence[PrintedPage]
) -> Iterator[_Played]:
    tops = {page: _top(page) for page in pages}
    for title, game in titled.items():
        if isinstance(game, Game) and game.updates:
            banner = re.compile(games.banner(season, title, game).pattern)
            yield title, game, [page for page in pages if banner.search(tops[page])]


def _games(season: SeasonRecord, played: Sequence[_Played]) -> Iterator[Check]:
    for title, game, own in played:
        yield passages(title, own, games.summary(season, game), in_turn=False)
        yield passages(
            f"{title} plays", own, [*games.choices(game), *games.key_plays(season, game)]
        )
        yield games.box_score_columns(title, own, game.box_scores if season.charts else ())
        yield plots.win_chance(title, own, games.home_chances(game))


def _top(page: PrintedPage) -> str:
    return bare(" ".join(text.text for text in page.texts if text.box.y < 100))


def _as_one(name: str, some: list[Check]) -> Check:
    """Count these together, though each finding names its own game."""
    return Check(
        name,
        lambda oracle: {place: fact for c in some for place, fact in c.expected(oracle).items()},
        lambda pages: (cell for check in some for cell in check.read(pages)),
        lambda oracle: {place: fact for c in some for place, fact in c.allowed(oracle).items()},
    )
