"""Compares what pages say with the same pages laid out afresh. It knows no sentence itself."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import product

from gg_print.verify.findings import WORDING, Finding
from gg_print.verify.page import PrintedPage, PrintedText

Pages = Sequence[PrintedPage]
_NEARBY = list(product((0, -1, 1), repeat=2))  # points by which a copy may have moved a line


def twins(pages: Pages, fresh: Pages) -> Iterator[tuple[PrintedPage, PrintedPage | None]]:
    """Pair each page with the fresh one that has its place in its part."""
    places = {page.place: page for page in fresh}
    return ((page, places.get(page.place)) for page in pages if page.footer)


def differences(pages: Pages, fresh: Pages, with_drawings: bool) -> Iterator[Finding]:
    """`with_drawings` is for pages whose plots and columns no check of a chart reads."""
    parts = {page.place[0] for page in fresh}
    for page, twin in twins(pages, fresh):
        where = page.file, page.number, page.title
        if twin is None and page.place[0] in parts:
            yield Finding("unexpected", *where, reason="a fresh copy has no such page")
        elif twin and twin.content is not page.content:
            changes = list(_changes(page, twin))
            for printed, should in changes:
                yield Finding("differs", *where, "", WORDING, printed, should)
            if with_drawings and not changes and not _draws_all_of(page, twin):
                reason = "a plot, a mark or a figure is not where a fresh copy has it"
                yield Finding("missing", *where, reason=reason)
    yield from _lost_pages(pages, fresh)


def _changes(page: PrintedPage, twin: PrintedPage) -> Iterator[tuple[str, str]]:
    assert page.footer and twin.footer
    # Any change to the charts changes their code on every page, which is no reason to print one.
    codes = page.footer.fingerprint or twin.footer.fingerprint, twin.footer.fingerprint
    printed = [line.text.replace(*codes) for line in _lines(page)]
    fresh = [line.text for line in _lines(twin)]
    # A program that saves a copy may join our lines, or split them.
    if "".join(printed).replace(" ", "") == "".join(fresh).replace(" ", ""):
        return
    for change, a, b, c, d in SequenceMatcher(None, printed, fresh, False).get_opcodes():
        watermark = change == "delete" and a == 0  # painted beneath all that is ours
        if change != "equal" and not watermark:
            yield " ".join(printed[a:b]), " ".join(fresh[c:d])


def _lines(page: PrintedPage) -> list[PrintedText]:
    """A page's number is painted last, so what follows is a stamp. Hidden text has its finding."""
    assert page.footer
    last, every = page.footer.folio.order, [*page.texts, *(text for text, _ in page.illegible)]
    return sorted((text for text in every if text.order < last), key=lambda text: text.order)


def _draws_all_of(page: PrintedPage, twin: PrintedPage) -> bool:
    lined_alike = len(_lines(page)) == len(_lines(twin))
    drawn = _points(page, lined_alike)
    return all(
        any((what, x + across, y + down) in drawn for across, down in _NEARBY)
        for what, x, y in _points(twin, lined_alike)
    )


def _points(page: PrintedPage, with_lines: bool) -> set[tuple[str, int, int]]:
    """Return where each line starts and each shape turns, measured from the footer."""
    assert page.footer
    points = [(line.text, line.box.left, line.box.bottom) for line in _lines(page) if with_lines]
    points += [("", x, y) for s in page.shapes for loop in s.outline.loops for x, y in loop]
    left, _, _, bottom = page.footer.folio.box
    return {(what, round(x - left), round(y - bottom)) for what, x, y in points}


def _lost_pages(pages: Pages, fresh: Pages) -> Iterator[Finding]:
    file, held = pages[0].file, {page.place for page in pages}
    parts = {part for part, _ in held}
    for part in dict.fromkeys(page.place[0] for page in fresh if page.place[0] not in parts):
        yield Finding("missing", file, None, part, reason="this part of the kit is missing")
    for footer in (page.footer for page in fresh if page.place not in held):
        if footer and footer.part in parts:
            row = f"its page {footer.number} of {footer.of}"
            yield Finding("missing", file, None, footer.part, row)
