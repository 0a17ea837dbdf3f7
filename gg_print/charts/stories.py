"""Puts names into a story's blanks, or plain words where there are none, as on a chart."""

import re

from gg_print.charts.season import OPPONENT
from gg_print.text.words import sentence_case

_NOUNS = {"team": "team", "qb": "quarterback", "coach": "coach"}
BLANKS = tuple(f"{{{key}}}" for key in _NOUNS)
_JOB = r"(?i:(?:head )?coach|quarterback|qb) "
_BLANK = re.compile(
    rf"(?P<article>\b(?i:the|their|its|our|your|an?) (?:(?!{_JOB})[\w-]+ )?)?"
    rf"(?P<title>\b{_JOB}(?=\{{(?:qb|coach)))?"
    r"\{(?P<key>team|qb|coach)\}(?P<owns>['’]s\b)?"
    rf"|{re.escape(OPPONENT)}"
)


def filled(
    story: str,
    team: str | None = None,
    qb: str | None = None,
    coach: str | None = None,
    opponent: str = OPPONENT,
) -> str:
    """Give `team` as a sentence has it: "the Chiefs". A story may bring its own "the".

    All are filled in one pass, so that a name which looks like a blank stays a name.
    """
    names = {"team": team, "qb": qb, "coach": coach}

    def fill(blank: re.Match[str]) -> str:
        if not blank["key"]:
            return opponent
        article, title, name = blank["article"] or "", blank["title"] or "", names[blank["key"]]
        if not name:
            owned = story[: blank.start()].endswith(("'s ", "’s "))
            words = (article or ("" if owned else "the ")) + _NOUNS[blank["key"]]
        elif name.startswith("the "):
            words = (article or "the ") + name.removeprefix("the ")
        else:
            name_alone = not title and article.lower() in ("the ", "their ", "its ")
            words = name if name_alone else article + title + name
        if words.startswith("the ") and re.search(r"(^|[.!?] )[“\"(]?$", story[: blank.start()]):
            words = sentence_case(words)
        owns = blank["owns"] or ""
        return words + (owns[:1] if words.endswith("s") else owns)

    return _BLANK.sub(fill, story) if "{" in story else story
