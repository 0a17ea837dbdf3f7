"""Chooses phrases from the phrasebook, and fills in their blanks.

`templates/phrasebook/README.md` describes how a phrase is written.
"""

import operator
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import prod
from typing import Any, NamedTuple
from zlib import crc32

from gg_print import bundled
from gg_print.files.yaml_tree import parse_yaml
from gg_print.league.teams import Team
from gg_print.text.words import name_forms, often, ordinal, sentence_case, some, spelled

_TEST = re.compile(r"([!+@]?)([\w.]+)(?:(>=|<=|=)(-?\w+))?")
_COMPARE = {">=": operator.ge, "<=": operator.le, "=": operator.eq}
_CHOICE = re.compile(r"\[([^\]]*)\]")
_SLOT = re.compile(r"\{([\w.]+)(?::(\w+))?\}|<([^|>]*)\|?([^>]*)>")
_NEW_CLAUSE = (", and ", ", but ", "; ", "while ", ": ")  # a team here is a second subject
_NTH = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


@dataclass(frozen=True)
class Man:
    name: str | None
    role: str  # the entry under `roles` that stands for him, if he has no name
    team: Team
    number: int = 1  # on the depth chart


@dataclass(frozen=True, eq=False)
class Topic:
    """Holds a fact that has phrases of its own, such as a play or a time of the game."""

    entry: str
    facts: Any  # a dict, or an object
    order: int | None = None  # its place in a game or a season
    covers: tuple["Topic", ...] = ()  # others that are told with it


class Unknown:
    """Stands for a fact that the record does not hold. No phrase may claim it, or deny it."""

    def __bool__(self) -> bool:
        return False


UNKNOWN = Unknown()


class Facts:
    """Holds facts as attributes, of which the record may lack some."""

    def knows(self, fact: str) -> bool:
        raise NotImplementedError


class Condition(NamedTuple):
    sign: str  # ! is "not"; + tells the fact in the phrase's own words; @ sets the phrase's time
    fact: str
    comparison: str
    figure: str

    def holds(self, facts: object) -> bool:
        value: Any = self.sign in ("+", "@") or look_up(facts, self.fact)
        if value is UNKNOWN:
            return False
        if self.comparison and value is not None:
            value = _COMPARE[self.comparison](value, type(value)(self.figure))
        return not value if self.sign == "!" else bool(value)


class Phrase(NamedTuple):
    text: str
    blanks: tuple[str, ...]
    conditions: tuple[Condition, ...]


def look_up(facts: object, path: str) -> Any:
    if path == "it":
        return facts
    for name in path.split("."):
        if type(facts) is Topic:
            facts = facts.facts
        if facts is None:
            return None
        if isinstance(facts, Facts) and not facts.knows(name):
            return UNKNOWN
        facts = facts.get(name) if type(facts) is dict else getattr(facts, name)
    return facts


@cache
def template(file: str) -> dict[str, Any]:
    return dict(parse_yaml((bundled.TEMPLATES / file).read_text(encoding="utf-8"), file).plain())


def chapter(name: str) -> dict[str, Any]:
    """Return one file of the phrasebook: its entries, each with its lists of phrases."""
    return template(f"phrasebook/{name}.yaml")


@cache
def conditions(written: str) -> tuple[Condition, ...]:
    return tuple(Condition(*parts) for parts in _TEST.findall(written))


@cache
def phrases(entry: str, part: str) -> tuple[Phrase, ...]:
    """Return one list of an entry, which is named as in "games.comeback"."""
    name, _, key = entry.partition(".")
    parts, found = chapter(name)[key], []
    if isinstance(parts, str):
        parts = {"words": parts}
    for line in parts.get(part, "").splitlines():
        text, _, needs = line.partition(" ? ")
        blanks = tuple(slot[0] for slot in _SLOT.findall(text) if slot[0])
        found.append(Phrase(text, blanks, conditions(needs)))
    return tuple(found)


def angles_of(name: str, facts: object) -> tuple[str, ...]:
    """Return each angle of a chapter whose condition holds, in the chapter's order."""
    return tuple(
        angle
        for angle, entry in chapter(name).items()
        if "when" in entry and all(test.holds(facts) for test in conditions(entry["when"]))
    )


def usable_phrases(
    entry: str, part: str, facts: object, in_headline: bool = False
) -> Iterator[Phrase]:
    """Yield those whose conditions hold, and whose blanks all have facts."""
    for phrase in phrases(entry, part):
        for test in phrase.conditions:
            if not test.holds(facts):
                break
        else:
            values = [look_up(facts, blank) for blank in phrase.blanks]
            if all(values) and not (in_headline and any(map(_is_nameless, values))):
                yield phrase


def _is_nameless(value: object) -> bool:
    return isinstance(value, Man) and not value.name


class Draft(NamedTuple):
    """Holds a phrase that has been chosen, and is not yet filled in."""

    text: str
    facts: object
    order: int | None  # of the latest event that it tells


class Writer:
    """Writes a season, and takes the phrases that it has used least."""

    def __init__(self) -> None:
        self.uses = Counter[str]()
        self.first_wording: dict[str, int] = {}

    def choose(self, usable: list[Phrase], luck: str) -> tuple[Phrase, str]:
        """Return a phrase, and its text in the next of its wordings."""
        lot = crc32(luck.encode())
        fewest = min(self.uses[phrase.text] for phrase in usable)
        freshest = [phrase for phrase in usable if self.uses[phrase.text] == fewest]
        phrase = freshest[lot % len(freshest)]
        wording = self.first_wording.setdefault(phrase.text, lot >> 8) + fewest
        self.uses[phrase.text] += 1

        def pick(choice: re.Match[str]) -> str:
            nonlocal wording
            options = choice[1].split("|")
            wording, place = divmod(wording, len(options))
            return options[place]

        return phrase, _CHOICE.sub(pick, phrase.text)

    def is_new(self, phrase: Phrase, reworded: bool) -> bool:
        """Say whether a phrase is unused or, if it may be `reworded`, has a wording that is."""
        wordings = prod(choice.count("|") + 1 for choice in _CHOICE.findall(phrase.text))
        return self.uses[phrase.text] < (wordings if reworded else 1)


class Passage:
    """Writes a stretch of prose, in which a fact is told once and a man is introduced once.

    `luck` is any text that the passage's subject fixes. It picks among equally fresh phrases.
    """

    def __init__(self, writer: Writer, luck: str, about: Team | None = None) -> None:
        self.writer, self.luck, self.about = writer, luck, about
        self.told: set[object] = set()
        self.described: set[object] = set()  # the topics that have been told in their own words
        self._subjects: list[object] = []
        self.last_called: dict[Team, str] = {}
        self.subject: Team | None = None  # the team that the last sentence was about, by name
        self.named: set[Team] = set()  # in this sentence
        self.muddled = False  # this sentence is not one that "They" could follow
        self.men: dict[str, set[str]] = {}  # those who have been named, by surname

    def headline(self, entries: list[str], facts: object) -> str:
        """Take it from the first entry that has one which the season has not had."""
        for entry in entries:
            usable = [
                phrase
                for phrase in usable_phrases(entry, "headline", facts, in_headline=True)
                if self.writer.is_new(phrase, reworded=entry == entries[-1])
            ]
            if usable:
                break
        else:
            usable = list(usable_phrases(entries[-1], "headline", facts, in_headline=True))
        _, text = self.writer.choose(usable, f"{self.luck} headline")
        return self._filled(text, facts, opening=True, in_headline=True)

    def draft(self, entry: str, part: str, facts: object) -> Draft | None:
        """Choose a phrase whose facts are all there and untold. They then count as told."""
        usable = [
            phrase
            for phrase in usable_phrases(entry, part, facts)
            if self.told.isdisjoint(self._news(phrase, facts))
        ]
        if not usable:
            return None
        phrase, text = self.writer.choose(usable, f"{self.luck} {entry} {part}")
        self._subjects.append(facts)  # so that no later one has its id
        self.told.update(news := self._news(phrase, facts))
        values = (look_up(facts, blank) for blank in phrase.blanks)
        self.described.update(value for value in values if isinstance(value, Topic))
        moments = [look_up(facts, c.fact) for c in phrase.conditions if c.sign == "@"] or news
        orders = [each.order for each in moments if isinstance(each, Topic)]
        return Draft(text, facts, max((n for n in orders if n is not None), default=None))

    def first_draft(self, entries: list[str], part: str, facts: object) -> Draft | None:
        return next(filter(None, (self.draft(entry, part, facts) for entry in entries)), None)

    def write(self, *drafts: Draft | None) -> str:
        """Return a paragraph."""
        self.subject = None
        return " ".join(self._sentence(draft) for draft in drafts if draft)

    def _sentence(self, draft: Draft) -> str:
        """Say "They" for a team that was the subject of the last sentence too."""
        text, first = draft.text, _SLOT.match(draft.text)
        subject = look_up(draft.facts, first[1]) if first and first[1] and not first[2] else None
        if first and subject and subject == self.subject and text[first.end()] != ",":
            text = f"{{{first[1]}:they}}{text[first.end() :]}"
        self.named, self.muddled = set(), False
        sentence = self._filled(text, draft.facts, opening=True)
        if not isinstance(subject, Team):
            subject = next(iter(self.named)) if len(self.named) == 1 else None
        self.subject = None if self.muddled else subject
        return sentence

    def say(self, entry: str, part: str, facts: object) -> str:
        return self.write(self.draft(entry, part, facts))

    def _news(self, phrase: Phrase, facts: object) -> list[object]:
        """List the facts that a phrase tells. Teams, men and times may come up again."""
        news: list[object] = []
        for path in (*phrase.blanks, *(c.fact for c in phrase.conditions if c.sign == "+")):
            if isinstance(value := look_up(facts, path), (Team, Man)):
                continue
            whole = look_up(facts, path.partition(".")[0]) if "." in path else value
            topic = whole if isinstance(whole, Topic) else value  # a part of a play tells the play
            if isinstance(topic, Topic):
                news += [*topic.covers, *([] if topic.order is None else [topic])]
            else:
                news.append((id(facts), path))
        return news

    def _filled(self, text: str, facts: object, opening: bool, in_headline: bool = False) -> str:
        plural = False

        def fill(slot: re.Match[str]) -> str:
            nonlocal plural
            path, form, singular_verb, plural_verb = slot.groups()
            if not path:
                return plural_verb if plural else singular_verb
            opens = text[: slot.start()].endswith((". ", "? ")) or (opening and not slot.start())
            value = look_up(facts, path)
            if isinstance(value, Team):
                if in_headline and form != "sentence" and text.startswith("{"):
                    form = "short_s" if form == "s" else "short"
                self.muddled |= text[: slot.start()].endswith(_NEW_CLAUSE)
                words, plural = self._team(value, form, in_headline)
                return _opened(words, opens)
            if isinstance(value, Man):
                return self._man(value, form, opens, in_headline)
            if isinstance(value, Topic):
                return self._topic(value, form or "words", opens, in_headline)
            if isinstance(value, str) and not form:
                return _opened(value, opens)
            words = _FORMS[form](value)
            return sentence_case(words) if opens else words

        if opening and text[0].isalpha():
            text = sentence_case(text)
        pieces: list[str] = []
        for number, piece in enumerate(_SLOT.sub(lambda s: fill(s) + "\0", text).split("\0")):
            doubled = number and piece.startswith(".") and pieces[-1].endswith(".")  # Acme Inc.
            pieces.append(piece[1:] if doubled else piece)
        return "".join(pieces)

    def _topic(self, topic: Topic, part: str, opens: bool, in_headline: bool = False) -> str:
        self.muddled |= part == "words" and topic.order is not None  # a clause about others
        usable = list(usable_phrases(topic.entry, part, topic))
        usable = usable or list(usable_phrases(topic.entry, "words", topic))
        assert usable, f"The phrasebook's {topic.entry} needs a `{part}` that always fits."
        _, text = self.writer.choose(usable, f"{self.luck} {topic.entry} {topic.order}")
        return self._filled(text, topic, opens, in_headline)

    def _team(self, team: Team, form: str | None, in_headline: bool) -> tuple[str, bool]:
        """Return its name, and whether that is plural. Prose takes turns with the team's place."""
        again = self.named == {team} if self.named else self.subject == team
        if form == "they" and again:
            self.muddled = True
            return "they", True
        if form == "whose" and (again or team == self.about):
            return "the", True
        self.named.add(team)
        self.muddled |= form in ("s", "whose")
        words, plural = team.in_a_sentence, team.plural
        if form in ("short", "short_s"):
            words = team.short_name
        elif form == "bare":
            words = team.place or team.called or team.name
        elif team.place and not in_headline and self.last_called.get(team) == words:
            words, plural = team.place, False
        elif team.last_word and not in_headline and team in self.last_called:
            words = f"the {team.last_word}"
        if not in_headline:
            self.last_called[team] = words
        return _possessive(words) if form in ("s", "short_s", "whose") else words, plural

    def _man(self, man: Man, form: str | None, opens: bool, in_headline: bool) -> str:
        self.muddled = True
        role = Topic(f"roles.{man.role}", {"team": man.team, "number": man.number})
        if not man.name:
            words = self._topic(role, "words", opens)
            return _possessive(words) if form == "s" else words
        surname = name_forms(man.name)[1]
        namesakes = self.men.setdefault(surname, set())
        known = namesakes == {man.name}
        words = surname if known or in_headline else man.name
        if not in_headline:
            namesakes.add(man.name)
        if form == "titled" and not known:
            return f"{self._topic(role, 'title', opens)} {words}"
        return _possessive(words) if form == "s" else words


def _opened(words: str, opens: bool) -> str:
    """Start a sentence with a name. One such as "deShawn" keeps its own spelling."""
    return sentence_case(words) if opens and (words + " ").startswith(("the ", "they ")) else words


def _possessive(words: str) -> str:
    return f"{words}’" if words.endswith("s") and not words.endswith("ss") else f"{words}’s"


def _with_article(figures: object) -> str:
    words = spelled(figures) if isinstance(figures, int) else str(figures)
    return f"{'an' if re.match(r'eight|8|1[18](?![0-9])', words) else 'a'} {words}"


_FORMS: dict[str | None, Any] = {
    None: spelled,
    "figure": "{:,}".format,
    "a": _with_article,
    "nth": lambda number: _NTH[number - 1] if number <= len(_NTH) else ordinal(number),
    "times": often,
    "points": lambda number: some(number, "point"),
    "places": lambda number: some(number, "place"),
    "touchdowns": lambda number: "a touchdown" if number == 1 else some(number, "touchdown"),
    "rounds": lambda number: some(number, "round"),
    "games": lambda number: some(number, "game"),
    "seasons": lambda number: some(number, "season"),
    "titles": lambda number: some(number, "title"),
    "yards": lambda number: f"{number:,} {'yard' if number == 1 else 'yards'}",
    "a_figure": lambda number: _with_article(str(number)),
}
