"""Made-up names fill the gaps, change no figure, and hold from year to year."""

import re
from dataclasses import replace

import pytest

from gg_print import load_dynasty, play_dynasty, play_offseason, play_season
from gg_print.league.teams import COACH
from gg_print.narration.story import tell
from gg_print.narration.story.people import DEPTHS, MadeUp
from tests.seasons import season

BLACK_MONDAY = "optional_rules: {black_monday: {drop: 2}}"


@pytest.fixture
def firing(tmp_path):
    """Return options under which many coaches go."""
    (path := tmp_path / "fire.yaml").write_text(BLACK_MONDAY)
    return {"rules": ["black-monday"], "house_rules": [path]}


def test_no_two_men_of_a_team_share_a_surname_however_many_have_gone():
    for team in season(1).league.teams:
        made_up = MadeUp(team.after(coaches=900, quarterbacks=41))
        men = [made_up.man(position, depth) for position in DEPTHS for depth in range(8)]
        assert len({man.split()[-1] for man in men}) == len(men)


def test_a_made_up_man_takes_no_surname_from_the_users():
    team = season(1).league.teams[0]
    surname = MadeUp(team).man("RB", 0).split()[-1]
    made_up = MadeUp(replace(team, roster={"QB": (f"Joe {surname}",)}))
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


def next_year_is_right(before, after, record, offseason):
    """Check each team's coach and quarterback, and return how many of them changed."""
    leaving = {roll["team"] for roll in offseason["rolls"] if roll["qb"] == "leaves"}
    late = {each["team"] for each in record["firings"] if each["round"] == "after_season"}
    for team, people in before.items():
        assert after[team]["QB"][0] == people["QB"][team in leaving]
        assert after[team]["RB"][0] == people["RB"][0]
        if team in late:
            assert after[team][COACH][0] not in people[COACH]
        else:
            assert after[team][COACH][0] == people[COACH][-1]
    return len(leaving), len(late)


def test_an_offseasons_ranking_carries_who_has_gone(tmp_path, firing):
    year = play_season(seed=1, **firing)
    for seed in (2, 3):
        offseason = play_offseason(year, seed=seed)
        ranking = offseason.save(tmp_path / f"ranking-{seed}.csv")
        after = play_season(seed=seed, ranking=ranking, **firing)
        people = year.story()["people"], after.story()["people"]
        assert all(next_year_is_right(*people, year.to_dict(), offseason.to_dict()))
        year = after


def test_a_saved_dynasty_keeps_its_people(tmp_path, firing):
    dynasty = load_dynasty(play_dynasty(seasons=3, seed=1, **firing).save(tmp_path / "d.json"))
    for number, saved in enumerate(dynasty.to_dict()["seasons"][:-1], 1):
        year, after = dynasty.season(number), dynasty.season(number + 1)
        offseason = play_offseason(year, dice=saved["offseason"]).to_dict()
        people = year.story()["people"], after.story()["people"]
        assert all(next_year_is_right(*people, year.to_dict(), offseason))
