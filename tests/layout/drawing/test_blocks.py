import pytest

from gg_print.errors import InputError
from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, flow, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.table import Column, Row
from tools.geometry import page_texts


def placed(heights, **options):
    """Where each block was drawn, page by page."""
    drawn = {}

    def note(page, box):
        drawn.setdefault(page, []).append(box)

    header = Block(20, note) if options.pop("headed", False) else None
    pages = flow([Block(h, note, header=header, **options) for h in heights], Edition(), "Sheet")
    return [(page, drawn[page]) for page in pages]


def test_pages_are_filled_evenly():
    assert [len(boxes) for _, boxes in placed([100] * 7)] == [4, 3]


def test_stretched_blocks_fill_the_page_and_no_more():
    ((page, boxes),) = placed([100] * 3, gap=10, stretch=500)
    assert boxes[-1].bottom == pytest.approx(page.body.bottom)
    assert boxes[1].y - boxes[0].bottom == pytest.approx(10)


def test_a_header_is_repeated_at_the_top_of_each_page():
    pages = placed([200] * 4, headed=True)
    assert [[box.height for box in boxes] for _, boxes in pages] == [[20, 200, 200]] * 2


def test_stacked_blocks_that_no_page_can_hold_are_refused():
    half = Block(400, lambda page, box: None)
    assert len(flow([half, half], Edition(), "Sheet")) == 2
    with pytest.raises(InputError, match='does not fit in the page "Sheet"'):
        flow([stacked(half, half)], Edition(), "Sheet")


def test_a_kept_block_turns_the_page_with_the_next():
    drawn = []
    blocks = [Block(h, lambda page, box: drawn.append(page), keep=h == 20) for h in (300, 20, 600)]
    first, second = flow(blocks, Edition(), "Sheet")
    assert drawn == [first, second, second]


def test_a_table_that_no_page_can_hold_runs_on_under_its_titles():
    galley = Galley.across(Edition())
    rows = [Row([f"row{number}"]) for number in range(80)]
    pages = galley.panel_pages(
        "Sheet", "", [galley.titled("Long", "", galley.table([Column("Name")], rows))]
    )
    first, second = page_texts(to_pdf("Sheet", [bind("Sheet", pages, "0")]))
    assert first.startswith("Sheet Long Name row0")
    assert second.startswith("Sheet Long, continued Name row")
    printed = [word for word in f"{first} {second}".split() if word.startswith("row")]
    assert printed == [row.cells[0] for row in rows]
