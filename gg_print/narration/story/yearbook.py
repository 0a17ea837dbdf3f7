"""Tells a season from one team's side."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gg_print.narration.story import front_page
from gg_print.narration.story.game_facts import GameFacts
from gg_print.narration.story.model import Article, Story, TeamStory
from gg_print.narration.story.phrasebook import Draft, Passage, Writer, angles_of
from gg_print.narration.story.race import Year
from gg_print.narration.story.roll_call import roll_call
from gg_print.narration.story.rounds import news
from gg_print.narration.story.team_entries import diary_drafts
from gg_print.narration.story.team_facts import TeamFacts

ANY = "yearbook.any"
_RACE = ("line", "turn", "division", "range")
_EVENTS, _TURNS, _NEIGHBORS = 4, 5, 5


def from_one_side(
    story: Story, year: Year, teams: dict[str, TeamFacts], games: list[GameFacts]
) -> Story:
    """Keep the league's words for the team's games, awards and rivals, and write the rest."""
    own = [game for game in games if year.team in (game.winner, game.loser)]
    places = {games.index(game) for game in own}
    headline, lead = (story.headline, story.lead) if year.champion else _front(year)
    return replace(
        story,
        team=year.code,
        headline=headline,
        lead=lead,
        tell_articles=lambda: tuple(each for each in _articles(year, teams) if each.text),
        tell_games=lambda: tuple(game for game in story.games if game.game in places),
        tell_teams=partial(_neighbors, story, year),
        tell_awards=lambda: tuple(award for award in story.awards if award.team == year.code),
        tell_news=partial(_news, year, own),
        tell_men=partial(roll_call, year) if story.record.rounds or year.closed else tuple,
    )


def _passage(year: Year) -> Passage:
    return Passage(Writer(), f"{year.code} {year.ranks}", year.team)


def _front(year: Year) -> tuple[str, tuple[str, ...]]:
    passage, race = _passage(year), "race.closed" if year.closed else "race.open"
    entries = [f"yearbook.{angle}" for angle in angles_of("yearbook", year)]
    headline = passage.headline([*entries, ANY], year)
    verdict = [
        passage.first_draft(entries, "lead", year),
        passage.draft(race, "division", year.now),
    ]
    if year.closed and year.seed:
        verdict.append(passage.draft(ANY, "seeded", year))
    else:
        verdict.append(passage.draft(race, "line", year.now))
    events = [
        passage.draft(ANY, "opened", year) or passage.draft(ANY, "cast", year),
        passage.draft(front_page.ANY, "joined", year),
        *diary_drafts(passage, year.biggest_events(_EVENTS)),
        None if year.events else passage.draft(ANY, "quiet", year),
        passage.draft(ANY, "survived", year),
    ]
    playoffs = list(_playoffs(passage, year))
    (playoffs or events).append(passage.draft("teams.any", "fired_after", year))
    paragraphs = verdict, events, playoffs
    return headline, tuple(filter(None, (passage.write(*drafts) for drafts in paragraphs)))


def _playoffs(passage: Passage, year: Year) -> Iterator[Draft | None]:
    for number, game in enumerate(year.playoff_games):
        if game is year.exit:
            yield passage.draft(ANY, "exit", game)
        else:
            yield passage.draft(front_page.ANY, "next_game" if number else "first_game", game)


def _articles(year: Year, teams: dict[str, TeamFacts]) -> Iterator[Article]:
    if year.cast.record.rounds:
        passage = _passage(year)
        drafts = [passage.draft("yearbook.race", part, year) for part in _RACE]
        yield _article(passage, "race", year.code, year, drafts)
    if games := _days_to_tell(year):
        passage, drafts = _passage(year), []
        for game in games:
            parts = ("result", "stature") if game is year.best_win else ("result",)
            drafts += [passage.draft("yearbook.games", part, game) for part in parts]
        wins = sum(game in year.games_won for game in games)
        tally = {"wins": wins, "losses": len(games) - wins}
        yield _article(passage, "games", year.code, tally, drafts)
    champions = teams.get(year.cast.record.champion or "")
    if champions and year.code != champions.code and not year.final:
        passage, facts = _passage(year), _title(year, champions)
        drafts = [passage.draft("yearbook.title", part, facts) for part in ("final", "link")]
        yield _article(passage, "title", champions.code, facts, drafts)


def _article(
    passage: Passage, angle: str, team: str, facts: object, drafts: list[Draft | None]
) -> Article:
    headline = passage.headline([f"yearbook.{angle}"], facts)
    return Article(angle, team, headline, passage.write(*drafts))


def _days_to_tell(year: Year) -> list[GameFacts]:
    """Choose two games: its best win, and then a loss if it can be, a full game, a late one."""

    def worth(game: GameFacts) -> tuple[bool, bool, bool]:
        return game is year.best_win, game not in year.games_won, bool(game.score)

    # A champion's lead may have told its best game.
    games = [game for game in year.games if not (year.champion and game is year.best_game)]
    chosen: list[GameFacts] = []
    for game in sorted(games, key=worth)[::-1]:
        if not any(_alike(game, other) for other in chosen):
            chosen.append(game)
    return [game for game in games if game in chosen[:2]]


def _alike(one: GameFacts, other: GameFacts) -> bool:
    same_story = one.chart_story is not None and one.chart_story == other.chart_story
    return same_story or one.game.round == other.game.round


def _title(year: Year, champions: TeamFacts) -> dict[str, object]:
    assert year.wins is not None and champions.wins is not None
    return {
        "team": year.team,
        "champion": champions.team,
        "title": champions.final,
        "seed": year.seed,
        "division": year.now.division,
        "neighbors": year.now.division and champions.team in year.now.table,
        "knocked_out": year.exit and year.exit.winner == champions.team,
        "beat": year.beat_the_champions,
        "met": next((game for game in year.games if game.winner == champions.team), None),
        "wins_behind": champions.wins - year.wins,
        "as_many": champions.wins == year.wins,
    }


def _neighbors(story: Story, year: Year) -> dict[str, TeamStory]:
    """Keep its division's entries or, of a large one, those that finished nearest to it."""
    table = year.now.table
    first = max(min(year.now.place - 1 - _NEIGHBORS // 2, len(table) - _NEIGHBORS), 0)
    return {team.code: story.teams[team.code] for team in table[first : first + _NEIGHBORS]}


def _news(year: Year, games: list[GameFacts]) -> dict[int | str, list[str]]:
    """Add the last turns of its race to its own news."""
    found, writer = defaultdict(list, news({year.code: year}, games)), Writer()
    for turn in year.turns[-_TURNS:]:
        found[turn.facts["round"]].append(Passage(writer, "").say("race.turn", "news", turn.facts))
    return dict(found)
