"""Finds the pages that are lost, repeated, foreign or illegible, whatever their charts say."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from gg_print.verify.checks.highlight_notes import round_boxes
from gg_print.verify.findings import Finding
from gg_print.verify.page import PAINTED_OVER, PrintedPage, PrintedText, titled_pages
from gg_print.verify.parts import (
    CONTENTS,
    FIRST_PARTS,
    HIGHLIGHTS,
    LARGE_PRINT_PARTS,
    PARTS,
    REPORT,
    TRACKER,
)
from gg_print.verify.tables import joined, tables
from gg_print.verify.words import numbers_in

Parts = Mapping[str, Sequence[PrintedPage]]
_RULED = PARTS.keys() - {
    TRACKER,
    REPORT,
    "Squares",
}  # those have grids, with titles in several types


def by_part(pages: Sequence[PrintedPage]) -> Parts:
    """Sort each part's pages by their own numbers, which undoes the booklet's imposition."""
    parts: defaultdict[str, list[PrintedPage]] = defaultdict(list)
    for page in pages:
        if page.footer:
            parts[page.footer.part].append(page)
    return {
        part: sorted(own, key=lambda page: page.footer.number if page.footer else 0)
        for part, own in parts.items()
    }


def page_findings(file: str, pages: Sequence[PrintedPage], parts: Parts) -> list[Finding]:
    found = [finding for part, own in parts.items() for finding in _numbering(file, part, own)]
    found += _lost_parts(file, parts)
    if not found:
        found += _listed_pages(file, pages, parts)
    for page in pages:
        if page.texts and not page.footer:
            reason = "has no footer of ours, so nothing on it was checked"
            found.append(Finding("unexpected", file, page.number, page.title, reason=reason))
        found += _illegible(page)
        found += _among_titles(page) if page.footer and page.footer.part in _RULED else ()
    return found


def _numbering(file: str, part: str, pages: Sequence[PrintedPage]) -> Iterator[Finding]:
    seen: set[int] = set()
    last = max(page.footer.of for page in pages if page.footer)
    for page in pages:
        number = page.footer.number if page.footer else 0
        if number in seen:
            yield Finding("repeated", file, page.number, part, f"its page {number} of {last}")
        seen.add(number)
    for number in sorted(set(range(1, last + 1)) - seen):
        yield Finding("missing", file, None, part, f"its page {number} of {last}")


def _listed(parts: Parts) -> dict[str, str]:
    """Return the parts that the kit's contents page promises, and their pages."""
    found = (table for page in parts.get(CONTENTS, ()) for table in tables(page))
    return {row["Part"]: row["Pages"] for t in found if "Part" in t.titles for row in t.rows}


def _lost_parts(file: str, parts: Parts) -> Iterator[Finding]:
    # A file with most of the kit's parts is the kit, even if it has lost its contents page.
    whole = CONTENTS in parts or sum(part not in parts for part in FIRST_PARTS) <= 2
    large = any(pages[0].large_print for pages in parts.values())
    owed = LARGE_PRINT_PARTS if large else FIRST_PARTS
    for part in dict.fromkeys([*owed, *_listed(parts)]) if whole else ():
        if part not in parts:
            yield Finding("missing", file, None, part, reason="this part of the kit is missing")


def _listed_pages(file: str, pages: Sequence[PrintedPage], parts: Parts) -> Iterator[Finding]:
    promised = max(numbers_in(" ".join(_listed(parts).values())), default=0)
    if len(pages) < promised:
        reason = f"it lists {promised} pages, and the file has {len(pages)}"
        yield Finding("missing", file, parts[CONTENTS][0].number, CONTENTS, reason=reason)
        return
    for page, what, printed, true in _page_references(parts):
        if printed != true:
            reason = f'it says "{printed}", but that should be "{true}"'
            yield Finding("unexpected", file, page.number, page.title, what, reason=reason)


def _page_references(parts: Parts) -> Iterator[tuple[PrintedPage, str, str, str]]:
    """Yield each with its page, what it is for, and what it should say."""
    for part, listed in _listed(parts).items():
        numbers = [page.number for page in parts[part]]
        ends = sorted({min(numbers), max(numbers)})
        yield parts[CONTENTS][0], part, listed, "–".join(map(str, ends))
    booklet = parts.get(HIGHLIGHTS, ())
    starts = {title: page for page in reversed(booklet) for title in page.banners}
    for page in (*parts.get(CONTENTS, ()), *titled_pages(booklet, "Find a round")):
        for round, label in round_boxes(page):
            if label.startswith("p.") and (start := starts.get(f"Round {round}")) and start.footer:
                number = start.footer.number if page in booklet else start.number
                yield page, f"round {round}", label, f"p. {number}"
    for page in booklet[:1]:
        for sheets in re.findall(r"Keep the (\d+) sheets", page.prose):
            yield page, "sheets", sheets, str(len(booklet) // 4)
    for page in (page for own in parts.values() for page in own if page.large_print):
        yield from _roll_ranges(page)


def _roll_ranges(page: PrintedPage) -> Iterator[tuple[PrintedPage, str, str, str]]:
    """Hold a banner that names rolls to a chart beneath it."""
    charts = [table.rows for table in tables(page) if "Roll" in table.titles and table.rows]
    held = [f"Rolls {rows[0][0]}–{rows[-1][0]}" for rows in charts]
    for text, _ in page.find(r"Rolls \d+–\d+"):
        if held and text.box.y < charts[0][0].box.top and text.text not in held:
            yield page, "banner", text.text, held[0]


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
