"""Made-up names fill the gaps, and change no figure."""

import re
from dataclasses import replace

from gg_print.league.careers import DEPTHS
from gg_print.league.teams import COACH, Careers
from gg_print.narration.story import tell
from gg_print.narration.story.people import MadeUp
from tests.seasons import season


def test_no_two_men_of_a_team_share_a_surname_however_many_have_gone():
    for team in season(1).league.teams:
        made_up = MadeUp(replace(team, careers=Careers(team.code, made_up={COACH: 900, "QB": 41})))
        men = [made_up.man(position, depth) for position in DEPTHS for depth in range(8)]
        assert len({man.split()[-1] for man in men}) == len(men)


def test_a_made_up_man_takes_no_surname_from_the_users():
    team = season(1).league.teams[0]
    surname = MadeUp(team).man("RB", 0).split()[-1]
    made_up = MadeUp(replace(team, roster={"QB": (f"Joe {surname}",)}))
    assert made_up.man("K", 0) == MadeUp(team).man("K", 0)  # nobody else is renamed
    assert made_up.man("QB", 0) == f"Joe {surname}"
    others = [made_up.man(position, depth) for position in DEPTHS for depth in range(1, 30)]
    assert not any(man.endswith(f" {surname}") for man in [*others, made_up.man("RB", 0)])


def test_names_go_on_every_line_of_a_box_score_and_change_no_figure():
    record = season(1)
    told = tell(record)
    for plain, named in zip(record.games, told.record.games, strict=True):
        for before, after in zip(plain.box_scores, named.box_scores, strict=True):
            people = {man for men in told.people[after.team].values() for man in men}
            assert {line.player for line in after.lines if line.position} <= people
            assert len({line.player for line in after.lines}) == len(before.lines)
            for old, new in zip(before.lines, after.lines, strict=True):
                assert replace(new, player=old.player) == old
    assert told.small_print


def test_without_names_nobody_is_made_up():
    told, named = tell(season(1), "none"), tell(season(1))
    assert (
        told.record is season(1)
        and not told.small_print
        and not any(any(t.values()) for t in told.people.values())
    )
    surnames = {
        man.split()[-1] for team in named.people.values() for men in team.values() for man in men
    }
    words = " ".join([*told.lead, *(text for game in told.games for text in game.recap)])
    assert surnames.isdisjoint(re.findall(r"\w+", words))
