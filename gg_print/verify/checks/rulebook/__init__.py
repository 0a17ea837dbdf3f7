"""Checks the rulebook, and the compact edition's first page, against their text in templates/."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from gg_print import bundled
from gg_print.verify.cells import Check
from gg_print.verify.checks.compact import SECTIONS
from gg_print.verify.checks.rulebook.examples import Examples
from gg_print.verify.checks.rulebook.inserts import inserts
from gg_print.verify.checks.rulebook.phrases import Cast, filled, phrases
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage, titled_pages
from gg_print.verify.statements import body
from gg_print.verify.whole_text import ANY, WORDS, Lines, only, whole_text
from gg_print.verify.words import spans

RULEBOOK_TEXT = "Rulebook text"
_INSERT = re.compile(r'!\[\]\(([\w-]+)(?: "(.*)")?\)')
_MARKUP = re.compile(r"[*`\[\]]|\(#\)|^(#+|-+|>) ?")
_SENTENCE_END = re.compile(r"(?<=[^0-9][.?])\s|(?<=[ −+–][0-9][.?])\s|(?<=[0-9]{2}[.?])\s")
# Large print rewords whatever speaks of how the pages look.
_LOOKS = re.compile("italics|gray|shaded|page|beside|face each other")
Inserts = Mapping[str, Callable[[], Iterable[str]]]


def is_first_edition(pages: Sequence[PrintedPage]) -> bool:
    """The first rulebook was worded otherwise. It lacks a chapter, even in its contents."""
    return not any(text.text == "Next season" for page in pages for text in page.texts)


def rulebook_text(oracle: Oracle, pages: Sequence[PrintedPage], any_teams: bool) -> Check:
    cast = Cast(oracle, any_teams)
    chapters = [
        chapter.splitlines()
        for chapter in re.split("(?m)^(?=# )", _manuscript())[1:]
        if oracle.charts.changes or "](changes)" not in chapter
    ]
    titles = [chapter[0].removeprefix("# ") for chapter in chapters]
    asked: Inserts = {
        **inserts(cast),
        **Examples(cast, pages).inserts(),
        "contents": partial(_contents, titles, pages),
    }
    lines = [line for chapter in chapters for line in chapter]
    cover = "The cover", f"{ANY} {cast.named(oracle.setup.league.name)} {ANY}"
    told = [cover, *_told(lines, cast, asked)]
    if any(page.large_print for page in pages):
        told = [(heading, _loosely(sentence)) for heading, sentence in told]
    return whole_text(RULEBOOK_TEXT, _lines(pages), told)


def compact_text(oracle: Oracle, pages: Sequence[PrintedPage], any_teams: bool) -> Check:
    _, *lines = (bundled.TEMPLATES / "compact.md").read_text(encoding="utf-8").splitlines()
    rules = oracle.setup.rules
    lines += [_quoted("Quick playoffs." if "quick-playoffs" in rules else "Play {each_game}")]
    lines += [_quoted("Black Monday.")] if "black-monday" in rules else []
    asked = {"contents": partial(_sections, pages)}
    told = _told([*lines, "Game design by"], Cast(oracle, any_teams), asked)
    printed = [
        (page, line)
        for page, line in _lines(titled_pages(pages, "(?i)Gridiron Gauntlet.*"))
        if line not in page.banners and not line.startswith("Compact edition · ")
    ]
    return whole_text("First page", printed, told)


def _manuscript() -> str:
    paths = sorted((bundled.TEMPLATES / "rulebook").glob("[0-9]*.md"))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def _quoted(opening: str) -> str:
    return next(line for line in _manuscript().splitlines() if line.lstrip("*").startswith(opening))


def _lines(pages: Sequence[PrintedPage]) -> Lines:
    """Leave out stamps: whatever is turned, in the top margin, or painted after the footer."""
    lines = []
    for page in pages:
        last = max(text.order for text, _ in page.find(r"Page \d+ of \d+"))
        own = (t for t in body(page) if t.order < last and not t.turn and t.box.bottom > 30)
        lines += [(page, text.text) for text in own]
    return lines


def _told(lines: Iterable[str], cast: Cast, asked: Inserts) -> Iterator[tuple[str, str]]:
    """Yield each sentence, with the heading that it comes under."""
    heading, known = "Start here", phrases(cast)
    for line in lines:
        insert = _INSERT.fullmatch(line)
        if insert and not insert[2]:
            row = f"{heading}, {insert[1].replace('-', ' ')}"
            yield from ((row, sentence) for sentence in asked[insert[1]]())
            continue
        text = filled(_MARKUP.sub("", _quoted(insert[2]) if insert else line), cast.oracle, known)
        heading = text if line.startswith("#") else heading
        if not re.fullmatch(r"([0-9]+\.)?\s*", text):  # an item with no words is left out
            yield from ((heading, sentence) for sentence in _SENTENCE_END.split(text))


def _loosely(sentence: str) -> str:
    return (
        only(*re.findall(f"[+−]?[0-9]+|{ANY}", sentence)) if _LOOKS.search(sentence) else sentence
    )


def _sections(pages: Sequence[PrintedPage]) -> Iterator[str]:
    for section, title in SECTIONS.items():
        if own := titled_pages(pages, title):
            yield f"{section} {spans(page.footer.number for page in own if page.footer)}"


def _contents(titles: Sequence[str], pages: Sequence[PrintedPage]) -> Iterator[str]:
    """A chapter starts where its title is in the largest type."""
    found = ((t, page.footer) for page in pages for t in page.texts if t.text in titles)
    starts = {t.text: f.number for t, f in sorted(found, key=lambda pair: pair[0].size) if f}
    return (f"{title} {starts.get(title, WORDS)}" for title in titles if title != "Contents")
