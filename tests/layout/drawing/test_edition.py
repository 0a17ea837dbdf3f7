"""An edition's wording."""

import re

import pytest

from gg_print import bundled
from gg_print.errors import InputError
from gg_print.layout.drawing.document import to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import build_part
from gg_print.narration.terms import with_terms
from tests.paths import ROOT
from tools.geometry import page_texts

STANDARD, LARGE = Edition(), Edition().in_large_print()


def test_every_term_is_asked_for_and_differs_between_the_editions():
    files = [*bundled.TEMPLATES.rglob("*.md"), bundled.TEMPLATES / "parts.yaml"]
    files += (ROOT / "gg_print").rglob("*.py")
    text = " ".join(file.read_text(encoding="utf-8") for file in files)
    asked = set(re.findall(r"(?:\{edition\.|terms\[.)(\w+)", text))
    assert {name for name in STANDARD.terms if name not in asked} == set()
    assert [name for name, words in STANDARD.terms.items() if words == LARGE.terms[name]] == []


def test_a_misspelled_term_is_named():
    with pytest.raises(InputError, match=r"edition\.grey.*gray"):
        with_terms("Land on {edition.grey}", STANDARD.terms)


def test_large_print_leaves_a_players_own_story_as_it_is(house):
    story = "He lands on gray turf, not gray"
    setup = house(f'injury: {{11-66: {{story: "{story}", points: -1}}}}')
    text = " ".join(page_texts(to_pdf("Rulebook", [build_part("rulebook", setup, LARGE)])))
    assert f"“{story}.” They take" in text
    assert f"{story} −1" in text
    assert "Land on a diamond and you turn the ball over" in text
