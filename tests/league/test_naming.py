from pathlib import Path

import pytest
from pypdf import PdfReader

import gg_print
from gg_print.league.file import load_league
from gg_print.league.naming import ways_to_name
from gg_print.league.team_names import TeamNames

PLACES = ["Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse"]
WHOLE_NAMES = [f"{place} {place}ers" for place in PLACES]


@pytest.fixture
def teams(write):
    def load(heading, *rows):
        return load_league(write("mine.csv", "\n".join([heading, *rows])))[0].teams

    return load


@pytest.mark.parametrize(
    ("row", "in_a_sentence", "plural", "place"),
    [
        ("Alder Owls,Owls", "the Owls", True, "Alder"),
        ("Alder,Owls", "the Owls", True, "Alder"),
        ("Alder Heat,Heat", "the Heat", True, "Alder"),
        ("Alder,The Owls", "the Owls", True, "Alder"),
        ("Alder,Tigers", "the Alder Tigers", True, "Alder"),
        ("Alder Tigers,Tigers", "the Alder Tigers", True, "Alder"),
        ("Hazel Owls,Owls", "the Owls", True, None),
        ("Alder State,State", "Alder State", False, None),
        ("Alder,Alder", "Alder", False, None),
        ("Texas A&M,", "Texas A&M", False, None),
        ("The Citadel,", "the Citadel", True, None),
    ],
)
def test_a_nickname_takes_the_and_names_one_team(teams, row, in_a_sentence, plural, place):
    team, *others = teams("Name,Nickname", row, "Hazel,Tigers", *PLACES)
    assert (team.in_a_sentence, team.plural, team.place) == (in_a_sentence, plural, place)
    assert team.short_name not in {other.short_name for other in others}


@pytest.mark.parametrize(
    ("name", "among_whole_names", "among_places"),
    [
        ("Alder Owls", "The Alder Owls", "Alder Owls"),
        ("Alder Elk", "The Alder Elk", "Alder Elk"),
        ("Owls", "The Owls", "Owls"),
        *[(name, name, name) for name in ("Penn State", "Dallas", "Twin Falls", "St. John’s")],
        ("eTown", "eTown", "eTown"),
    ],
)
def test_without_nicknames_the_other_names_tell(teams, name, among_whole_names, among_places):
    assert teams("Team", name, "Hazel", *WHOLE_NAMES)[0].opening_a_sentence == among_whole_names
    assert teams("Team", name, "Hazel", *PLACES)[0].opening_a_sentence == among_places


def test_a_built_in_team_has_its_place_unless_it_shares_it(setup):
    places = [setup.league.by_code[code].place for code in ("KC", "NYJ", "LAR")]
    assert places == ["Kansas City", None, None]


def test_a_league_without_conferences_invents_none(teams):
    rows = (f"{name},{'North' if name < 'E' else 'South'}" for name in ["Alder", "Hazel", *PLACES])
    assert {team.division_name for team in teams("Team,Division", *rows)} == {"North", "South"}


def test_a_record_does_not_save_what_its_league_works_out():
    team = gg_print.play_season(seed=1).to_dict()["league"]["teams"][0]
    assert not team.keys() & {"called", "place"}


def test_a_dynasty_keeps_its_name_when_a_later_year_has_another_file(run, write):
    for seed, name in enumerate(["woods", "woods-copy"]):
        league = write(f"{name}.csv", "\n".join(["Team", "Alder", "Hazel", *PLACES]))
        run("season", "--seed", seed, "--league", league, "--no-pdf", "--out", ".")
    run("dynasty", "season-0.json", "season-1.json", "--out", "book")
    assert "woods · 2 seasons" in PdfReader(*Path("book").glob("*.pdf")).pages[0].extract_text()


def test_a_town_among_plural_names_takes_no_the():
    names = "Gullhaven Gales", "Alder Tigers", "Port Sterling", "Mesa Suns", "Ironton Forge"
    ways = ways_to_name(tuple((name, None) for name in names))
    assert [called for called, _ in ways[2:]] == ["", "Mesa Suns", "Ironton Forge"]


def test_a_team_answers_to_its_place_and_to_all_that_it_is_called(teams):
    own = ["Duluth Ore Boats", "Thunder Bay Storm", "Erie Gulls", "Erie Otters"]
    league = teams("Team", *own, *WHOLE_NAMES)
    assert [team.last_word for team in league[:3]] == [None, "Storm", "Gulls"]
    names = TeamNames(league)
    for team, texts in zip(
        league, (["Duluth", "the Ore Boats"], ["Thunder Bay", "Storm"]), strict=False
    ):
        assert {names.one(text) for text in texts} == {team.code}
    assert len(names.meanings("Erie")) == 2
