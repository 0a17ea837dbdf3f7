"""Words a league's playoffs: who gets in, and who meets whom in each round."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gg_print.engine.bracket import pairings
from gg_print.league.teams import League
from gg_print.names import PLAYOFF_ROUNDS, PlayoffRound
from gg_print.setup import Setup
from gg_print.text.spans import span
from gg_print.text.words import counted, listed, sentence_case, some, spelled

_TITLES = {
    "wild_card": "Wild card round",
    "divisional": "Divisional round",
    "conference": "Conference finals",
    "semifinal": "Semifinals",
    "final": "The final",
}
_TOP_SEEDS = "the two top seeds meet, at the home of the team higher on the ladder."


class _Field(NamedTuple):
    """Tells who gets in from one conference."""

    divisions: int
    seeds: int

    @property
    def wild_cards(self) -> int:
        return max(self.seeds - self.divisions, 0)


def _fields(setup: Setup) -> dict[str, _Field]:
    conferences = setup.league.conferences.items()
    return {name: _Field(len(divisions), setup.seeds) for name, divisions in conferences}


def _sides(setup: Setup) -> dict[str, _Field]:
    """Name the conferences as the subject of a sentence, and together if they are alike."""
    fields = _fields(setup)
    first, *others = fields.values()
    if others and others != [first]:
        return {f"the {name}": field for name, field in fields.items()}
    return {"each conference" if others else "the league": first}


def _wild_cards(field: _Field) -> str:
    return counted(field.wild_cards, "wild card") if field.wild_cards else "no wild cards"


def qualifiers(setup: Setup) -> str:
    """Return words such as "the league sends its two division leaders and 1 wild card"."""

    def sent(field: _Field) -> str:
        leaders = min(field.divisions, field.seeds)
        teams = some(leaders, "division leader").removeprefix("one ")
        if leaders < field.divisions:
            return f"best {teams}"
        return f"{teams} and {_wild_cards(field)}" if field.wild_cards else teams

    first, *others = (f"{who} sends its {sent(field)}" for who, field in _sides(setup).items())
    return f"{first}, and {others[0]}," if others else first


def seeding(setup: Setup) -> str:
    sides = _sides(setup)
    whose = "conference’s" if len(setup.league.conferences) > 1 else "league’s"
    sentences = []
    for who, field in sides.items():
        text = _leaders_seeded(field)
        sentences.append(f"In {who}, {text}" if len(sides) > 1 else sentence_case(text))
        if field.wild_cards:
            sentences.append(
                f"Next in line, {'again ' if field.divisions > 1 else ''}in ladder order, "
                f"{'come' if field.wild_cards > 1 else 'comes'} the {whose} best other "
                f"{'teams' if field.wild_cards > 1 else 'team'}, "
                f"for its {_wild_cards(field)} (R14)."
            )
        else:
            sentences.append("Nobody else gets in (R14).")
    return " ".join(sentences)


def _leaders_seeded(field: _Field) -> str:
    if field.divisions == 1:
        return "the highest team wins the division, and is seed 1."
    wins, leaders = "the highest team of each division wins it", min(field.divisions, field.seeds)
    if leaders == 1:
        return f"{wins}, but only the highest of those gets in, as seed 1."
    count = spelled(leaders)
    those = f"and those {count}"
    if leaders < field.divisions:
        those = f"but only the highest {count} get in. They"
    return f"{wins}, {those} are seeds {span(range(1, leaders + 1))}, in ladder order."


def wild_card_rule(setup: Setup) -> str:
    """Return words such as "Each conference has 2 wild cards"."""
    sides = list(_sides(setup).items())
    if sides[1:] and not any(field.wild_cards for _, field in sides):
        return "Neither conference has wild cards"
    return sentence_case(", and ".join(f"{who} has {_wild_cards(field)}" for who, field in sides))


def wild_card_counts(setup: Setup) -> str:
    """Give one figure, or each conference's if they differ."""
    counts = {name: field.wild_cards for name, field in _fields(setup).items()}
    if len(set(counts.values())) == 1:
        return str(max(counts.values()))
    return ", ".join(f"{name} {count}" for name, count in counts.items())


def field_size(setup: Setup) -> str:
    """Count the wild cards if every conference has the same few, and otherwise the seeds."""
    field, *others = _sides(setup).values()
    return _wild_cards(field) if field.wild_cards and not others else counted(field.seeds, "seed")


def _teams_left(setup: Setup) -> dict[PlayoffRound, int]:
    """Count the teams of one conference that are still in as each round begins."""
    left, teams = {}, setup.seeds
    for round in setup.playoff_rounds:
        left[round], teams = teams, teams - len(pairings(range(teams)))
    return left


def opening_games(setup: Setup) -> str:
    if not (games := pairings(range(1, setup.seeds + 1))):
        return sentence_case(_TOP_SEEDS)
    if len(setup.playoff_rounds) == 1:
        return f"Play {_in_order(games)}."
    resting = range(1, games[0][1])
    rest = {0: "Nobody rests.", 1: "Seed 1 rests."}.get(len(resting))
    return f"{rest or f'Seeds {listed(resting)} rest.'} Play {_in_order(games)}."


def _in_order(games: Sequence[tuple[int, int]]) -> str:
    return ", then ".join(f"{away} at {at}" for away, at in games)


def _title(league: League, round: PlayoffRound) -> str:
    return league.round_names.get(round) or _TITLES[league.kind_of_round(round)]


def rounds_in_full(setup: Setup) -> list[tuple[str, str]]:
    """Return each round's title, and how its games are made."""
    later = {
        1: "If the two champions have the same seed, the one higher on the ladder is at home.",
        2: "Each conference’s two survivors meet.",
        4: "The worst seed left visits the best seed left. Then the other two meet.",
        8: "The worst seed left visits the best, the next worst the next best, and so on.",
    }
    if len(setup.league.conferences) == 1:
        later[2] = "The two survivors meet."
    return [
        (_title(setup.league, round), later[teams] if number else opening_games(setup))
        for number, (round, teams) in enumerate(_teams_left(setup).items())
    ]


def playoffs_in_brief(setup: Setup) -> list[str]:
    """Return the steps that the player aid lists."""
    league, size = setup.league, field_size(setup)
    several = len(league.conferences) > 1
    leaders = "leaders" if len(league.sizes[0]) > 1 else "leader"
    seed = f"seed the division {leaders}, then {size}, in ladder order."
    if "wild card" not in size:
        seed = f"take {size} in ladder order, division leaders first."
    (first, _), *later = _teams_left(setup).items()
    order = f" Play {listed(league.conferences, 'before')}." if later else ""
    games = listed(f"{away} at {at}" for away, at in pairings(range(1, setup.seeds + 1)))
    steps = [
        f"In each conference, {seed}{order}" if several else sentence_case(seed),
        f"{league.round_name(first)}: {f'{games}.' if games else _TOP_SEEDS}",
    ]
    for round, teams in later:
        if teams > 2:
            rest = "then the other two" if teams == 4 else "and so on"
            steps.append(f"{league.round_name(round)}: the worst seed left at the best, {rest}.")
    if later:
        last = [_title(league, round) for round, teams in later[:-1] if teams <= 2]
        closing = sentence_case(", then ".join([*last, league.stage(later[-1][0])]))
        tie = "; between equal seeds, the team higher on the ladder" if several else ""
        steps.append(f"{closing}. The better seed is at home{tie}.")
    return steps


def upset(setup: Setup) -> str:
    """Show how a round is paired afresh. Return nothing if no result can change the bracket."""
    seeds = range(1, setup.seeds + 1)
    if len(opening := pairings(seeds)) < 2:
        return ""
    (winner, beaten), *others = opening
    games = pairings(set(seeds) - {beaten, *(away for away, _ in others)})
    if len(games) < 2:
        return ""
    league, round = setup.league, setup.playoff_rounds[1]
    name = league.round_names.get(round)
    which = (
        f"games in {league.stage(round)}" if name else f"{league.round_name(round).lower()} games"
    )
    return (
        f"The bracket is not fixed in advance. Say that seed {winner} wins at seed {beaten}, and "
        f"there is no other upset. The {which} are {_in_order(games)}."
    )


def seven_seeds(setup: Setup) -> str:
    """Say what the optional rule does to this league, in which it may not make seven."""
    wider = replace(setup, rules=("seven-seeds",))
    if wider.seeds == replace(setup, rules=()).seeds:
        return "These playoffs have no room for one more seed, so it changes nothing."
    each = " in each conference" if len(setup.league.conferences) > 1 else ""
    count = "" if wider.seeds == 7 else f"This makes {wider.seeds} seeds{each}. "
    return f"{count}{wild_card_rule(wider)}. {opening_games(wider)}"


def safe_round(setup: Setup) -> PlayoffRound:
    """Return the round that saves a coach on notice, which a short playoff may lack (L10)."""
    return max(setup.charts.coaches.safe_in, setup.playoff_rounds[0], key=PLAYOFF_ROUNDS.index)


def safe_stage(setup: Setup, whose: str = "the") -> str:
    """Name how far a coach on notice must go. A team with a bye has reached the first round."""
    league, round = setup.league, safe_round(setup)
    if round in setup.playoff_rounds[:-1][:1]:
        return "the playoffs"
    if league.kind_of_round(round) == "conference" and round not in league.round_names:
        return f"{whose} conference final"
    return league.stage(round)
