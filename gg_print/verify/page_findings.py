"""Finds the pages that are repeated, foreign or illegible, whatever they say."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mode

from gg_print.verify.findings import Finding
from gg_print.verify.page import PAINTED_OVER, PrintedPage, PrintedText
from gg_print.verify.parts import RULED
from gg_print.verify.tables import joined, tables


def by_part(pages: Sequence[PrintedPage]) -> dict[str, list[PrintedPage]]:
    """Sort each part's pages by their own numbers, which undoes the booklet's imposition."""
    parts: defaultdict[str, list[PrintedPage]] = defaultdict(list)
    for page in pages:
        if page.footer:
            parts[page.footer.part].append(page)
    return {part: sorted(own, key=lambda page: page.place) for part, own in parts.items()}


def page_findings(pages: Sequence[PrintedPage]) -> Iterator[Finding]:
    for own in by_part(pages).values():
        yield from _numbering(own)
    for page in pages:
        if page.texts and not page.footer:
            reason = "has no footer of ours, so nothing on it was checked"
            yield Finding("unexpected", page.file, page.number, page.title, reason=reason)
        yield from _illegible(page)
        if page.place[0] in RULED:
            yield from _among_titles(page)


def _numbering(pages: Sequence[PrintedPage]) -> Iterator[Finding]:
    footers = [(page, page.footer) for page in pages if page.footer]
    last, seen = mode(footer.of for _, footer in footers), set()
    for page, footer in footers:
        where = page.file, page.number, footer.part, f"its page {footer.number} of {footer.of}"
        if footer.number in seen:
            yield Finding("repeated", *where)
        elif footer.of != last:
            yield Finding("unexpected", *where, reason=f"the other pages count {last}")
        seen.add(footer.number)


def _among_titles(page: PrintedPage) -> Iterator[Finding]:
    for text in (text for table in tables(page) for text in table.strays):
        yield Finding("unexpected", page.file, page.number, page.title, "titles", "", text.text)


def _illegible(page: PrintedPage) -> Iterator[Finding]:
    for text, why in page.illegible:
        rows = (row for table in tables(page) if len(table.rows) > 1 for row in table.rows)
        label = next((row[0] for row in rows if row.box.holds(text.box.x, text.box.y)), "")
        over = joined(_written_over(page, text)) if why == PAINTED_OVER else ""
        reason = f'{why}, with "{over}"' if over else why
        yield Finding(
            "illegible", page.file, page.number, page.title, label, "", text.text, None, reason
        )


def _written_over(page: PrintedPage, hidden: PrintedText) -> Iterator[PrintedText]:
    """Yield the words on a patch: painted after it, and within it."""
    for patch in page.shapes:
        shared = patch.box.meet(hidden.box)
        if patch.fill and patch.order > hidden.order and min(shared.width, shared.height) > 0:
            yield from (text for text in page.within(patch.box) if text.order > patch.order)
