"""Reads a position as people spell it."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from gg_print.league.teams import COACH
from gg_print.text.characters import loose

FULLBACK = "FB"
UNUSED = ""  # a real job, of which no story or box score tells
_SPELLINGS = {
    COACH: "HC, coach, head coach, manager",
    "QB": "QB, quarterback, passer",
    "RB": "RB, HB, TB, LH, RH, LHB, RHB, running back, halfback, tailback, back",
    FULLBACK: "FB, fullback",
    "WR": "WR, LWR, RWR, SWR, FL, SE, SB, E, REC, receiver, wide receiver, wideout, flanker, "
    "split end, end, slot, slotback, slot receiver",
    "TE": "TE, tight end",
    "OL": "OL, T, G, C, OT, OG, LT, RT, LG, RG, IOL, offensive line, offensive lineman, O-line, "
    "lineman, tackle, guard, center, centre, offensive tackle, offensive guard, left tackle, "
    "right tackle, left guard, right guard",
    "DL": "DL, DE, DT, NT, NG, LE, RE, LDE, RDE, LDT, RDT, IDL, DI, ED, LEDG, REDG, edge, D-line, "
    "edge rusher, defensive line, defensive lineman, defensive end, defensive tackle, nose tackle, "
    "nose guard",
    "LB": "LB, ILB, OLB, MLB, SLB, WLB, LLB, RLB, LOLB, ROLB, LILB, RILB, mike, sam, will, "
    "linebacker, inside linebacker, outside linebacker, middle linebacker",
    "DB": "DB, CB, LCB, RCB, NB, NCB, S, FS, SS, SAF, DHB, defensive back, corner, cornerback, "
    "nickel, nickelback, safety, free safety, strong safety",
    "K": "K, PK, kicker, placekicker",
    "RET": "RET, KR, PR, RS, KOR, returner, return man, kick returner, punt returner, "
    "return specialist",
    UNUSED: "P, LS, H, ST, KO, OC, DC, STC, GM, punter, long snapper, holder, special teams, "
    "owner, general manager, offensive coordinator, defensive coordinator, "
    "special teams coordinator, coordinator, assistant, assistant coach",
}
_JOBS = {word: job for job, words in _SPELLINGS.items() for word in words.split(", ")}
_BY_LETTERS = {loose(word): job for word, job in _JOBS.items()}
_DEPTHS = {"starting": 1, "starter": 1, "interim": 2, "backup": 2, "reserve": 3}
_DEPTHS |= {"1st": 1, "first": 1, "2nd": 2, "second": 2, "3rd": 3, "third": 3}
_DEPTH = f"(?:{'|'.join(_DEPTHS)}|[0-9]{{1,3}})"
_PLACE = re.compile(f"(?:({_DEPTH})(?:string)?)?(.*?)(?:({_DEPTH})(?:string)?)?")


class Job(NamedTuple):
    position: str
    depth: int | None  # from 1, if the text says


@lru_cache(1024)
def row_position(position: str, slot: str) -> str:
    """A receiver's row as the first returner says nothing of his place among the receivers."""
    in_slot = [job.position for job in jobs_in(slot)]
    is_apart = in_slot and (in_slot[0] in ("RET", FULLBACK, UNUSED) or not jobs_in(position))
    return slot if is_apart else position


@lru_cache(1024)
def jobs_of(position: str) -> list[Job]:
    """Return nothing for a position that we do not know, but refuse a likely misspelling."""
    jobs, letters = jobs_in(position), loose(position[:60])
    meant = get_close_matches(letters, [word for word in _JOBS if word.islower()], 1, 0.8)
    meant += [code for code in ("QB", "RB", "WR", "TE", "HC") if {*letters} == {*code.lower()}]
    meant += ["QB"] if letters.startswith("q") else []
    if meant and not jobs:
        raise ValueError(f'"{position[:60]}" is not a position. Did you mean "{meant[0]}"?')
    return jobs


def jobs_in(text: str) -> list[Job]:
    """Read "QB", "Backup quarterback", "WR2" or "WR/KR". Return nothing if any part is unknown."""
    found: list[Job | None] = []
    for part in re.split(r"[/,&+]| and ", text[:60]):
        found += [whole] if (whole := _job(part)) else map(_job, part.split("-"))
    return [job for job in found if job] if all(found) else []


def _job(text: str) -> Job | None:
    match = _PLACE.fullmatch(loose(text))
    assert match  # every part of it is optional
    before, letters, after = match.groups()
    position = _BY_LETTERS.get(letters, _BY_LETTERS.get(letters.removesuffix("s")))
    if position is None and letters.endswith("coach"):  # such as a line coach
        position = UNUSED
    return None if position is None else Job(position, depth_in(before or after or ""))


def depth_in(text: str) -> int | None:
    """Read a place on a depth chart: 2, "2nd" or "backup"."""
    if number := re.fullmatch(r"([0-9]{1,3})(?:[.,]0+|st|nd|rd|th)?", text.strip()):
        return int(number[1])
    return _DEPTHS.get(loose(text).removesuffix("string"))
