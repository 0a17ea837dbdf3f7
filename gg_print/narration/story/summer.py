"""Tells an off-season: who rose and fell, and who came, went and retired."""

from typing import NamedTuple

from gg_print.engine.offseason import summer_news
from gg_print.league.careers import News, after_a_summer, careers_of, line_at
from gg_print.league.teams import COACH, Career, Team
from gg_print.narration.story import small_print
from gg_print.narration.story.history import Facts, Front, named, paragraph
from gg_print.narration.story.people import MadeUp
from gg_print.narration.story.phrasebook import Man, Passage, Topic, Writer, angles_of
from gg_print.record.dynasty import OffseasonRecord
from gg_print.record.season import SeasonRecord

ANY = "offseason.any"


class Summer(NamedTuple):
    front: Front
    teams: list[tuple[Team, str]]  # in the new order: those whose men have changed, and how
    small_print: list[str]  # says that names are made up, if they may be


def tell_summer(offseason: OffseasonRecord, season: SeasonRecord, names: str) -> Summer:
    writer, clubs, news = Writer(), season.league.by_code, summer_news(season, offseason)
    order = offseason.ranking.order
    men = {code: _Men(clubs[code], news[code], names != "none") for code in order}
    climbs = {roll.team: roll.closed - order.index(roll.team) - 1 for roll in offseason.rolls}
    facts: Facts = {
        "first": clubs[order[0]],
        "champion": clubs[season.champion or ""],
        "rank": order.index(season.champion) + 1,
        "coaches": sum(each.has_a_new(COACH) for each in men.values()),
        "quarterbacks": sum(each.has_a_new("QB") for each in men.values()),
    }
    for name, way in (("rise", 1), ("fall", -1)):
        most = max(way * climb for climb in climbs.values())
        teams = [clubs[code] for code in order if way * climbs[code] == most]
        facts |= {name: most, f"{name}_teams": named(teams)}
    angle = f"offseason.{angles_of('offseason', facts)[0]}"
    lead = [
        paragraph(writer, angle, [("lead", facts)]),
        paragraph(writer, ANY, [(part, facts) for part in ("rise", "fall", "turnover")]),
    ]
    headline = Passage(writer, " ".join(order)).headline([angle], facts)
    told = [(clubs[code], each.told(writer)) for code, each in men.items()]
    front = Front(facts["first"], headline, [" ".join(lead).strip()], [])
    return Summer(
        front,
        [(team, words) for team, words in told if words],
        [small_print()] if names != "none" else [],
    )


class _Men:
    """Holds a team's men, before the summer and after it."""

    def __init__(self, team: Team, news: News, made_up: bool) -> None:
        self.team, self.news, self.made_up = team, news, made_up
        self.after, self.retired = after_a_summer(team, news)

    def _starters(self, job: str) -> tuple[Career, Career]:
        depth = self.news.fired_during if job == COACH else 0
        return line_at(self.team, job, depth + 1)[depth], line_at(self.after, job, 1)[0]

    def has_a_new(self, job: str) -> bool:
        old, new = self._starters(job)
        return old.who != new.who

    def _man(self, position: str, career: Career) -> Man:
        is_named = self.made_up or isinstance(career.who, str)
        name = MadeUp(self.team).name(position, career) if is_named else None
        return Man(name, position, self.team)

    def _change(self, job: str) -> Facts:
        old, new = self._starters(job)
        return {
            "old": self._man(job, old),
            "new": self._man(job, new),
            "retires": (job, old) in self.retired,
            # One who was there from the start may have begun before the league did.
            "seasons": old.since and careers_of(self.after).seasons - old.since,
            "fired": self.news.fired_after,
            "news": self.news.qb,
        }

    def told(self, writer: Writer) -> str:
        passage = Passage(writer, self.team.code, self.team)
        parts = {COACH: ("coach_goes", "coach_comes"), "QB": ("qb_goes", "qb_comes")}
        changes = {job: self._change(job) for job in parts if self.has_a_new(job)}
        drafts = [passage.draft(ANY, part, changes[job]) for job in changes for part in parts[job]]
        starters = [(job, self._starters(job)[0]) for job in parts]
        others = {
            man.name: man for man in (self._man(*r) for r in self.retired if r not in starters)
        }
        men = None
        for place, man in enumerate(reversed([man for man in others.values() if man.name])):
            men = Topic("offseason.men", {"man": man, "rest": men, "more": place})
        also = any(change["retires"] for change in changes.values())
        drafts.append(passage.draft(ANY, "retirees", {"men": men, "also": also}))
        return passage.write(*drafts)
