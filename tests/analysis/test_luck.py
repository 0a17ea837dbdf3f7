import gg_print
from gg_print.analysis.simulation.luck import RandomBits


def test_a_seed_gives_these_numbers_with_any_numpy():
    bits = RandomBits([3, 7])
    assert bits.below(36, 5).tolist() == [19, 24, 34, 21, 7]
    assert bits.fractions(1).round(7).tolist() == [0.3003481]
    assert bits.below(36, 2).tolist() == [18, 4]


def test_no_number_is_favored_even_where_many_draws_must_be_skipped():
    # Without skipping, one remainder would come up only a quarter of the time.
    numbers = RandomBits(1).below(3 * 2**29, 30_000)
    assert len(numbers) == 30_000
    assert all(9_700 < (numbers % 3 == rest).sum() < 10_300 for rest in range(3))


def test_a_seed_gives_the_odds_that_it_first_gave():
    odds = gg_print.season_odds(seasons=501, seed=1, league="cfl", rules=["quick-playoffs"])
    titles = [round(chance * 501) for chance in odds.title.values()]
    assert titles == [100, 97, 79, 63, 46, 44, 35, 21, 16]
