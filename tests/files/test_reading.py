import gzip
import random

import pytest

from gg_print.files.reading import decode
from tests.paths import EXAMPLES

SAMPLES = [
    (EXAMPLES / "ranking.csv").read_text("utf-8"),
    "11 23 45 66\n" * 200,
    "# coding: cp1252\n",
]
WESTERN = "éèüöñÉçßøå’“”–—…€½°\xa0×"
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def texts(letters):
    """Yield pieces of the samples, short and long, with a few of these letters put in."""
    chance = random.Random(1)
    for _ in range(300):
        sample = chance.choice(SAMPLES)
        text = list(sample[chance.randrange(9) :][: chance.choice([1, 2, 3, 5, 8, 20, 100, 3000])])
        for _ in range(min(chance.choice([0, 1, 1, 2, 5]), len(text) - 1)):
            text.insert(chance.randint(0, len(text)), chance.choice(letters))
        yield "".join(text)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_with_or_without_its_mark(encoding, mark):
    for text in ["", "é", *texts(WESTERN + "ŁźЖ✓▲東✅")]:
        assert decode((mark + text).encode(encoding), "f") == text


def test_windows_1252_is_read():
    for text in [*WESTERN, *texts(WESTERN)]:
        if "ß\xa0" not in text:  # these two bytes are a letter in UTF-8 too
            assert decode(text.encode("cp1252"), "f") == text


@pytest.mark.parametrize(
    "data",
    [
        (EXAMPLES / "logos" / "shield.png").read_bytes(),
        (EXAMPLES / "logos" / "wide.jpg").read_bytes(),
        gzip.compress(SAMPLES[0].encode(), mtime=0),
        random.Random(1).randbytes(2000),
        bytes(64),
        b"KC\x81\n",
    ],
    ids=range(6),
)
def test_a_binary_file_is_refused(refused, data):
    assert "not a text file" in refused(decode, data, "f")[0].message


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("ending", ["", " "], ids=["even", "odd"])
@pytest.mark.parametrize(
    ("text", "line"),
    [("name: Québec\r\nformat:\0 1\r\nconferences:\r\n", 2), ('{"name": "A\0"}'.ljust(200), 1)],
)
def test_a_stray_zero_byte_is_pointed_out(refused, text, line, ending, encoding):
    (problem,) = refused(decode, (text + ending).encode(encoding), "f")
    assert (problem.line, "NUL" in problem.message) == (line, True)
