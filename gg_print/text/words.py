"""Writes numbers, plurals and lists as a reader expects them."""

import os
import re
import shlex
from collections.abc import Iterable

_ENDINGS = {1: "st", 2: "nd", 3: "rd"}
MINUS = "−"
SHELLS_DIFFER = re.compile(r'["$`\\!]|%.*%')  # over what these mean within double quotes


def signed(number: int) -> str:
    """Write a change: +2, −1 or 0."""
    return f"+{number}" if number > 0 else figure(number)


def signed_decimal(number: float, digits: int) -> str:
    """Write a change: +0.25, −1.50 or 0.00."""
    return true_minus(f"{number:{'+' if round(number, digits) else ''}z.{digits}f}")


def figure(number: int) -> str:
    """Write a total: 2, −1 or 0."""
    return true_minus(str(number))


def true_minus(number: str) -> str:
    return number.replace("-", MINUS)


def ordinal(number: int) -> str:
    return f"{number}{'th' if 11 <= number % 100 <= 13 else _ENDINGS.get(number % 10, 'th')}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{figure(number)} {noun if abs(number) == 1 else plural or noun + 's'}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or f"{number} times"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def unbroken(text: str) -> str:
    """Use spaces at which a line does not break."""
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def for_a_shell(value: str) -> str:
    """Quote for both a POSIX shell and the Command Prompt or, failing that, for the one here."""
    if re.fullmatch(r"[\w./+-]+", value):
        return value
    if SHELLS_DIFFER.search(value) and os.name != "nt":
        return shlex.quote(value)
    return f'"{value}"'


def for_a_file_name(text: str) -> str:
    return re.sub(r'[/\\:*?"<>|]', "_", text)


def sentence(words: str) -> str:
    """Add a period, unless the words bring their own, as "Acme Inc." does."""
    return words if words.endswith((".", "!", "?")) else f"{words}."


def name_forms(name: str) -> list[str]:
    """Return a person's whole name, then the surname, then its start, for ever less room."""
    surname = re.sub(r"^\S+ (?![JS]r\b|[IV]+$)", "", name)
    return [name, surname, f"{surname[:9].rstrip()}…" if surname[10:] else surname]


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def spelled(number: int) -> str:
    """Write a small number as a word, and a larger one in figures."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def some(number: int, noun: str, plural: str | None = None) -> str:
    return f"{spelled(number)} {noun if number == 1 else plural or noun + 's'}"


def often(number: int) -> str:
    """Write how often, in prose: once, twice, three times."""
    return times(number) if number in (1, 2) else some(number, "time")


def percent(chance: float) -> str:
    """Write a chance in hundredths to one decimal, and never round it to a certainty."""
    if chance in (0, 1):
        return f"{chance * 100:.0f}"
    if chance < 0.001:
        return "<0.1"
    return ">99.9" if chance > 0.999 else f"{chance * 100:.1f}"
