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
    """Return the rule over its story, or both on one line if that is no wider than `room`."""
    if play is None:
        return []
    rule = f"{sentence_case(condition_text(play.when, league))}: {play_outcome(play)}"
    bold = style.but(face=NARROW_BOLD)
    if text_width(f"{rule}. ", bold) + text_width(play.story, style) <= room:
        return [Text(f"{rule}.", bold), Text(play.story, style, runs_on=True)]
    return [Text(rule, bold), Text(play.story, style)]
