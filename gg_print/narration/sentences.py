"""Words a game's result, and gives the figures that its plots are drawn from."""

from gg_print.record.dynasty import PlayoffResult
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord
from gg_print.text.words import some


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


def chances(game: Game) -> list[float]:
    """Return the home team's, before kickoff and after each update, if the record has them."""
    found = [game.home_chance, *(update.home_chance for update in game.updates)]
    known = [chance for chance in found if chance is not None]
    return known if game.updates and len(known) == len(found) else []


def rank_histories(record: SeasonRecord) -> dict[str, list[int]]:
    """Return each team's rank at the start, and then after each round."""
    ranks: dict[str, list[int]] = {team: [] for team, _ in record.opening}
    first = record.ladder_after(record.after_round)
    for ladder in (first, *(round.ladder for round in record.rounds)):
        for rank, (team, _) in enumerate(ladder, 1):
            ranks[team].append(rank)
    return ranks
