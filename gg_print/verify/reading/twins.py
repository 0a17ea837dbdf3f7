"""Tells when a page is one that has already been read, as most of kit.pdf's are in the parts.

Their bytes differ, because each file numbers its fonts and its letters in its own way.
"""

from collections.abc import Hashable
from typing import Any

from gg_print.verify.reading.fonts import Fonts
from gg_print.verify.reading.operations import Operation

# What these paint depends on nothing but their operands.
_SELF_CONTAINED = frozenset(
    b"q Q cm w J j g G rg RG m l c re h W W* n S s f f* B B* BT ET Tm Td T* TL Tw Tc".split()
)


def likeness(operations: list[Operation], resources: Any, fonts: Fonts) -> Hashable | None:
    """Equal for two streams only if they paint the same. None if that cannot be told."""
    steps: list[Hashable] = []
    font = None
    for operands, operator in operations:
        if operator in _SELF_CONTAINED:
            steps += operands
            steps.append(operator)
            if operator == b"Q":
                font = None
        elif operator == b"Tf":
            font = fonts.named(resources, operands[0])
            steps.append((font.italic, font.bold, operands[1]))
        elif operator == b"Tj" and font:
            steps.append(font.read(operands[0]))
        else:
            return None
    return tuple(steps)
