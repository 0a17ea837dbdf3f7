"""Words the notes beside a highlight chart: all that its rows call for."""

from functools import lru_cache
from typing import NamedTuple

from gg_print.charts.source import Charts
from gg_print.narration.charts import COACH_EFFECTS
from gg_print.narration.playoffs import safe_stage
from gg_print.setup import Setup
from gg_print.text.spans import span
from gg_print.text.words import counted, signed, unbroken

RECORD_CHECK = "Record check"
Brief = tuple[str, str]  # a word to look for, and the rest of the sentence


class SideNote(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]  # each a short thought, for a narrow column
    briefs: tuple[Brief, ...] = ()  # for the folded booklet and large print
    starred: bool = False

    @property
    def text(self) -> str:
        return " ".join(self.paragraphs)

    @property
    def brief(self) -> str:
        return " ".join(f"{lead} {rest}" for lead, rest in self.briefs)


def notes_for(setup: Setup, round: int) -> list[SideNote]:
    """Return a round's notes, in the order in which the effects apply."""
    charts = setup.charts
    rows = charts.highlights[round].values()
    events = [charts.events[row.event] for row in rows]
    notes = []
    if any(event.qb for event in events):
        notes.append(qb_note(charts))
    coach_effects = {event.coach for event in events if event.coach}
    if coach_effects or any(event.hc for event in events):
        notes.append(hc_note(setup, sorted(coach_effects)))
    if any(row.record_check for row in rows):
        text = "Last, go to Records, at the rank when drawn."
        notes.append(SideNote(RECORD_CHECK, (text,), (("Star:", "go to Records."),), starred=True))
    if any(event.points_if_top5 is not None for event in events):
        notes.insert(0, top_note(charts))
    return notes


def top_note(charts: Charts) -> SideNote:
    ranks = span(range(1, charts.top_ranks + 1))
    text = f"A team ranked {ranks} before the move takes this in place of Points."
    title = f"Top {charts.top_ranks}"
    return SideNote(title, (text,), ((title, f"replaces Points at ranks {ranks}."),))


@lru_cache(maxsize=1)  # it is on nearly every round's page
def qb_note(charts: Charts) -> SideNote:
    rules = charts.quarterbacks
    costs = "; ".join(
        unbroken(f"{signed(points)} at {span(ranks)}")
        for ranks, points in rules.change_points.spans()
    )
    paragraphs = (
        "Only if its square has any.",
        f"At 0, the next man takes over: {', then '.join(rules.succession)}. "
        f"Each but the last starts with {unbroken(counted(rules.new_qb_points, 'QB point'))}.",
        "For each change, the team takes points by its rank then:",
        f"{costs}.",
    )
    # Large print has two lines for this, and no more.
    backup = f"a backup starts with {rules.new_qb_points}" if rules.succession[1:] else "next man"
    brief = f"if any. At 0, {backup}. Points by rank: {costs}."
    return SideNote("QB points", paragraphs, (("QB:", brief),))


def hc_note(setup: Setup, coach_effects: list[str]) -> SideNote:
    cost, stage = signed(setup.charts.coaches.firing_points), safe_stage(setup)
    meanings = {
        "fired": "any coach goes now, for just the row’s points",
        "on_notice": f"any coach goes after the season unless the team reaches {stage}",
    }
    effects = [(f"{COACH_EFFECTS[effect]}:", f"{meanings[effect]}.") for effect in coach_effects]
    rule = [
        "Only if its square has any.",
        f"At 0, the head coach is fired and the team takes {cost}.",
    ]
    brief = "HC:", f"only if the team has any. At 0, fired: {cost}."
    return SideNote("HC points", (*rule, *map(" ".join, effects)), (brief, *effects))
