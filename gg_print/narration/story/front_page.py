"""Writes the front page: the champion's year or the season so far, and the other stories."""

from typing import Any

from gg_print.narration.so_far import front_runner, knocked_out
from gg_print.narration.story.game_facts import GameFacts
from gg_print.narration.story.model import Article
from gg_print.narration.story.phrasebook import Draft, Passage, Topic, Writer, angles_of, chapter
from gg_print.narration.story.team_entries import diary_drafts, regular_season
from gg_print.narration.story.team_facts import TeamFacts
from gg_print.narration.waiting import needed
from gg_print.record.season import SeasonRecord, Waiting
from gg_print.text.words import listed

ANY = "season.any"
_ARTICLES = 3
_CLOSING = ("giants", "star", "men")


def headline_and_lead(
    teams: dict[str, TeamFacts], games: list[GameFacts]
) -> tuple[str, tuple[str, ...]]:
    record = next(iter(teams.values())).cast.record
    team = teams[_subject(record)]
    passage = Passage(Writer(), str(record.dice[-20:] or record.log or ()), team.team)
    entries = [f"season.{angle}" for angle in angles_of("season", team)]
    headline = passage.headline([*entries, ANY], team)
    opening = [passage.first_draft(entries, "lead", team)]
    events = regular_season(passage, team)
    joined = passage.draft(ANY, "joined", team)
    if record.waiting:
        latest = [passage.draft(ANY, "latest", g) for g in games[-1:] if g is not team.best_game]
        state = _state_of_play(record, record.waiting)
        now = [passage.draft(ANY, part, state) for part in ("under_way", "next")]
        paragraphs = [[*opening, passage.draft(ANY, "field", state)], [joined, *events]]
        paragraphs.append([*latest, *now])
    else:
        year = [passage.draft(ANY, "opened", team), joined, *events]
        year += [None if events else passage.draft(ANY, "quiet", team)]
        year += [passage.draft(ANY, "seeded", team) or passage.draft(ANY, "finished", team)]
        paragraphs = [
            [*opening, passage.draft(ANY, "final", team.final)],
            year,
            [*_road(passage, team), *(passage.draft(ANY, part, team) for part in _CLOSING)],
        ]
    return headline, tuple(filter(None, (passage.write(*drafts) for drafts in paragraphs)))


def _subject(record: SeasonRecord) -> str:
    return record.champion or front_runner(record)[0]


def _road(passage: Passage, team: TeamFacts) -> list[Draft | None]:
    return [
        passage.draft(ANY, "next_game" if number else "first_game", game)
        for number, game in enumerate(team.playoff_games[:-1])
    ]


def _state_of_play(record: SeasonRecord, waiting: Waiting) -> dict[str, Any]:
    clubs = record.league.by_code
    facts: dict[str, Any] = {
        "entry": needed(record, waiting),
        "stage": record.league.stage(waiting.round),
    }
    if record.seeds:
        seeded = {team for teams in record.seeds.values() for team in teams}
        alive = [team for team, _ in record.ladder if team in seeded - knocked_out(record)]
        facts["others"] = listed(clubs[team].in_a_sentence for team in alive[1:])
    elif record.rounds_done:
        facts["chasers"] = listed(clubs[team].in_a_sentence for team, _ in record.ladder[1:3])
    if game := waiting.game:
        facts |= {"visitor": clubs[game.visitor], "home": clubs[game.home]}
    if game and game.updates:
        last = game.updates[-1]
        high, low = sorted(last.score, reverse=True)
        leader, trailer = (game.home, game.visitor)[:: 1 if last.score[1] == high else -1]
        facts["period"] = Topic("words.period", {"number": last.period})
        facts["level"] = high if high == low else None
        if high > low:
            facts |= {"leader": clubs[leader], "trailer": clubs[trailer], "score": f"{high}–{low}"}
    return facts


def articles(teams: dict[str, TeamFacts]) -> tuple[Article, ...]:
    """Give each of the best angles to the team that moved the most, among those that have it."""
    record = next(iter(teams.values())).cast.record
    left = [team for team in teams.values() if team.code != _subject(record)]
    writer, found = Writer(), list[Article]()
    for angle, phrases in chapter("teams").items():
        holders = [team for team in left if angle in team.angles and "article" in phrases]
        if not holders or len(found) == _ARTICLES:
            continue
        team = max(holders, key=lambda team: team.moved)
        passage, entry = Passage(writer, f"{angle} {team.ranks}", team.team), f"teams.{angle}"
        if lead := passage.draft(entry, "article", team):
            left.remove(team)
            headline = passage.headline([entry, "teams.any"], team)
            events = diary_drafts(passage, team.why(angle == "mvp"))
            if not (events or team.seed) and (game := team.best_game) and game.loser == team.team:
                events = [passage.draft("teams.any", "game", game)]
            ending = passage.draft("teams.any", "road" if team.final else "playoffs", team)
            if angle == "surprise":
                ending = ending or passage.draft("teams.any", "missed_out", team)
            found.append(Article(angle, team.code, headline, passage.write(lead, *events, ending)))
    return tuple(found)
