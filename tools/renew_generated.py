"""Writes the files that are made from others: the JSON Schemas, the characters, the rulings."""

import json
from pathlib import Path

from gg_print import bundled
from gg_print.layout.drawing import typography
from gg_print.narration.rulebook.placeholders import Placeholders
from gg_print.narration.terms import terms_of, with_terms
from gg_print.setup.load import load_setup
from gg_print.text import characters
from tools.json_schemas import schemas


def printable_characters() -> str:
    """Those that every face has, a hundred to a line."""
    faces = [v for v in vars(typography).values() if isinstance(v, str) and v.startswith("Fira")]
    shared = set.intersection(*(set(typography.font(face).face.charToGlyph) for face in faces))
    text = "".join(c for c in map(chr, sorted(shared)) if c.isprintable())
    return "".join(f"{text[start : start + 100]}\n" for start in range(0, len(text), 100))


def rulings_page() -> str:
    """The rulebook's chapter, with the built-in charts' figures."""
    (template,) = (bundled.TEMPLATES / "rulebook").glob("*-rulings.md")
    notice = f"<!-- Made by tools/renew_generated.py from templates/rulebook/{template.name} -->"
    text = with_terms(template.read_text(encoding="utf-8"), terms_of("standard"))
    return f"{notice}\n{Placeholders(load_setup(), for_docs=True).fill(text)}"


def generated() -> dict[Path, str]:
    rulings = bundled.CHARTS.parent / "docs" / "rulings.md"
    return {characters.TABLE: printable_characters(), rulings: rulings_page()} | {
        bundled.CHARTS / "schema" / f"{name}.schema.json": json.dumps(schema, indent=1) + "\n"
        for name, schema in schemas().items()
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
