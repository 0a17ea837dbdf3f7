from collections import Counter

import pytest

from gg_print.expansions.box_scores.method import work_out
from gg_print.expansions.box_scores.offense import load_offense
from gg_print.expansions.box_scores.passer_rating import passer_rating
from gg_print.expansions.box_scores.variety import Playbook, varied
from gg_print.expansions.dice import SideDice
from gg_print.record.stat_lines import Passing, Receiving, Rushing, StatLine
from tests.paths import EXAMPLES

EXAMPLE = EXAMPLES / "boxscore.yaml"
UNRATED = "{Q: {position: QB}, R: {position: RB}, F: {position: FB}, W: {position: WR}, E: {position: TE}, G: {position: G}}"  # noqa: E501


@pytest.fixture
def lines(setup, tmp_path):
    """Stat lines by name, from attempts written as "card rating play result"."""

    def work(*attempts, players=UNRATED, dice=(), variety=(), rules=setup):
        row = "{{card: {}, rating: {}, play: {}, result: {}}}"
        path = tmp_path / "game.yaml"
        rows = ", ".join(row.format(*attempt.split()) for attempt in attempts)
        path.write_text(f"players: {players}\nattempts: [{rows}]")
        method = rules.charts.box_scores
        box = work_out(method, load_offense(path, method), SideDice(dice), variety).box
        return {line.player: line for line in box.lines}

    return work


def test_the_worked_example(setup):
    method = setup.charts.box_scores
    assert work_out(method, load_offense(EXAMPLE, method), SideDice()).box.lines == (
        StatLine("Wilson", "QB", Passing(19, 31, 239, 2, 1, 1, 93.3), Rushing(9, 45, 0)),
        StatLine("Lynch", "RB", None, Rushing(13, 79, 1), Receiving(2, 11, 0)),
        StatLine("Tate", "WR", receiving=Receiving(8, 93, 1)),
        StatLine("Baldwin", "WR", receiving=Receiving(3, 20, 0)),
        StatLine("Kearse", "WR", receiving=Receiving(6, 77, 1)),
        StatLine("Willson", "TE", receiving=Receiving(1, 7, 0)),
        StatLine("Giacomini", "T", sacks_allowed=1),
    )


def test_b1_a_count_is_never_below_0_and_no_count_means_no_yards(lines):
    players = "{R: {position: RB, rushing: 30, receiving: 49}}"
    assert lines(players=players) == {}
    assert lines("R rushing rush_td success", players=players)["R"].rushing == Rushing(7, 30, 1)


def test_b1_a_fullback_counts_as_a_running_back(lines):
    players = "{F: {position: FB, rushing: 64, receiving: 55}, G: {position: G}}"
    back = lines("F goal_line rush_fg equal", "G run_blocking rush_fg success", players=players)[
        "F"
    ]
    assert (back.rushing, back.receiving, back.fumbles) == (
        Rushing(9, 37, 0),
        Receiving(1, 5, 0),
        1,
    )


def test_b1_dice_leave_a_stat_below_1_alone(setup):
    assert [varied(setup.charts.box_scores, stat, SideDice()) for stat in (0, -4)] == [0, -4]


def test_b1_dice_cannot_take_a_count_below_its_touchdowns(lines, house):
    rules = house("box_scores: {shares: {rush_td: {success: {touches: 1}}}}")
    line = lines("R rushing rush_td success", dice=[11, 11], variety=["dice"], rules=rules)["R"]
    assert line.rushing == Rushing(1, 40, 1)


def test_b2_with_no_such_card_played_nobody_gets_the_share(lines):
    found = lines("G run_blocking rush_td success", "Q passing pass_fg success")
    assert found == {"Q": StatLine("Q", "QB", Passing(2, 3, 20, 0, 0, 0, 85.4))}


@pytest.mark.parametrize(
    ("attempt", "key"),
    [
        ("Q passing pass_td", "E"),
        ("Q red_zone pass_td", "E"),
        ("R pass_blocking pass_td", "E"),
        ("G run_blocking rush_td", "F"),
        ("Q goal_line rush_td", "Q"),
        ("R red_zone pass_td", "R"),
        ("W rushing rush_td", "W"),
    ],
)
def test_key_player(lines, attempt, key):
    earlier = [f"{card} receiving pass_fg failure" for card in "WERF"]
    found = lines(*earlier, f"{attempt} success").values()
    scored = [n.player for n in found for s in (n.rushing, n.receiving) if s and s.touchdowns]
    assert scored == [key]


def test_b3_a_touchdown_pass_gives_the_receiver_5_for_70(lines):
    found = lines("W receiving pass_td success")
    assert (found["W"].receiving, found["Q"].passing.yards) == (Receiving(5, 70, 1), 80)


def test_only_a_lineman_gives_up_a_sack_and_only_a_back_fumbles(lines):
    found = lines(
        *(f"{card} pass_blocking pass_fg equal" for card in "GRE"),
        *(f"{card} rushing rush_fg equal" for card in "QWR"),
        "F rushing rush_fg failure",
    )
    assert [name for name, line in found.items() if line.sacks_allowed] == ["G"]
    assert [name for name, line in found.items() if line.fumbles] == ["R"]
    assert found["Q"].passing.sacks == 1


def test_a_second_quarterback_throws_once_his_card_is_played(lines):
    players = "{A: {position: QB}, B: {position: QB}, W: {position: WR}}"
    throw = "W receiving pass_fg success"
    found = lines(throw, "B passing pass_fg success", throw, players=players)
    assert (found["A"].passing.attempts, found["B"].passing.attempts) == (3, 6)


def test_b4_cards_come_on_top_of_step_2(lines, house):
    attempts = (
        "R rushing rush_fg success",
        "W receiving pass_fg failure",
        "Q passing pass_fg failure",
    )
    td = lines(*attempts, variety=["cards"], rules=house("box_scores: {deck: {td: [5], fg: []}}"))
    assert (td["R"].rushing, td["W"].receiving) == (Rushing(10, 46, 0), Receiving(2, 10, 0))
    fg = lines(*attempts, variety=["cards"], rules=house("box_scores: {deck: {td: [], fg: [10]}}"))
    assert fg["R"].rushing == Rushing(6, 39, 0)
    assert "W" not in fg  # bonus yards, but no catch


def test_b5_our_deck_is_dealt_whole_before_it_is_shuffled_again(setup):
    playbook = Playbook(setup.charts.box_scores, SideDice(seed=1))
    deals = [[playbook.flip() for _ in range(24)] for _ in range(2)]
    half = {0: 8, 5: 2, 10: 2}
    whole = {(td, bonus): cards for td in (True, False) for bonus, cards in half.items()}
    assert [Counter(deal) for deal in deals] == [whole, whole]
    assert deals[0] != deals[1]


def test_dice_roll_once_for_each_stat_in_its_own_row(lines):
    players = "{R: {position: RB, rushing: 90, receiving: 61}}"
    back = lines(players=players, dice=[66, 12, 11, 45], variety=["dice"])["R"]
    assert (back.rushing, back.receiving) == (Rushing(9 + 2, 40 - 7, 0), None)


def test_passer_rating():
    assert passer_rating(343, 502, 4643, 45, 6) == 122.5
    assert passer_rating(10, 10, 200, 3, 0) == 158.3
    assert passer_rating(0, 5, 0, 0, 2) == 0
    assert passer_rating(0, 0, 0, 0, 0) is None
