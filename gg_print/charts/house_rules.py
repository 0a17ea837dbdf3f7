"""Finds house rules that miss their mark: a misspelt name, or a change that is never used."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gg_print.charts.rolls import ROLLS, parse_rolls
from gg_print.charts.season import OPPONENT
from gg_print.charts.source import Charts
from gg_print.charts.stories import BLANKS
from gg_print.errors import InputError, Problem, did_you_mean
from gg_print.files.fields import Model, Name
from gg_print.files.validation import validate
from gg_print.files.yaml_tree import Node
from gg_print.text.characters import printable, unprintable
from gg_print.text.spans import parse_span
from gg_print.text.words import listed

_BLANK = re.compile(r"\{[^{}]{1,30}\}")
# The blanks that are filled, in each section whose stories are about one team.
_NAMES = {"events": (*BLANKS, OPPONENT), "injury": BLANKS, "records": BLANKS, "offseason": BLANKS}
_USE = (
    f"A story under {listed(_NAMES, 'or')} may use {listed(BLANKS)}, "
    f"and an event may use {OPPONENT}."
)
MOST_HINTS = 100  # a suggestion takes time, so a file of nothing but mistakes gets only so many


def without_strays(rules: Node, base: Node, problems: list[Problem]) -> Node:
    """Take out, as problems, the entries that change an event or a round that is not there."""
    sections = dict(rules.entries)
    for name, stray in {"events": _stray_event, "highlights": _stray_round}.items():
        known, kept = base.at(name).entries, {}
        for key, node in rules.at(name).entries.items():
            if key not in known and len(problems) < MOST_HINTS and (why := stray(key, node, known)):
                problems.append(node.problem(f"{name}: {why}"))
            else:
                kept[key] = node
        if rules.at(name).entries:
            sections[name] = replace(sections[name], value=kept)
    return replace(rules, value=sections)


class Byline(Model):
    name: Name | None = None
    author: Name | None = None


def without_byline(rules: Node, stem: str, problems: list[Problem]) -> tuple[Node, str]:
    """Take out the file's `name` and `author`, and return what the kit calls these rules."""
    sections = dict(rules.entries)
    given = {key: sections.pop(key) for key in Byline.model_fields if key in sections}
    byline = Byline()
    try:
        byline = validate(Byline, replace(rules, value=given))
    except InputError as error:
        problems += error.problems
    title = byline.name or printable(stem)
    if byline.author:
        title = f"{title}, by {byline.author}"
    return replace(rules, value=sections), title


def story_doubts(node: Node, path: tuple[str, ...] = ()) -> Iterator[Problem]:
    """Yield a notice for each story that will not print as its writer may think."""
    for key, child in node.entries.items():
        if key not in ("story", "stopped", "name", "author") or not isinstance(child.value, str):
            yield from story_doubts(child, (*path, key))
            continue
        if child.lost:
            cause = f'YAML leaves "{printable(child.lost)}" out, because of its {child.lost[0]}.'
            yield child.problem(f"{cause} Put all of the text in quotes to keep it.")
        for blank in dict.fromkeys(_BLANK.findall(child.value)):
            if key != "story" or blank not in _NAMES.get("".join(path[:1]), ()):
                yield child.problem(f"{printable(blank)} will be printed as it stands. {_USE}")


def without_late_rounds(root: Node) -> Node:
    """Let a house rule shorten the season, and not have to list its game rounds again."""
    calendar = dict((section := root.at("calendar")).entries)
    rounds = calendar.get("rounds")
    if not (rounds and rounds.ruled and (last := parse_span(str(rounds.value)))):
        return root
    for kind in ("winners_losers", "spotlight"):
        if (listed := calendar.get(kind)) and not listed.ruled and isinstance(listed.value, list):
            kept = [n for n in listed.value if (parse_span(str(n.value)) or last)[0] <= last[0]]
            calendar[kind] = replace(listed, value=kept)
    return replace(root, value=root.entries | {"calendar": replace(section, value=calendar)})


def _stray_event(key: str, node: Node, known: dict[str, Node]) -> str | None:
    if node.child("story"):
        return unprintable(key)
    hint = did_you_mean(key, known)
    return f'There is no event "{key[:60]}". {hint} To add an event, give it a story.'


def _stray_round(key: str, node: Node, known: dict[str, Node]) -> str | None:
    rolls = {roll for span in node.entries for roll in parse_rolls(span) or ()}
    new = next((number for number in parse_span(key) or () if str(number) not in known), None)
    if new is None or len(rolls) == len(ROLLS):
        return None
    return f"Round {new} has no highlight chart. Choose another round, or give it all 36 rolls."


def idle_rules(charts: Charts) -> Iterator[str]:
    """Yield a notice for each thing that house rules added in vain."""
    lenders = charts.calendar.borrows
    edited = {change.path[:2]: change.source for change in charts.changes}
    for round, lender in lenders.items():
        if (source := edited.get(("highlights", str(round)))) and round not in lenders.values():
            yield f"{source}: Round {round} is played on round {lender}’s chart. Change that one."
    added = [change for change in charts.changes if len(change.path) == 2 and change.old is None]
    if not added:
        return
    played = [*charts.calendar.rounds_of("highlight"), *lenders.values()]
    used = {
        row.event
        for n in charts.highlights.keys() & played
        for row in charts.highlights[n].values()
    }
    for change in added[:MOST_HINTS]:
        section, key = change.path
        if section == "events" and key in charts.events and key not in used:
            hint = did_you_mean(key, used)
            yield (
                f'{change.source}: No row uses the new event "{key}". Put it on a roll under '
                f"`highlights`.{f' {hint}' if hint.endswith('?') else ''}"
            )
        elif section == "highlights" and key.isdecimal() and int(key) not in played:
            yield f"{change.source}: Round {key} is no highlight round, so its chart is not used."
