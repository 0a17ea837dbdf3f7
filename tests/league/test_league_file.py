import subprocess
import sys

import pytest
from PIL import ImageColor

from gg_print import bundled
from gg_print.files.yaml_tree import read_yaml
from gg_print.league.colors import color_pair
from gg_print.league.file import load_league
from gg_print.league.team_names import TeamNames
from gg_print.setup.load import load_setup
from tests.paths import EXAMPLES

ODD = EXAMPLES / "odd-league.yaml"
MODERN = (bundled.CHARTS / "leagues" / "modern.yaml").read_text(encoding="utf-8")
COLORS = 'colors: ["#002244", "#C60C30"]'


@pytest.fixture
def edited(write):
    """The modern league, with the first of each old text replaced by the new."""

    def save(changes):
        text = MODERN
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new, 1)
        return write("league.yaml", text)

    return save


def line_of(text):
    return MODERN[: MODERN.index(text)].count("\n") + 1


@pytest.mark.parametrize("name", ["modern", "2011", "Modern", 2011])
def test_a_built_in_league_is_whole_and_needs_no_notice(name):
    setup = load_setup(name)
    assert sorted(setup.ranking.order) == sorted(setup.league.by_code)
    assert len(setup.ranking.order) == 32
    assert setup.notices == ()


@pytest.mark.parametrize(
    ("name", "sizes", "seeds", "best", "final"),
    [
        ("1966-afl", ((5, 4),), 2, "Kansas City Chiefs", "the AFL Championship"),
        ("1975", ((5, 4, 4), (5, 4, 4)), 4, "Pittsburgh Steelers", "the Super Bowl"),
        ("1985", ((5, 4, 5), (5, 5, 4)), 5, "Chicago Bears", "the Super Bowl"),
        ("1999", ((5, 6, 5), (5, 5, 5)), 6, "Jacksonville Jaguars", "the Super Bowl"),
        ("cfl", ((4,), (5,)), 3, "Montreal Alouettes", "the Grey Cup"),
    ],
)
def test_a_league_of_another_day_has_its_own_shape(name, sizes, seeds, best, final):
    setup = load_setup(name)
    league = setup.league
    assert (league.sizes, setup.seeds, setup.notices) == (sizes, seeds, ())
    assert (league.by_code[setup.ranking.order[0]].name, league.stage("final")) == (best, final)


@pytest.mark.parametrize("name", ["1975", "1985", "1999"])
def test_washington_goes_by_its_city_and_answers_to_its_old_names(name):
    league, _ = load_league(name)
    assert league.by_code["WAS"].in_a_sentence == "Washington"
    assert TeamNames(league.teams).meanings("Washington Redskins") == ["WAS"]


def test_awkward_names_are_kept_as_typed():
    league, ranking = load_league(ODD)
    names = {team.code: team.name for team in league.teams}
    assert names["A&M"] == "Texas A&M"
    assert names["<b>"] == "<b>"
    assert names["ŁÓD"].startswith("Łódź")
    assert {"NO", "010", "YES", "=SUM"} <= set(ranking.order)
    assert league.group(1, 3)[0] == "Великий Frontier Conference 7"
    assert league.by_code["A&M"].players["O’Quill"].passing == 79
    assert [team.code for team in league.teams if team.logo] == ["A&M", "ŁÓD"]


def test_without_a_ranking_the_teams_start_in_file_order(write):
    setup = load_setup(write("mine.yaml", MODERN[: MODERN.index("ranking: [")]))
    assert setup.ranking.order[:2] == ("NE", "NYJ")
    assert setup.ranking.shaky_qb == setup.ranking.hot_seat == ()
    assert "order of the league file" in setup.notices[0]


def test_its_ranking_may_use_any_name(edited):
    assert load_league(edited({"KC, PHI": "chiefs, Philadelphia"})) == load_league("modern")


@pytest.mark.parametrize(
    ("written", "colors"),
    [
        ('["#abc", 002244]', ("#AABBCC", "#002244")),
        ("[Navy, dark orange]", ("#000080", "#FF8C00")),
        ("red and gold", ("#FF0000", "#FFD700")),
        ('"#112233 #445566"', ("#112233", "#445566")),
        ("rgb(1, 2, 3) / white", ("#010203", "#FFFFFF")),
        ("navy", ("#000080", "#FFFFFF")),
        ('"200 56 3"', ("#C83803", "#FFFFFF")),
        ("200,56,3", ("#C83803", "#FFFFFF")),
        ("[200, 56, 3]", ("#C83803", "#FFFFFF")),
        ("[[200, 56, 3], [12, 34, 56]]", ("#C83803", "#0C2238")),
        ("[rgb(200, 56, 3), gold]", ("#C83803", "#FFD700")),
        ("RGB(200 56 3) & (0, 0, 0)", ("#C83803", "#000000")),
        ("200 56 3 / 255 255 0", ("#C83803", "#FFFF00")),
        ("C8 38 03", ("#C83803", "#FFFFFF")),
        ("002244 0xC60C30", ("#002244", "#C60C30")),
        ("[yellow]", ("#FFFF00", "#000000")),
    ],
)
def test_colors_are_read_as_people_write_them(edited, written, colors):
    assert load_league(edited({COLORS: f"colors: {written}"}))[0].teams[0].colors == colors


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (COLORS, "colors: [#002244, #C60C30]", "in quotes"),
        (COLORS, "colors: #002244", "colors: This is missing"),
        (COLORS, "colors: [nvy, red]", 'Did you mean "navy"?'),
        (COLORS, "colors: [red, white, blue]", "one or two colors"),
        (COLORS, "colors: [2244, red]", "is a number, not a color"),
        (COLORS, "colors: 200 056", "is a number, not a color"),
        (COLORS, "colors: 300 56 3", "0 to 255"),
        (COLORS, "colors: 00 22 44", 'could be "#002244" or "0, 22, 44"'),
        ("nickname: Jets", "nicname: Jets", 'Did you mean "nickname"?'),
        ("code: NYJ", "code: ne", f'"ne" is also on line {line_of("code: NE")}'),
        ("code: NYJ", "code: NYJETS", "at most 5 characters"),
        ("name: New York Jets", "name: new england patriots", "is also on line"),
        ("name: New York Jets", "name: 東 Jets", '"東" (U+6771'),
        ("name: New York Jets", "name: Jets 🏈", "U+1F3C8, american football"),
        ("name: New York Jets", f"name: {'J' * 61}", "limit of 60 characters"),
        ("also: [NY Jets]", "logo: pats.png", 'logo "pats.png": There is no such file'),
        ("also: [NY Jets]", "logo: league.yaml", "not a PNG, JPEG, GIF or WebP"),
        ("also: [NY Jets]", "players: {Others: {position: QB}}", "keeps this name"),
        ("also: [NY Jets]", "players: {Al: {position: QQ}}", "position"),
        ("shaky_qb: [SF", "shaky_qb: [Ninrs", 'Did you mean "Niners"?'),
        ("format: 1", "format: 2", "Install a newer one"),
    ],
)
def test_a_mistake_is_named_with_its_line(edited, refused, old, new, words):
    problems = refused(load_league, edited({old: new}))
    assert [p.line for p in problems if words in p.message] == [line_of(old)]


def test_mistakes_of_every_kind_come_at_once(edited, refused):
    changes = {
        COLORS: "colors: bleu",
        "nickname: Jets": "name: Jets",
        "also: [NY Jets]": "logo: none.png",
        "KC, PHI": "KC, Eagels",
    }
    lines = {problem.line for problem in refused(load_league, edited(changes))}
    assert lines >= set(map(line_of, changes))


def test_divisions_may_differ_in_size(edited):
    assert load_league(edited({"    North:\n": ""}))[0].sizes == ((8, 4, 4), (4, 4, 4, 4))


def test_a_misspelt_name_suggests_the_real_one(refused, edited):
    assert 'Did you mean "modern"?' in refused(load_league, "modren")[0].message
    path = edited({})
    assert f'"{path}"?' in refused(load_league, path.with_name("leage.yaml"))[0].message


def test_slow_libraries_wait_until_they_are_needed():
    script = (
        "import sys, gg_print.setup.load as s; s.load_setup();"
        "print({'PIL', 'openpyxl', 'reportlab'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("written", "colors"),
    [
        ("Scarlet and Cream", ("#FF2400", "#FFFFC2")),
        ("cardinal red & old gold", ("#C41E3A", "#CFB53B")),
        ("burgundy / kelly-green", ("#900020", "#339C5E")),
        ("royal blue, navy blue", ("#4169E1", "#000080")),
    ],
)
def test_the_colors_that_teams_are_known_by(written, colors):
    assert color_pair(written) == colors


def test_every_name_is_a_color_and_no_css_name_has_changed():
    others = read_yaml(bundled.TEMPLATES / "colors.yaml").plain()
    assert all(color_pair(name)[0].startswith("#") for name in others)
    for name in list(ImageColor.colormap):
        assert bytes.fromhex(color_pair(name)[0][1:]) == bytes(ImageColor.getrgb(name))
