"""Lists what a report's front page must say, and what must be true if it says it."""

from collections import defaultdict
from collections.abc import Iterator

from gg_print.engine.absences import mvp_name
from gg_print.record.season import AFTER_SEASON, SeasonRecord, Waiting
from gg_print.record.stat_lines import StatLine
from gg_print.text.words import listed, ordinal, some
from gg_print.verify.checks.line_scores import final_score
from gg_print.verify.checks.report.phrases import beat, feats, needed, player, ranks_of, team
from gg_print.verify.passages import ANYTHING, WORDING, Part, Passage, Words, either, maybe, say
from gg_print.verify.words import figure


def front_page(season: SeasonRecord) -> Iterator[Passage]:
    if season.waiting:
        yield from _so_far(season, season.waiting)
    else:
        yield from _champion(season)
        yield from (Passage("the story", words, cue) for cue, words in _lead_stories(season))
    yield from _journeys(season)
    yield from _games(season)
    yield from _men(season)
    yield from (Passage("How it was played", words, cue) for cue, words in _hands(season))
    named, cue = listed(rule.replace("-", " ") for rule in season.rules), "Optional rules"
    rules = say(cue, named or either())
    yield Passage("The rules", rules, "" if named and season.charts else cue)


def _champion(season: SeasonRecord) -> Iterator[Passage]:
    final = season.games[-1]
    code = final.winner
    yield Passage("champion", say("Champion", season.league.by_code[code].name))
    winner, loser = (say(team(season, c), final_score(final, c)) for c in (code, final.loser))
    yield Passage("final", say(winner, ANYTHING, loser))
    for game in season.games[:-1]:
        if game.seeds and game.winner == code:
            round = season.league.round_name(game.round)
            yield Passage("the road to the title", say(round, beat(season, game)))
    seed = season.seeds[season.league.by_code[code].conference].index(code) + 1
    opened = say(team(season, code), "opened the season", ordinal(ranks_of(season)[code][0]))
    yield Passage("champion", say(opened, WORDING, seed, "seed", ANYTHING, beat(season, final)))


def _so_far(season: SeasonRecord, waiting: Waiting) -> Iterator[Passage]:
    out, points = {game.loser for game in season.games if game.seeds}, dict(season.ladder)
    alive = {code for seeds in season.seeds.values() for code in seeds} - out
    first = next(code for code in points if code in alive or not season.seeds)
    caption = say("playing") if season.seeds else say("with", figure(points[first]), WORDING)
    yield Passage("leader", say(caption, season.league.by_code[first].name))
    yield Passage("round", say(season.league.round_name(waiting.round)))
    yield Passage("what comes next", say("Next is", needed(season, waiting)))
    if (game := waiting.game) and game.updates:
        sides = zip((game.visitor, game.home), game.updates[-1].score, strict=True)
        yield Passage("game under way", say(*(say(team(season, code), n) for code, n in sides)))
    for conference, seeds in waiting.seeds.items():
        for seed, code in enumerate(seeds, 1):
            state = "Out" if code in out else f"{figure(points[code])} point"
            label = say(maybe(code), maybe(code), team(season, code))
            yield Passage(f"{conference} seed {seed}", say(seed, label, state))


def _hands(season: SeasonRecord) -> Iterator[tuple[str, Words]]:
    """Yield each way of counting the player's own rolls and calls, after the words that mark it."""
    own = [season.is_own(n) for n, entry in enumerate(season.log) if isinstance(entry, int)]
    first = next((n for n, his in enumerate(own) if his != own[0]), 0)
    games = season.games_so_far
    calls = [season.is_own(call.entry) for g in games for u in g.updates for call in u.calls]
    counts: dict[str, tuple[Part, Part]] = {
        "threw every roll": ("", len(own) if all(own) else either()),
        "rolls and the computer the rest": (f"{sum(own)} of the {len(own)}", ""),
        "threw the first": ("", first if first > 1 else "roll"),
        "calls. Otherwise": (f"{sum(calls)} of the {len(calls)}", ""),
    }
    for cue, (before, after) in counts.items():
        yield cue, say(before, cue, after)


def _lead_stories(season: SeasonRecord) -> Iterator[tuple[str, Words]]:
    """Yield the words by which each story is known, and what it must then say."""
    final, ranks = season.games[-1], ranks_of(season)
    name, own, won = team(season, final.winner), ranks[final.winner], beat(season, final)
    (first, top), (_, second) = season.ladder[:2]
    favorite, leads = season.opening[0][0], final.winners_leads
    worst = f"after round {own.index(max(own))}" if own.index(max(own)) else "on opening day"
    away = sum(g.winner == g.visitor == final.winner for g in season.games[:-1] if g.seeds)
    changes = either(*(c.round for c in season.qb_changes if c.team == final.winner))
    firings = either(*(f.round for f in season.firings if f.team == final.winner))
    stories: dict[str, tuple[Part, Part]] = {
        "who stood": (name, f"{ordinal(max(own))} of {len(ranks)} {worst}"),
        "who held first place for": (name, f"{own[1:].count(1)} of the {len(own) - 1} rounds"),
        "To reach the final": ("", say(name, "won", some(away, "game"))),
        "changed quarterbacks, and went on": (say(changes, name), ""),
        "fired the coach, and went on": (say(firings, name), ""),
        "With the title at stake": ("", say(name, "trailed by", -min(leads), "and", won)),
        "could not settle the title, until": ("", say(name, won)),
        "The title was won by": ("", say(leads[-1], "points, as", name, won)),
        "closed first": (say(ordinal(ranks[first][0]), "on opening day", team(season, first)), ""),
        "and watched the playoffs": (
            say(team(season, favorite), "closed", ordinal(ranks[favorite][-1])),
            "",
        ),
        "led the ladder by": (team(season, first), str(top - second)),
    }
    for cue, (before, after) in stories.items():
        yield cue, say(before, cue, after)


def _journeys(season: SeasonRecord) -> Iterator[Passage]:
    opened = {code: rank for rank, (code, _) in enumerate(season.opening, 1)}
    risen = {code: opened[code] - rank for rank, (code, _) in enumerate(season.ladder, 1)}
    for cue, most in (("Biggest climb", max), ("Biggest collapse", min)):
        far, told = most(risen.values()), []
        for code in (code for code in risen if risen[code] == far):
            start, places = ordinal(opened[code]), some(abs(far), "place")
            how = ("climbed", places, "from", start) if far > 0 else (start, "and slid", places)
            end = ordinal(opened[code] - far)
            told.append(say(team(season, code), WORDING, *how, WORDING, end))
        yield Passage(cue, say(cue, either(*told)), cue)


def _games(season: SeasonRecord) -> Iterator[Passage]:
    """Which game was the best is a matter of taste, but it must have been played as told."""
    best, upsets = [], defaultdict(list)
    for game in season.games:
        when = say("In", season.league.stage(game.round), team(season, game.winner))
        hole = -min(game.winners_leads)
        how = f"came from {some(hole, 'point')} down to" if hole else "never trailed and"
        best += [say(when, how, beat(season, game))] if game.score else []
        winner, loser = game.ranks if game.winner == game.visitor else game.ranks[::-1]
        toppled = say(team(season, game.loser), "ranked", ordinal(loser))
        upsets[winner - loser].append(say(when, ordinal(winner), WORDING, toppled))
    cue = "Best game yet" if season.waiting else "Game of the year"
    yield Passage(cue, say(cue, either(*best)), cue)
    cue = "Biggest upset"
    yield Passage(cue, say(cue, either(*upsets[max(upsets, default=0)])), cue)


def _men(season: SeasonRecord) -> Iterator[Passage]:
    played: defaultdict[tuple[str, str], list[StatLine]] = defaultdict(list)
    for box in (box for game in season.games if game.seeds for box in game.box_scores):
        for line in box.lines:
            played[box.team, line.player].append(line)
    stars = (
        say(some(len(lines), "playoff game"), "for", team(season, code), player(man), feats(lines))
        for (code, man), lines in played.items()
    )
    yield Passage("Playoff star", say("Playoff star", "In", either(*stars)), "Playoff star")
    cue = "who set a record for"
    mvp = [team(season, season.mvp.team)] if season.mvp else []
    name = say(man, WORDING) if season.charts and (man := mvp_name(season)) else ""
    yield Passage("MVP", say(name, cue, either(*mvp)), "" if mvp else cue)
    late = sum(firing.round == AFTER_SEASON for firing in season.firings)
    injuries = sum(bool(r.highlight and r.highlight.injury) for r in season.rounds_so_far)
    for count, *noun in (
        (injuries, "impact injury", "impact injuries"),
        (len(season.qb_changes), "change of quarterback", "changes of quarterback"),
        (len(season.firings) - late, "coach fired", "coaches fired"),
        (late, "coach was let go", "coaches were let go"),
    ):
        if count:
            yield Passage("The toll", say(some(count, *noun)))
