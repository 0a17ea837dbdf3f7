"""Lists what a report must tell of each game, and of the playoffs' leaders."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple
from itertools import groupby, islice, pairwise

from gg_print.expansions.box_scores.passer_rating import passer_rating
from gg_print.expansions.sideline.wording import rating_text
from gg_print.record.games import Game, GameSoFar, Update
from gg_print.record.season import SeasonRecord
from gg_print.record.stat_lines import OTHERS, BoxScore, StatLine
from gg_print.text.words import percent, some
from gg_print.verify.cells import Check, Place, PrintedCell
from gg_print.verify.checks.report.phrases import beat, feats, likelier, period, player, team, when
from gg_print.verify.page import PrintedPage, PrintedText
from gg_print.verify.passages import ANYTHING, WORDING, Part, Passage, Words, either, maybe, say
from gg_print.verify.words import FIGURE, figure, signed

_LEADERS = 8
_COMEBACK = 10  # points, that make a headline
_CHOICES = {"go_for_it": "Goes for it", "two_point": "Tries for two", "onside": "Kicks onside"}
_MISSES = {
    "interception": "Interception",
    "fumble": "Fumble",
    "missed_field_goal": "Missed FG",
    "downs": "Downs",
}


def banner(season: SeasonRecord, title: str, game: Game) -> Words:
    lost, won = sorted(game.score or (0, 0))
    return say(team(season, game.winner), won, team(season, game.loser), lost, title)


def summary(season: SeasonRecord, game: Game) -> Iterator[Passage]:
    """The first reports had no recap, so each of its sentences is checked only if it is there."""
    hole = -min(game.winners_leads)
    comeback = maybe("came from", some(hole, "point"), "down to")
    result = say(team(season, game.winner), comeback, beat(season, game))
    yield Passage("recap", result, "" if season.charts else "The turning point")
    stars = (
        say(player(line.player), feats([line]))
        for box in game.box_scores
        if box.team == game.winner
        for line in box.lines
    )
    cue = "For the winners"
    yield Passage("best player", say(cue, either(*stars)), cue)
    if chances := home_chances(game):
        own = [chance if game.winner == game.home else 1 - chance for chance in chances]
        swings = zip(pairwise(own), game.updates, strict=True)
        (before, after), turn = max(swings, key=lambda swing: swing[0][1] - swing[0][0])
        rise = f"from {percent(before)} to {percent(after)}"
        sealed = either(f"had stood at {percent(before)}", f"from {percent(before)} to a certainty")
        swing = say("chance", sealed if after == 1 else rise)
        cue = "The turning point came"
        yield Passage("turning point", say(cue, "in", when(turn.period), ANYTHING, swing), cue)
        # A period that is too narrow has no label.
        periods = (maybe(period(n)) for n in range(1, game.updates[-1].period + 1))
        labels = say(*periods, 100, game.visitor, 50, 100, game.home)
        yield Passage("win chance", say("At kickoff", likelier(game, game.home_chance), labels))
    if hole >= _COMEBACK and season.charts:
        yield Passage("headline", say("Back from", hole, "down", team(season, game.winner)))
    results = (u.readings[-1].result for u in game.updates if u.readings and u.team == game.loser)
    lost, cue = (
        sum(result in ("interception", "fumble") for result in results),
        "gave the ball away",
    )
    often = "twice" if lost == 2 else some(lost, "time")
    yield Passage("giveaways", say(team(season, game.loser), cue, often), cue)
    yield from _box_scores(game.box_scores)


def choices(game: Game) -> Iterator[Passage]:
    for update in game.updates:
        for choice in update.choices:
            made = say(
                period(update.period), choice.team, _CHOICES[choice.kind], "rolls", choice.roll
            )
            yield Passage("coaches’ choices", made)


def home_chances(game: Game) -> list[float]:
    """Return the home team's at kickoff and after each update, if the record has them all."""
    found = [game.home_chance, *(update.home_chance for update in game.updates)]
    return [] if None in found else [chance for chance in found if chance is not None]


def _box_scores(boxes: tuple[BoxScore, ...]) -> Iterator[Passage]:
    """Keep each table in one passage, since the two teams' may stand side by side or not."""
    for box in boxes:
        passers = (
            say(line.player, *astuple(passing)[:-1], rating_text(passing.rating))
            for line in box.lines
            if (passing := line.passing)
        )
        yield Passage(f"{box.team} passing", say("Rating", *passers))
        carriers = (
            say(line.player, *(n for own in both if own for n in astuple(own)))
            for line in box.lines
            if any(both := (line.rushing, line.receiving))
        )
        notes: list[str] = []
        for title, stat in (("Fumbles lost", "fumbles"), ("Sacks allowed", "sacks_allowed")):
            counts = [f"{x.player} ({n})" for x in box.lines if (n := getattr(x, stat))]
            notes += [title, *counts] if counts else []
        notes += [f"Return touchdowns: {box.return_touchdowns}"] if box.return_touchdowns else []
        notes += ["Out injured", *box.injured] if box.injured else []
        yield Passage(f"{box.team} rushing and receiving", say("TD", *carriers, *notes))


def key_plays(season: SeasonRecord, game: Game) -> Iterator[Passage]:
    """The first reports listed only the scores."""
    said = set[str]()
    for update in game.updates:
        result = update.readings[-1].result if update.readings else ""
        missed = [update.team] if result in _MISSES else []
        if update.scores or (missed and season.charts):
            teams = say(maybe(*missed), *(score.team for score in update.scores))
            points = (say(WORDING, signed(score.points)) for score in update.scores)
            outcome = say(*points) if update.scores else _MISSES[result]
            after = say(*update.score if update.scores else (), likelier(game, update.home_chance))
            play = say(*_play(season, game, update, said))
            yield Passage(
                period(update.period), say(period(update.period), teams, outcome, play, after)
            )


def _play(season: SeasonRecord, game: Game, update: Update, said: set[str]) -> Iterator[Part]:
    """A story that was told before may give way to a count, and a note may drop what was said."""
    story = update.readings[-1].story
    sentences = re.split(r"(?<=[^A-Z]\.) ", update.note.text) if update.note else []
    if story in said:
        sides = either(team(season, game.visitor), team(season, game.home))
        counted = either(story, say("The", Words("(?:<[0-9]+>)?", ""), WORDING, sides))
        yield counted if season.charts else maybe(counted)
    else:
        yield story if season.charts else maybe(story)  # the first reports might leave it out
    for sentence in sentences:
        yield maybe(sentence) if sentence in said or not season.charts else sentence
        said.add(sentence)
    said.add(story)


def box_score_columns(chart: str, pages: Sequence[PrintedPage], boxes: Sequence[BoxScore]) -> Check:
    """Check which column each figure stands in, since running text does not show a blank one."""
    owed = {
        Place(chart, f"{box.team} rushing and receiving", "columns"): rows
        for box in boxes
        if (rows := [_touches(line) for line in box.lines if line.rushing or line.receiving])
    }

    def read(_: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
        found = ((page, n) for page in pages for n, t in enumerate(page.texts) if t.text == "Att")
        for place, (page, start) in zip(owed, found, strict=False):
            rows = _figures_under(page.texts[start : start + 6], page.texts[start + 6 :])
            yield PrintedCell(page, place, "; ".join(islice(rows, len(owed[place]))))

    return Check(chart, lambda _: {place: "; ".join(rows) for place, rows in owed.items()}, read)


def _touches(line: StatLine) -> str:
    kinds = line.rushing, line.receiving
    return " ".join(" ".join(map(figure, astuple(own))) if own else "· · ·" for own in kinds)


def _figures_under(titles: Sequence[PrintedText], texts: Sequence[PrintedText]) -> Iterator[str]:
    figures = (text for text in texts if re.fullmatch(FIGURE, text.text))
    for _, row in groupby(figures, lambda text: round(text.box.y)):
        under = {min(titles, key=lambda t: abs(t.box.x - n.box.x)).order: n.text for n in row}
        yield " ".join(under.get(title.order, "·") for title in titles)


def quick_games(season: SeasonRecord, titled: Mapping[str, Game | GameSoFar]) -> Iterator[Passage]:
    for title, game in titled.items():
        if isinstance(game, Game) and game.seeds and (quick := game.quick):
            where = "at home" if game.winner == game.home else "on the road"
            result = say(team(season, game.winner), beat(season, game), where, quick.story)
            chance = likelier(game, game.home_chance)
            yield Passage(title, say(title, result, chance, quick.roll, signed(quick.shift)))


def leaders(season: SeasonRecord) -> Iterator[Passage]:
    boxes = [box for game in season.games if game.seeds for box in game.box_scores]
    for stat, counted, yards in (("passing", 5, 2), ("rushing", 3, 1), ("receiving", 3, 1)):
        games: defaultdict[tuple[str, str], list[tuple[int, ...]]] = defaultdict(list)
        for box in boxes:
            for line in box.lines:
                if line.player != OTHERS and (own := getattr(line, stat)):
                    games[box.team, line.player].append(astuple(own)[:counted])
        totals = {who: [sum(n) for n in zip(*its, strict=True)] for who, its in games.items()}
        for (code, man), sums in totals.items():
            place = 1 + sum(other[yards] > sums[yards] for other in totals.values())
            if place <= _LEADERS:
                average = f"{sums[1] / sums[0]:.1f}" if sums[0] else ""
                last = rating_text(passer_rating(*sums)) if stat == "passing" else average
                yield Passage(stat, say(place, man, team(season, code), *sums, last))
