"""Tells a player at the table what matters to the team that he follows."""

from gg_print.narration.story.cast import Cast
from gg_print.narration.story.game_facts import GameFacts
from gg_print.narration.story.model import Story
from gg_print.narration.story.phrasebook import Passage, Writer
from gg_print.narration.story.race import Standing
from gg_print.record.games import Move
from gg_print.record.season import SeasonRecord
from gg_print.text.words import sentence

_RIVALS_NEWS = 3  # items


def introduction(named: SeasonRecord, code: str) -> str:
    cast, passage = Cast(named), Passage(Writer(), code)
    men = {"team": cast.clubs[code], "coach": cast.coach(code), "qb": cast.player(code, "QB")}
    opening = passage.say("race.table", "following", men)
    return opening if named.seeds else f"{opening} {_standing(passage, named, named, code)}"


def meanwhile(before: SeasonRecord, story: Story, code: str) -> list[str]:
    """Sum up, in paragraphs, what the computer has played since `before`."""
    after, writer = story.record, Writer()
    cast, lines = Cast(after), []
    games = [
        GameFacts(cast, game, after.games[:number])
        for number, game in enumerate(after.games)
        if number >= len(before.games) and code not in (game.visitor, game.home)
    ]
    if not before.seeds:
        lines += _rivals_news(before, story, code, games, writer)
        lines.append(_standing(Passage(writer, str(len(after.log))), before, after, code))
    playoffs = (game for game in games if game.playoff and not after.champion)
    return [*lines, *(_result(game, writer) for game in playoffs)]


def _result(game: GameFacts, writer: Writer) -> str:
    stage = game.cast.record.league.round_name(game.game.round)
    return f"{stage}: {Passage(writer, stage).say('race.table', 'result', game)}"


def _rivals_news(
    before: SeasonRecord, story: Story, code: str, games: list[GameFacts], writer: Writer
) -> list[str]:
    """Take what moved its rivals most: those of its division, and the team on the playoff line."""
    record = story.record
    now = Standing(record, code, record.ladder)
    close = [*(now.table if now.division else [now.rival]), now.line]
    rivals = {team.code for team in close if team} - {code}

    def weight(moves: tuple[Move, ...]) -> int:
        return sum(abs(move.change) for move in moves if move.team in rivals)

    items = [
        (weight(game.game.moves), game.game.round, _result(game, writer))
        for game in games
        if isinstance(game.game.round, int) and weight(game.game.moves)
    ]
    for round in record.rounds[len(before.rounds) :]:
        if round.highlight and weight(round.moves):
            team = sentence(record.league.by_code[round.highlight.team].short_name)
            words = f"{record.league.round_name(round.round)}: {team} {story.news[round.round][0]}"
            items.append((weight(round.moves), round.round, words))
    return [words for *_, words in sorted(sorted(items)[-_RIVALS_NEWS:], key=lambda item: item[1])]


def _standing(passage: Passage, before: SeasonRecord, after: SeasonRecord, code: str) -> str:
    now, was = (Standing(after, code, record.ladder) for record in (after, before))
    facts = {"team": now.team, "now": now, "was": was, "closed": bool(after.seeds)}
    facts |= {"rose": now.rank < was.rank, "fell": now.rank > was.rank}
    entry = "race.closed" if after.seeds else "race.open"
    rank = passage.draft("race.table", "rank", facts)
    return passage.write(rank, *(passage.draft(entry, part, now) for part in ("division", "line")))


def preview(named: SeasonRecord) -> str:
    """Name the quarterbacks of a full game that is about to begin, and recall the last meeting."""
    game, cast = named.waiting and named.waiting.game, Cast(named)
    if not game or not game.state or game.updates:
        return ""
    met = [old for old in named.games if {old.visitor, old.home} == {game.visitor, game.home}]
    facts = {
        "visitor": cast.clubs[game.visitor],
        "home": cast.clubs[game.home],
        "visiting_qb": cast.player(game.visitor, "QB", game.round),
        "home_qb": cast.player(game.home, "QB", game.round),
    }
    passage = Passage(Writer(), str(game.round))
    last = [passage.draft("race.table", "last_meeting", GameFacts(cast, g, ())) for g in met[-1:]]
    return passage.write(passage.draft("race.table", "quarterbacks", facts), *last)
