"""Lists all that differs between the standard edition and large print, but for their wording."""

from dataclasses import dataclass
from math import inf

from gg_print.layout.drawing.geometry import MM, RULE, XS, S
from gg_print.layout.drawing.typography import AS_ASKED, Lettering
from gg_print.names import LARGE_PRINT_PARTS, PARTS


@dataclass(frozen=True, eq=False)
class Measures:
    """Holds the standard edition's. A length in mm grows by `scale`; any other is in points."""

    wording: str = "standard"  # its key in templates/wording.yaml
    parts: tuple[str, ...] = PARTS
    on_request: tuple[str, ...] = ("compact", "booklet")

    # Every page
    lettering: Lettering = AS_ASKED
    scale: float = 1  # of a length that holds text
    columns: int = 2  # of text, across an upright page
    shaded: bool = True  # text may stand on a tint, or on a gray row
    hairline: str = "hairline"  # the color of the finest lines
    rule_scale: float = 1  # of the other lines, which must outweigh those
    least_banner: float = 0

    # Tables
    whole_charts: bool = True  # a page holds all 36 rolls
    deepest_group: float = inf  # of rows that stay on one page
    least_padding: float = 0  # above and below a row
    group_rule: tuple[str, float] = ("rule", RULE)
    under_continued: float = 0  # a heading that is repeated overleaf

    # The rulebook, the covers and the contents
    tagline_grows: bool = True  # with its cover
    cover_title_share: float = 0.47
    cover_foot_mm: float = 22
    rung_points: float = 4 * MM  # in the ladder diagram
    example_update: float = 8 * MM
    part_name_mm: float = 27
    parts_ruled: bool = False  # between what a part holds and how to print it

    # Highlights
    pages_to_a_round: int = 1
    guide_size: float = 13
    effect_trim: float = 0  # ems that each column of figures gives up to the story
    calendar_ems: float = 3.5  # the depth of a round's box

    # Charts
    quarters_across: bool = True  # on the Rare Plays; or else each has a row
    identifiers_across: int = 4
    identifier_stretch_mm: float = 0
    advice_rows: int = 30  # in one grid of the coach's card
    advice_leads: int = 37  # likewise
    advice_labels_mm: tuple[float, float] = (33, 14)  # a row's labels, and its quarter among them

    # The tracker
    tracker_landscape: bool = False
    tracker_lines: int = 30  # down a page
    calendar_spare_mm: float = 0
    quick_rounds_across: int = 5
    team_notes_mm: tuple[float, float, float] = (22, 22, 20)  # missed time, QB and coach
    badge_mm: float = 7.5
    whole_names: bool = True  # where they fit; or else every team has its short name
    game_title_mm: tuple[float, float] = (27, 40)  # the least and the most
    line_score_stretch: float = 6 * MM
    keeps_overtime: bool = False  # on its game's page, when it has a strip of its own
    whole_bracket: bool = True  # on one page; or else each conference and the final have one

    # Squares
    start_share: float = 1 / 3  # of a square's foot
    start_offset: float = 9  # of the opening points, to clear their label


STANDARD = Measures()
LARGE_PRINT = Measures(
    wording="large_print",
    parts=LARGE_PRINT_PARTS,
    on_request=(),
    lettering=Lettering(least=18, footer=16, plain=True),
    scale=1.75,
    columns=1,
    shaded=False,
    hairline="rule",
    rule_scale=1.75,
    least_banner=14 * MM,
    whole_charts=False,
    deepest_group=105 * MM,
    least_padding=XS,
    group_rule=("ink", 1.75),
    under_continued=S * 0.75,
    tagline_grows=False,
    cover_title_share=0.4,
    cover_foot_mm=26,
    rung_points=8 * MM,
    example_update=12 * MM,
    part_name_mm=20,
    parts_ruled=True,
    pages_to_a_round=2,
    guide_size=10.5,
    effect_trim=0.15,
    calendar_ems=2.8,
    quarters_across=False,
    identifiers_across=2,
    identifier_stretch_mm=20,
    advice_rows=16,
    advice_leads=21,  # as far as a tie
    advice_labels_mm=(22, 7),
    tracker_landscape=True,
    tracker_lines=10,
    calendar_spare_mm=2,
    quick_rounds_across=3,
    team_notes_mm=(20, 21, 13),
    badge_mm=5,
    whole_names=False,  # few would fit, and a mixture looks like a mistake
    game_title_mm=(18, 18),
    line_score_stretch=25 * MM,
    keeps_overtime=True,
    whole_bracket=False,
    start_share=0.4,
    start_offset=11,
)
