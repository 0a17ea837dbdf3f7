"""Tells a season, or some of its rounds, as text to paste in a forum."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from gg_print.narration.diary import DiaryLine, late_entries, playoff_entry, round_entries
from gg_print.narration.lead_story import lead_story
from gg_print.narration.line_score import period_label
from gg_print.narration.recap import game_headline, key_plays, recap
from gg_print.narration.sentences import headlines
from gg_print.narration.team_seasons import team_seasons
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord
from gg_print.text.spans import OPEN_END, span
from gg_print.text.words import counted, ordinal, sentence, signed


class Line(NamedTuple):
    kind: Literal["title", "heading", "paragraph", "item"]
    strong: str
    text: str = ""


def post(record: SeasonRecord, markup: str, rounds: range | None = None) -> bytes:
    """Rounds beyond the calendar are the playoffs. Part of a season gives away nothing later."""
    return f"{_MARKUPS[markup](list(_lines(record, rounds)))}\nPlayed with gg-print.\n".encode()


def _lines(record: SeasonRecord, rounds: range | None) -> Iterator[Line]:
    told = [round for round in record.rounds if not rounds or round.round in rounds]
    playoffs = [g for g in record.games if g.seeds and (not rounds or rounds[-1] == OPEN_END)]
    numbers = tuple(round.round for round in told)
    parts = [f"round{'s' if told[1:] else ''} {span(numbers)}"] if told else []
    parts += ["the playoffs"] if playoffs else []
    whole = "the season so far" if record.waiting else "season report"
    yield Line("title", f"{record.league.name}: {' and '.join(parts) if rounds else whole}")
    if not rounds:
        lead = [lead_story(record)[1:]] if record.champion else []
        yield from (Line("paragraph", f"{a}.", b) for a, b in [*lead, *headlines(record)])
    for round in told:
        yield Line("heading", f"Round {round.round}")
        yield from (_entry(record, line) for line in round_entries(record, round) if not line.title)
        for game in (game for game in record.games if game.round == round.round and game.updates):
            yield from _game(record, game)
    for round in told[-1:]:
        yield Line("heading", f"The ladder after round {round.round}")
        for rank, (team, points) in enumerate(round.ladder, 1):
            name = record.league.by_code[team].name
            yield Line("item", f"{ordinal(rank)}:", f"{name}, {counted(points, 'point')}")
    for game in playoffs:
        yield Line("heading", f"{record.league.round_name(game.round)}: {_pairing(record, game)}")
        yield from (
            _game(record, game) if game.updates else [_entry(record, playoff_entry(record, game))]
        )
    if playoffs and (late := late_entries(record)):
        yield Line("heading", "After the season")
        yield from (_entry(record, line) for line in late)
    if not rounds and told:
        yield Line("heading", "Team by team")
        for team, path, _, men in team_seasons(record):
            yield Line("item", f"{record.league.by_code[team].name}:", f"{path} {men}".strip())


def _pairing(record: SeasonRecord, game: Game) -> str:
    return " at ".join(record.league.by_code[team].short_name for team in (game.visitor, game.home))


def _entry(record: SeasonRecord, line: DiaryLine) -> Line:
    called = {team.code: team.short_name for team in record.league.teams}
    names = [called[side.team] for side in line.sides if side.team]
    moves = [
        f"{called[move.team]} {signed(move.change)}, to {ordinal(move.rank)}"
        for move in (side.move for side in line.sides)
        if move
    ]
    text = " ".join(map(sentence, [line.text, *line.asides, *filter(None, ["; ".join(moves)])]))
    return Line("item", f"{' at '.join(names)}:" if names else "", text)


def _game(record: SeasonRecord, game: Game) -> Iterator[Line]:
    yield Line("paragraph", sentence(game_headline(record, game)), recap(record, game))
    for update, outcomes, story, note in key_plays(record, game):
        what = ", ".join(f"{team} {outcome}" for team, outcome in outcomes)
        score = f"({game.visitor} {update.score[0]}, {game.home} {update.score[1]})"
        text = " ".join(filter(None, [sentence(story), note, score if update.scores else ""]))
        yield Line("item", f"{period_label(update.period)}, {what}:", text)


def _markdown(lines: list[Line]) -> str:
    def plain(text: str) -> str:
        escaped = re.sub(r"[\\`*_\[\]<>|#~&!^$]|(?<=\w):(?=\S)|(?<=www)\.|@", r"\\\g<0>", text)
        return re.sub(r"^([0-9]*)([-+.)])", r"\1\\\2", escaped)

    written = []
    for before, (kind, strong, text) in zip([None, *lines], lines, strict=False):
        mark = {"title": "# ", "heading": "## ", "item": "- "}.get(kind, "")
        strong = f"**{plain(strong)}**" if text and strong else plain(strong)
        gap = "\n" if before and not before.kind == kind == "item" else ""
        written.append(f"{gap}{mark}{' '.join(filter(None, [strong, plain(text)]))}\n")
    return "".join(written)


def _bbcode(lines: list[Line]) -> str:
    """Forums agree on no way to escape a bracket, so a name's become parentheses."""
    plain, written = str.maketrans("[]", "()"), []

    def marked_up(line: Line) -> str:
        strong = line.strong and f"[b]{line.strong.translate(plain)}[/b]"
        return " ".join(filter(None, [strong, line.text.translate(plain)]))

    for kind, run in groupby(lines, lambda line: line.kind):
        texts = [marked_up(line) for line in run]
        items = "".join(f"[*]{text}\n" for text in texts)
        written += [f"[list]\n{items}[/list]"] if kind == "item" else texts
    return "\n\n".join(written) + "\n"


_MARKUPS: dict[str, Callable[[list[Line]], str]] = {"markdown": _markdown, "bbcode": _bbcode}
