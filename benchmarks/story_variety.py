"""Counts the forms of headline and of recap sentence in 40 seasons, with names and numbers masked.

Run `python -m benchmarks.story_variety`. It fails if the story is less varied than it should be.
"""

import re
import sys
from collections import Counter
from collections.abc import Callable
from typing import Any

from gg_print import play_season
from gg_print.text.words import name_forms

SEEDS = range(1, 41)
LEAST_HEADLINES, LEAST_SENTENCES, MOST_SHARE = 120, 400, 0.03
_WORDS = (
    "one two three four five six seven eight nine once twice "
    "first second third fourth fifth sixth seventh eighth ninth"
)
_NUMBER = re.compile(rf"(?i)\b(?:an? )?(?:\d[\d,–]*(?:st|nd|rd|th)?|{_WORDS.replace(' ', '|')})\b")


def masker(record: dict[str, Any], people: dict[str, dict[str, list[str]]]) -> Callable[[str], str]:
    """Return what puts N for any team, place or man, and # for any number."""
    names = {"they", "They", *(team["conference"] for team in record["league"]["teams"])}
    for team in record["league"]["teams"]:
        nickname = team["nickname"] or team["name"]
        names |= {nickname, team["name"].removesuffix(f" {nickname}")}
        names |= {
            form
            for men in people[team["code"]].values()
            for man in men
            for form in name_forms(man)[:2]
        }
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    name = re.compile(rf"\b(?:[Tt]he )?(?:{longest_first})\b(’s?)?")
    return lambda text: _NUMBER.sub("#", name.sub("N", text))


def sentences(recap: str) -> list[str]:
    return re.split(r"(?<!No)(?<!St)[.?]\s+", recap.removesuffix("."))


def main() -> int:
    headlines, recaps, repeats = Counter[str](), Counter[str](), 0
    for seed in SEEDS:
        season = play_season(seed=seed)
        story = season.story()
        masked = masker(season.to_dict(), story["people"])
        own = Counter(masked(game["headline"]) for game in story["games"])
        repeats += own.total() - len(own)
        headlines += own
        recaps.update(masked(each) for game in story["games"] for each in sentences(game["recap"]))
    [(commonest, uses)] = recaps.most_common(1)
    print(f"{headlines.total()} headlines: {len(headlines)} forms, {repeats} twice in a season")
    print(f"{recaps.total()} sentences: {len(recaps)} forms")
    print(f"The commonest is {uses / recaps.total():.1%} of all: {commonest}")
    varied = len(headlines) >= LEAST_HEADLINES and len(recaps) >= LEAST_SENTENCES
    return 0 if varied and not repeats and uses <= MOST_SHARE * recaps.total() else 1


if __name__ == "__main__":
    sys.exit(main())
