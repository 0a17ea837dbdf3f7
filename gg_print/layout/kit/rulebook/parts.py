"""Reads templates/parts.yaml: what each part of the kit holds, and how to print it."""

from functools import cache

from gg_print import bundled
from gg_print.files.fields import Model, Name
from gg_print.files.validation import validate
from gg_print.files.yaml_tree import read_yaml
from gg_print.narration.terms import terms_of, with_terms


class PartNote(Model):
    title: Name
    holds: str
    printing: str


class _PartNotes(Model):
    parts: dict[str, PartNote]


@cache
def part_notes(wording: str = "standard") -> dict[str, PartNote]:
    notes = validate(_PartNotes, read_yaml(bundled.TEMPLATES / "parts.yaml")).parts
    return {
        name: PartNote(**{key: with_terms(text, terms_of(wording)) for key, text in note})
        for name, note in notes.items()
    }
