from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gg_print.errors import InputError
from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.geometry import Box
from gg_print.layout.kit.rulebook.chapters import Chapter, plan_pages

BODY, BAND = Box(0, 0, 500, 700), 30
groups = st.lists(st.tuples(st.integers(5, 200), st.integers(0, 12)), min_size=1, max_size=3)


def chapter(title, groups):
    """The blocks of a group are kept together."""
    return Chapter(
        title,
        [
            Block(height, object(), gap, keep=number < len(group))
            for group in groups
            for number, (height, gap) in enumerate(group, 1)
        ],
    )


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.lists(groups, min_size=1, max_size=8), min_size=1, max_size=5))
def test_every_block_is_placed_once_in_order_on_the_page_and_with_its_group(shapes):
    chapters = [chapter(str(number), shape) for number, shape in enumerate(shapes)]
    plans = plan_pages(chapters, BODY, BAND)
    placed = [(block, box, n) for n, plan in enumerate(plans) for block, box in plan.blocks]
    assert [block for block, *_ in placed] == [block for c in chapters for block in c.blocks]
    assert all(box.bottom <= BODY.bottom + 0.01 for _, box, _ in placed)
    for (block, box, page), (_, after, next_page) in pairwise(placed):
        same_column = (page, box.x) == (next_page, after.x)
        assert same_column or not block.keep
        assert not same_column or after.y >= box.bottom - 0.01


def test_a_short_chapter_has_level_columns():
    (plan,) = plan_pages([chapter("Short", [[(10, 0)]] * 8)], BODY, BAND)
    assert [box.x > 0 for _, box in plan.blocks] == [False] * 4 + [True] * 4


def test_a_chapter_starts_a_page_rather_than_leave_a_line_over():
    chapters = [chapter("First", [[(10, 0)]] * 70), chapter("Second", [[(10, 0)]] * 51)]
    assert [len(plan.blocks) for plan in plan_pages(chapters, BODY, BAND)] == [70, 51]


def test_a_block_taller_than_a_page_is_refused():
    with pytest.raises(InputError, match='"Tall" does not fit'):
        plan_pages([chapter("Tall", [[(10, 0)], [(800, 0)]])], BODY, BAND)
