"""Writes each game's headline and recap."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from math import inf

from gg_print.charts.fields import QUARTERS
from gg_print.narration.story.game_facts import GameFacts
from gg_print.narration.story.model import GameStory
from gg_print.narration.story.phrasebook import Draft, Passage, Topic, Writer
from gg_print.narration.story.play_by_play import play_by_play
from gg_print.narration.story.players import performers, standout

ANY = "games.any"
_MEANINGS = ("top_billing", "stakes", "meaning")  # the first that fits ends a recap
_MIDDLE = 3  # sentences between the lead and what the game meant
_SCORES_OF_A_FINAL, _LAST_SCORES = 10, 4  # the last of them are always told


def game_stories(games: list[GameFacts]) -> tuple[GameStory, ...]:
    """Box scores come when the season ends, so another writer words them, and changes no recap."""
    writer, statistician, stories = Writer(), Writer(), []
    for number, game in enumerate(games):
        if not game.score:
            continue
        rolls = [update.rolls for update in game.game.updates]
        passage = Passage(writer, str(rolls or game.game.score))
        entries = [f"games.{angle}" for angle in game.angles]
        headline = passage.headline(["games.title_game", *entries, ANY], game)
        lead = passage.first_draft(entries, "lead", game)
        recap = (_final if game.final and not game.typed else _recap)(passage, game, lead, entries)
        passage.writer = statistician
        told = standout(passage, game), performers(game.game), partial(play_by_play, game)
        stories.append(GameStory(number, game.angles, headline, recap, *told))
    return tuple(stories)


def _recap(
    passage: Passage, game: GameFacts, lead: Draft | None, entries: list[str]
) -> tuple[str, ...]:
    middle: list[Draft] = []
    for entry, part in _worth_telling(game, entries):
        if len(middle) < _MIDDLE and (draft := passage.draft(entry, part, game)):
            middle.append(draft)
    meaning = next(filter(None, (passage.draft(ANY, part, game) for part in _MEANINGS)), None)
    meaning = passage.draft(ANY, "title", game) if game.final else meaning
    return (passage.write(lead, *_in_order(middle), meaning),)


def _worth_telling(game: GameFacts, entries: list[str]) -> Iterator[tuple[str, str]]:
    """Yield what a recap may say after its lead, the most telling first."""
    yield from ((entry, "always") for entry in entries)
    if game.typed:
        yield from ((entry, "detail") for entry in entries)
        return
    yield from ((entry, "detail") for entry in entries[:2])
    late = game.decider.facts["period"] > QUARTERS // 2
    if late:
        yield from ((ANY, part) for part in ("decided_and_held", "decided"))
    yield ANY, "consolation" if game.consolation else "held"
    yield from ((entry, "more") for entry in entries[:2])
    yield from ((entry, "detail") for entry in entries[2:4])
    yield ANY, "opening" if game.scored_first_for_good else "decided"
    if not game.last_chance and game.clincher is not game.decider:
        yield ANY, "put_away"
    yield from ((entry, "detail") for entry in entries[4:])


def _in_order(drafts: list[Draft]) -> list[Draft]:
    """Tell what happened as it happened, and then the rest."""
    return sorted(drafts, key=lambda draft: inf if draft.order is None else draft.order)


def _final(
    passage: Passage, game: GameFacts, lead: Draft | None, entries: list[str]
) -> tuple[str, ...]:
    """Tell the title game in its lead, and then half by half."""
    title = passage.draft(ANY, "title", game)
    passage.told -= set(game.scores) - passage.described  # the lead gave only their standings

    halves: dict[bool, list[Draft]] = {False: [], True: []}
    for play, part in _scoring(game):
        if draft := passage.draft(ANY, part, play):
            halves[play.facts["period"] > QUARTERS // 2].append(draft._replace(order=play.order))
    if not halves[False] and (halftime := passage.draft(ANY, "halftime", game)):
        halves[True].append(halftime)
    ending = passage.draft(ANY, "held", game)
    asides = (
        passage.draft(entry, part, game) for part in ("always", "detail") for entry in entries
    )
    aside = next((draft for draft in asides if draft and draft.order is None), None)
    second_half = _in_order([*halves[True], *filter(None, [ending])])
    paragraphs = [lead, aside, title], halves[False], second_half
    return tuple(filter(None, (passage.write(*drafts) for drafts in paragraphs)))


def _scoring(game: GameFacts) -> list[tuple[Topic, str]]:
    """List the scores that mattered most. Those in a row that only pad a lead are told as one."""
    scores: list[tuple[Topic, str]] = []
    for padding, run in groupby(game.scores, _pads_a_lead):
        *earlier, last = run
        if not (padding and earlier):
            scores += [(play, "score") for play in (*earlier, last)]
            continue
        facts = {
            "count": len(earlier) + 1,
            "points": last.facts["lead_after"] - earlier[0].facts["lead_before"],
            "all_kicks": all(play.facts["kind"] == "field_goal" for play in (*earlier, last)),
        }
        scores.append((replace(last, facts=last.facts | facts, covers=(*earlier, last)), "run"))

    def matters(score: tuple[Topic, str]) -> tuple[bool, bool, bool, bool]:
        play, part = score
        turns = play.facts["lead_before"] <= 0 <= play.facts["lead_after"]
        late = play.facts["period"] > QUARTERS // 2
        ending = score in scores[-_LAST_SCORES:]
        return ending, part == "run" or (turns and late), "touchdown" in play.facts, turns

    chosen = sorted(scores, key=matters)[-_SCORES_OF_A_FINAL:]
    return [score for score in scores if score in chosen]


def _pads_a_lead(play: Topic) -> bool:
    return bool(play.facts["lead_before"] > 0)
