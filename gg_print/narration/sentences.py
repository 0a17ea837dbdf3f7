"""Tells the season in a few sentences.

A team's name may be singular or plural, so a team takes only past-tense verbs that are the same
for both, and never a pronoun or a possessive. Every claim stays true when two teams tie for it.
"""

from itertools import pairwise
from math import fsum
from typing import NamedTuple

from gg_print.engine.absences import mvp_name
from gg_print.narration.charts import POSITIONS
from gg_print.narration.leaders import feats, in_words, standout
from gg_print.record.dynasty import PlayoffResult
from gg_print.record.games import Game
from gg_print.record.season import AFTER_SEASON, SeasonRecord
from gg_print.text.words import listed, often, ordinal, sentence, sentence_case, some

_LATE_FINISH = 3  # is worth so many changes of lead
_ONE_SCORE = 8  # points


class Headline(NamedTuple):
    label: str
    text: str


def headlines(record: SeasonRecord) -> list[Headline]:
    texts = {
        "The champion": _champion(record) if record.champion else "",
        "Playoff star": _player_of_the_playoffs(record),
        "Biggest climb": _journey(record, rising=True),
        "Biggest collapse": _journey(record, rising=False),
        "MVP": _mvp(record),
        "Best game yet" if record.waiting else "Game of the year": _game_of_the_year(record),
        "Biggest upset": _upset(record),
        "The toll": _changes(record),
    }
    return [Headline(label, text) for label, text in texts.items() if text]


def team_name(record: SeasonRecord, team: str, opening: bool = False) -> str:
    named = record.league.by_code[team]
    return sentence_case(named.in_a_sentence) if opening and named.nickname else named.in_a_sentence


def _ranks(ladder: tuple[tuple[str, int], ...]) -> dict[str, int]:
    return {team: rank for rank, (team, _) in enumerate(ladder, 1)}


def score_text(game: Game | PlayoffResult) -> str:
    """Put the winner's points first."""
    return f"{max(game.score)}–{min(game.score)}" if game.score else ""


def overtime_text(game: Game | PlayoffResult) -> str:
    if game.overtimes > 1:
        return some(game.overtimes, "overtime")
    return "overtime" if game.overtimes else ""


def with_score(words: str, game: Game | PlayoffResult) -> str:
    """Follow the words with any score, such as "27–24 in overtime"."""
    overtime = overtime_text(game)
    return " ".join(filter(None, [words, score_text(game), overtime and f"in {overtime}"]))


def beat(record: SeasonRecord, game: Game) -> str:
    return with_score(f"beat {team_name(record, game.loser)}", game)


def _champion(record: SeasonRecord) -> str:
    team = record.games[-1].winner
    seed = record.seeds[record.league.by_code[team].conference].index(team) + 1
    article, final = "a" if len(record.seeds) > 1 else "the", record.games[-1]
    return sentence(
        f"{team_name(record, team, opening=True)} opened the season "
        f"{ordinal(_ranks(record.opening)[team])} on the ladder, entered the playoffs as {article} "
        f"No. {seed} seed and, in {record.league.stage(final.round)}, {beat(record, final)}"
    )


def _journey(record: SeasonRecord, rising: bool) -> str:
    opening, closing = _ranks(record.opening), _ranks(record.ladder)
    places = {team: (opening[team] - closing[team]) * (1 if rising else -1) for team in closing}
    team = max(places, key=places.__getitem__)
    if not places[team]:
        return ""
    name, far = team_name(record, team, opening=True), some(places[team], "place")
    start, end = ordinal(opening[team]), ordinal(closing[team])
    when, ending = ("at the close", "finish") if record.seeds else ("today", "stand")
    told = (
        f"{name} climbed {far}, from {start} on opening day to {end} {when}."
        if rising
        else f"{name} started out {start} and slid {far}, to {ending} {end}."
    )
    level = [other for other in places if other != team and places[other] == places[team]]
    if not level:
        return told
    who = team_name(record, level[0], opening=True)
    if len(level) > 1:
        who = sentence_case(some(len(level), "other team"))
    return f"{told} {who} {'rose' if rising else 'fell'} just as far."


def _mvp(record: SeasonRecord) -> str:
    if not record.mvp:
        return ""
    position, name = POSITIONS[record.mvp.position], mvp_name(record)
    who = f"{f'{name}, ' if name else ''}{'an' if position[0] in 'aeiou' else 'a'} {position}"
    team = team_name(record, record.mvp.team)
    return sentence(f"The award went to {who} who set a record for {team}")


def _player_of_the_playoffs(record: SeasonRecord) -> str:
    """Go by the box scores of the playoff games."""
    star = standout(box for game in record.games if game.seeds for box in game.box_scores)
    if not star:
        return ""
    games = some(len(star.lines), "playoff game")
    did = f"{in_words(star.player)} {feats(star.lines)}"
    return sentence(f"In {games} for {team_name(record, star.team)}, {did}")


def chances(game: Game) -> list[float]:
    """Return the home team's, before kickoff and after each update, if the record has them."""
    found = [game.home_chance, *(update.home_chance for update in game.updates)]
    known = [chance for chance in found if chance is not None]
    return known if game.updates and len(known) == len(found) else []


def _game_of_the_year(record: SeasonRecord) -> str:
    """Prefer changes of lead and a late, close finish; then the widest swings of chance."""

    def drama(game: Game) -> tuple[int, float]:
        swings = fsum(abs(b - a) for a, b in pairwise(chances(game)))
        late = _LATE_FINISH if game.won_at_the_last else 0
        return game.lead_changes + late - 2 * ((game.winners_leads[-1] - 1) // _ONE_SCORE), swings

    played = [game for game in record.games if game.score]
    if not played:
        return ""
    game = max(played, key=drama)
    leads = game.winners_leads
    how = (
        f"came from {some(-min(leads), 'point')} down to" if min(leads) < 0 else "never trailed and"
    )
    told = sentence(
        f"In {record.league.stage(game.round)}, {team_name(record, game.winner)} {how} "
        f"{beat(record, game)}"
    )
    swaps = game.lead_changes
    if swaps < 2:
        return told
    return f"{told} The lead changed hands {often(swaps)}."


def _upset(record: SeasonRecord) -> str:
    def ranks(game: Game) -> tuple[int, int]:
        """Return the winner's, then the loser's."""
        return game.ranks if game.winner == game.visitor else (game.ranks[1], game.ranks[0])

    if not record.games:
        return ""
    game = max(record.games, key=lambda game: ranks(game)[0] - ranks(game)[1])
    winner, loser = ranks(game)
    if winner < loser:
        return ""
    told = (
        f"In {record.league.stage(game.round)}, {team_name(record, game.winner)}, "
        f"{ordinal(winner)} on the ladder, toppled {team_name(record, game.loser)}, "
        f"ranked {ordinal(loser)}."
    )
    others = sum(ranks(other)[0] - ranks(other)[1] == winner - loser for other in record.games) - 1
    level = sentence_case(some(others, "other upset was", "other upsets were"))
    return f"{told} {level} just as big." if others else told


def _changes(record: SeasonRecord) -> str:
    late = sum(firing.round == AFTER_SEASON for firing in record.firings)
    injuries = sum(bool(r.highlight and r.highlight.injury) for r in record.rounds_so_far)
    counts = [
        (injuries, "impact injury", "impact injuries"),
        (len(record.qb_changes), "change of quarterback", "changes of quarterback"),
        (len(record.firings) - late, "coach fired", "coaches fired"),
    ]
    seen = listed(some(*count) for count in counts if count[0])
    told = [f"The season {'has seen' if record.waiting else 'saw'} {seen}."] if seen else []
    told += [f"Afterward, {some(late, 'coach was', 'coaches were')} let go."] if late else []
    return " ".join(told)


def rank_histories(record: SeasonRecord) -> dict[str, list[int]]:
    """Return each team's rank at the open, and then after each round."""
    ranks: dict[str, list[int]] = {team: [] for team, _ in record.opening}
    for ladder in (record.opening, *(round.ladder for round in record.rounds)):
        for rank, (team, _) in enumerate(ladder, 1):
            ranks[team].append(rank)
    return ranks
