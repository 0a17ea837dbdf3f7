"""Words every possession of a game, each to its end."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from gg_print.expansions.sideline.wording import down_and_distance
from gg_print.narration.charts import RESULTS
from gg_print.narration.line_score import score_label
from gg_print.narration.story.cast import Cast
from gg_print.narration.story.game_facts import GameFacts
from gg_print.narration.story.model import Play
from gg_print.narration.story.phrasebook import Passage, Topic, Writer
from gg_print.narration.story.plays import plays_of
from gg_print.record.games import Update
from gg_print.record.stat_lines import SnapNote
from gg_print.text.words import signed

ANY = "plays.any"
_MISSES = ("interception", "fumble", "missed_field_goal", "downs")
# The kinds of play that happen on the snap that a note tells of.
_FROM_SCRIMMAGE = (
    "touchdown", "touchdown_pass", "touchdown_run", "trick_pass", "interception", "fumble",
    "interception_return", "fumble_return", "downs", "punt",
)  # fmt: skip


def play_by_play(game: GameFacts, updates: Iterable[Update] | None = None) -> tuple[Play, ...]:
    """Tell these updates, or else all."""
    wanted = set(map(id, game.game.updates if updates is None else updates))
    writer, captions, told = Writer(), set[str](), []
    plays = plays_of(game.cast, game.game, with_notes=True)
    for number, (_, group) in enumerate(groupby(plays, lambda play: id(play.facts["update"]))):
        own = list(group)
        update: Update = own[0].facts["update"]
        if id(update) not in wanted:
            continue
        reading = update.readings[-1]
        text = _possession(Passage(writer, f"{number} {update.rolls}"), game.cast, update, own)
        outcomes = [(s.team, f"{score_label(update, s)} {signed(s.points)}") for s in update.scores]
        if not any(score.team == update.team for score in update.scores):
            outcomes.insert(0, (update.team, RESULTS[reading.result]))
        caption = "" if reading.story in captions else reading.story
        captions.add(reading.story)
        key = bool(update.scores) or reading.result in _MISSES
        told.append(Play(update, tuple(outcomes), caption, text, key))
    return tuple(told)


def _possession(passage: Passage, cast: Cast, update: Update, plays: list[Topic]) -> str:
    note, sentences = update.note or SnapNote(""), []
    for place, play in enumerate(plays):
        facts = play.facts | ({} if place else _snap(cast, note, play.facts["kind"]))
        score = facts["score"]
        no_try = "sudden-death" in cast.record.rules and facts["when"].entry == "words.in_overtime"
        bare = score and score.points == cast.record.charts.spotlight.scoring.touchdown
        facts["missed_extra_point"] = (
            bare and "touchdown" in facts and not facts["missed_two"] and not no_try
        )
        for part in ("fourth_down", "flag", "told", "try", "onside"):
            sentences.append(passage.say(ANY, part, Topic(play.entry, facts)))
    sentences.append(passage.say(ANY, "injury", _injury(cast, note)))
    return " ".join(filter(None, sentences))


def _snap(cast: Cast, note: SnapNote, kind: str) -> dict[str, Any]:
    charts, facts = cast.record.charts, dict[str, Any]()
    if note.down and note.to_go and kind in _FROM_SCRIMMAGE:
        facts["situation"] = down_and_distance(note.down, note.to_go, note.to_goal)
        facts["defense"] = charts.auto_player.defenses.get(note.defense or "")
    if flag := note.penalty:
        fouls = {penalty.name: penalty for penalty in charts.sideline.penalties.values()}
        facts["flag"] = fouls[flag.name].in_a_sentence if flag.name in fouls else flag.name
        facts["flag_on"] = cast.clubs[flag.team]
    return facts


def _injury(cast: Cast, note: SnapNote) -> dict[str, Any]:
    """Leave out a man who missed nothing."""
    if not (hurt := note.injury) or (hurt.out_for == "series" and not hurt.further_games):
        return {}
    facts = {"hurt_team": cast.clubs[hurt.team], "further_games": hurt.further_games}
    if hurt.team == note.offense and hurt.player in (note.player, note.passer):
        return facts | {"hurt": cast.in_box_score(hurt.team, hurt.player)}
    return facts | {"hurt": cast.record.charts.auto_player.places.get(hurt.player, hurt.player)}
