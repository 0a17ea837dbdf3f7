"""The squares and the mat as pictures."""

import json

import pytest
from PIL import Image

import gg_print


def names(folder):
    return sorted(path.name for path in (folder / "squares").glob("[!.]*"))


def test_each_team_gets_a_picture_that_fits_the_mat(run, tmp_path, setup):
    assert run("kit", "--only", "squares", "--png").exit_code == 0
    out, codes = tmp_path / "output", [team.code for team in setup.league.teams]
    assert names(out) == sorted(f"{stem}.png" for stem in [*codes, "ladder-mat"])
    assert len({(out / "squares" / name).read_bytes() for name in names(out)}) == len(codes) + 1
    with Image.open(out / "squares/KC.png") as square:
        assert square.size == (280, 280)
        assert (227, 24, 55) in {color for _, color in square.getcolors(280 * 280)}  # its red
    with Image.open(out / "squares/ladder-mat.png") as mat:
        assert 8 * 280 < mat.width < 10 * 280


@pytest.mark.parametrize(
    "options", [{"paper": "a4", "low_ink": True}, {"filled": True}], ids=["low ink", "filled"]
)
def test_the_pictures_follow_the_edition(options, tmp_path):
    for folder, given in {"plain": {}, "other": options}.items():
        gg_print.print_kit(tmp_path / folder, only=["squares"], png=True, league="cfl", **given)
    first = names(tmp_path / "plain")[0]
    plain, other = ((tmp_path / f / "squares" / first).read_bytes() for f in ("plain", "other"))
    assert plain != other


def test_any_code_gives_a_name_that_every_computer_allows(write, tmp_path):
    stems = {
        "A&M": "A&M",
        "ŁÓD": "ŁÓD",
        "A/M": "team-3-A-M",
        "A\\M": "team-4-A-M",
        "../X": "team-5-X",
        "con": "team-6-con",
        "COM1": "team-7-COM1",
        "NUL.A": "team-8-NUL-A",
        "C:?*": "team-9-C",
        "MAT": "MAT",
    }
    teams = [{"code": code, "name": f"Club {n}"} for n, code in enumerate(stems)]
    league = write(
        "league.yaml", json.dumps({"name": "Odd codes", "conferences": {"All": {"One": teams}}})
    )
    gg_print.print_kit(tmp_path, only=["squares"], png=True, league=league)
    assert names(tmp_path) == sorted(f"{stem}.png" for stem in [*stems.values(), "ladder-mat"])


def test_an_edited_picture_is_kept_and_the_others_are_renewed(run, tmp_path):
    command = "kit", "--only", "squares", "--png", "--league", "cfl"
    run(*command)
    mine, other, *_ = (tmp_path / "output/squares" / name for name in names(tmp_path / "output"))
    with Image.open(mine) as picture:
        picture.rotate(180).save(mine)
    edited, blank = mine.read_bytes(), other.read_bytes()
    said = run(*command, "--filled").output
    assert mine.read_bytes() == edited and other.read_bytes() != blank
    assert said.count("so it was kept") == 1
    run(*command, "--force")
    assert mine.read_bytes() != edited
