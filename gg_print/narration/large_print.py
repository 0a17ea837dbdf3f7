"""Rewords the rules for large print, in which a cross and a diamond stand for italics and gray."""

_WORDING = {
    "Italics and a cross": "A cross",
    "row in italics": "row with a cross",
    "row in *italics*, marked with a cross,": "row marked with a cross",
    "row is in italics": "row has a cross",
    "we restored them to the rows": "we put a cross on the rows",
    "Gray rows, with a diamond,": "Rows with a diamond",
    "A gray row (diamond)": "A row with a diamond",
    "A **gray** row, marked with a diamond,": "A row marked with a **diamond**",
    "The gray matters": "The diamond matters",
    "Land on gray": "Land on a diamond",
    "lands on gray": "lands on a diamond",
    "not gray": "no diamond",
    "Which rows are gray": "Which rows have a diamond",
    "We shaded each row": "We put a diamond on each row",
    # A round has two pages, and its notes are at the foot of the lower.
    "a round to a page": "a round to two pages",
    "the round’s page": "the round’s pages",
    "the page’s": "the round’s",
    "explained beside the chart": "explained under the chart",
    "Print on both sides and staple.": "Print on both sides, flipping on the long edge. Staple "
    "along the top, like a wall calendar.",
    # Other parts are laid out differently too.
    "This file is the whole game.": "This file is all that a season needs.",
    "tap a part above or a round below": "tap a part or a round",
    "Points at the start and the close, and the closing rank. ": "",
    "Write the games below": "Write the games at the calendar’s end",
    ", so that the Spotlight charts face each other": "",
}


def for_large_print(text: str) -> str:
    for usual, large in _WORDING.items():
        text = text.replace(usual, large)
    return text
