"""A dice file into its rolls."""

import re
from pathlib import Path

from gg_print.charts.rolls import ROLLS
from gg_print.charts.text_file import read_text
from gg_print.charts.validation import refuse
from gg_print.errors import Problem

_ROLL = {str(roll): roll for roll in ROLLS}


def load_dice(path: Path) -> list[int]:
    rolls = []
    problems = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        for word in re.findall(r'[^\s,;"]+', line.partition("#")[0]):
            if word in _ROLL:
                rolls.append(_ROLL[word])
            else:
                message = f'"{word[:20]}" is not a roll. Write two digits, each 1-6, as in 46.'
                problems.append(Problem(message, str(path), number))
    refuse(problems)
    return rolls
