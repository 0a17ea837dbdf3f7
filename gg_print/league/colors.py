"""Reads a team's colors, however they are written, as two of #RRGGBB."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any

from pydantic import PlainValidator, WithJsonSchema

from gg_print import bundled
from gg_print.errors import did_you_mean
from gg_print.files.yaml_tree import read_yaml

_HEX = re.compile(r"(?:#|0x)?([0-9a-f]{3}|[0-9a-f]{6})")
_LEVELS = r"([0-9]{1,3})[ ,;/-]+([0-9]{1,3})[ ,;/-]+([0-9]{1,3})"
_RGB = re.compile(rf"(?<![^ ,;/&])(?:rgb:? ?)?[(\[]? ?{_LEVELS} ?[)\]]?(?![^ ,;/&])")
_BETWEEN = re.compile(r"[,;/&]|\band\b|(?<=\w) (?=#)|(?<=[0-9a-f]{6}) ")
REMEDY = 'Give one or two colors, as in ["#002244", gold]. A # needs the quotes.'


def _as_hex(rgb: re.Match[str]) -> str:
    written, levels = rgb[0].strip(), rgb.groups()
    if max(map(int, levels)) > 255:
        raise ValueError(f'In "{written}", red, green and blue must each be 0 to 255.')
    in_pairs = all(len(level) == 2 for level in levels) and min(levels) < "10"
    if in_pairs and not written.startswith("rgb"):
        decimal = ", ".join(str(int(level)) for level in levels)
        raise ValueError(f'"{written}" could be "#{"".join(levels)}" or "{decimal}". Write one.')
    return f",#{bytes(map(int, levels)).hex()},"


@cache
def _named() -> dict[str, str]:
    """Return what each name, without its spaces, stands for."""
    from PIL import ImageColor  # slow to load, and most leagues name no color

    css = {name: bytes(ImageColor.getrgb(name)).hex() for name in list(ImageColor.colormap)}
    others = read_yaml(bundled.TEMPLATES / "colors.yaml").plain()
    return {name.replace(" ", ""): color.lower() for name, color in others.items()} | css


def _color(written: str) -> str:
    text = written.replace(" ", "")
    if re.fullmatch(r"[0-9][0-9 .+e]*", written) and not _HEX.fullmatch(written):
        remedy = 'Write six hex digits after a #, or red, green and blue, as in "200 56 3".'
        raise ValueError(f'"{written[:40]}" is a number, not a color. {remedy}')
    if match := _HEX.fullmatch(text):
        digits = match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1])
        return f"#{digits.upper()}"
    if color := _named().get(text.replace("-", "")):
        return _color(color)
    hint = did_you_mean(text, _named())
    raise ValueError(f'"{written[:40]}" is neither "#RRGGBB" nor a color’s name. {hint}')


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for part in value:
            yield from _texts(part)
    elif isinstance(value, str) and value.strip():
        yield value
    else:
        raise ValueError(REMEDY)


def color_pair(value: Any) -> tuple[str, str]:
    # YAML parts [rgb(1, 2, 3), gold] at every comma, so a list is read as one text.
    text = " ".join(",".join(_texts(value))[:100].lower().split())
    text = _RGB.sub(_as_hex, re.sub("[“”‘’'\"]", "", text))
    given = [part.strip() for part in _BETWEEN.split(text) if part.strip()]
    if len(given) not in (1, 2):
        raise ValueError(REMEDY)
    first = _color(given[0])
    return first, _color(given[1]) if len(given) == 2 else _partner(first)


def _partner(color: str) -> str:
    red, green, blue = bytes.fromhex(color[1:])
    return "#000000" if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else "#FFFFFF"


Colors = Annotated[
    tuple[str, str],
    PlainValidator(color_pair),
    WithJsonSchema(
        {
            "type": ["array", "string", "integer"],
            "items": {"type": ["string", "integer", "array"]},
            "minItems": 1,
            "maxItems": 6,
        }
    ),
]
