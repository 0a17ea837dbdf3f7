import gzip
import random

import pytest

from gg_print.files.reading import decode
from tests.paths import EXAMPLES

RANKING = (EXAMPLES / "ranking.csv").read_text("utf-8")
LONG_ROSTER = "".join(f"KC,Alpha Runner,QB,{number}\n" for number in range(3200))
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def league(*towns):
    towns = [*towns, "Alder", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse"][:8]
    return "Team,Division\n" + "".join(f"{town} Owls,East\n" for town in towns)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_with_or_without_its_mark(encoding, mark):
    for text in ["11 23\n", RANKING, league("Łódź", "Москва", "東✅"), LONG_ROSTER + "é"]:
        assert decode((mark + text).encode(encoding), "f", notices := []) == text
        assert not notices


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", league("Montréal")),
        ("cp1252", league("São Paulo", "Köln", "Tromsø")),
        ("cp1252", league("St. John’s")),
        ("cp1252", RANKING.replace("x", "×")),
        ("cp1252", LONG_ROSTER + "KC,Ja’Marr Catcher,WR,1\n"),
        ("cp1250", league("Łódź", "Gdańsk", "Wrocław")),
        ("cp1250", league("Łódź")),
        ("cp1251", league("Москва")),
        ("cp1251", league("Москва", "Казань", "Самара")),
        ("cp1253", league("Αθήνα", "Πάτρα", "Λάρισα")),
        ("cp1254", league("İstanbul", "Eskişehir", "Muğla")),
        ("mac-roman", league("Montréal", "Québec", "Köln")),
    ],
    ids=range(12),
)
def test_an_older_encoding_is_read_and_its_words_are_shown(encoding, text):
    assert decode(text.encode(encoding), "f", notices := []) == text
    accented = next(word for word in text.replace(",", " ").split() if not word.isascii())
    assert f'"{accented}"' in str(*notices)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_no_break_space_is_a_space(encoding):
    assert decode("round\xa01:\xa011\xa023".encode(encoding), "f") == "round 1: 11 23"


@pytest.mark.parametrize(
    "data",
    [
        (EXAMPLES / "logos" / "shield.png").read_bytes(),
        (EXAMPLES / "logos" / "wide.jpg").read_bytes(),
        gzip.compress(RANKING.encode(), mtime=0),
        random.Random(1).randbytes(2000),
        bytes(64),
    ],
    ids=range(5),
)
def test_a_binary_file_is_refused(refused, data):
    assert "not a text file" in refused(decode, data, "f")[0].message


def test_a_stray_zero_byte_is_pointed_out(refused):
    (problem,) = refused(decode, "name: Québec\r\nformat:\0 1\r\nconferences:\r\n".encode(), "f")
    assert (problem.line, "NUL" in problem.message) == (2, True)
