"""Sets a Spotlight play as the cells of a chart."""

from gg_print.charts.spotlight import ExceptionPlay, Play
from gg_print.layout.drawing.table import Text
from gg_print.layout.drawing.typography import NARROW_BOLD, Style, text_width
from gg_print.league.teams import League
from gg_print.narration.charts import condition_text, play_effects, play_outcome
from gg_print.text.words import sentence_case


def story_cell(play: Play, style: Style) -> list[Text]:
    """Return the story, and under it any effects."""
    effects = sentence_case(play_effects(play))
    return [Text(play.story, style), Text(effects, style.but(face=NARROW_BOLD))]


def exception_cell(
    play: ExceptionPlay | None, league: League, style: Style, room: float = 0
) -> list[Text]:
    """Return the rule over its story, or both on one line if that is no wider than `room`.

    With no room, it has no column to say what it is, and so it says that itself.
    """
    if play is None:
        return []
    rule = f"{condition_text(play.when, league)}: {play_outcome(play)}"
    bold, story = style.but(face=NARROW_BOLD), Text(play.story, style)
    if not room:
        return [Text(f"Except {rule}", bold.but(color="accent")), story]
    rule = sentence_case(rule)
    if text_width(f"{rule}. ", bold) + text_width(play.story, style) <= room:
        return [Text(f"{rule}.", bold), story._replace(runs_on=True)]
    return [Text(rule, bold), story]
