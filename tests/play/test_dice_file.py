import pytest

from gg_print.play.dice_file import load_log


@pytest.mark.parametrize(
    "content",
    [
        "11 46\n\n23 # round 1, with 99 problems",
        "# Mine\r\n11,46,\r\n23".encode("utf-16"),
        'sep=;\n"11";46.0;23.00',
        "```\n[11, 46, 23]\n```",
    ],
)
def test_rolls_are_read_however_they_are_saved(write, content):
    assert list(load_log(write("my.dice", content)).entries) == [11, 46, 23]


def test_every_word_that_is_no_roll_is_named_with_its_line(write, refused):
    problems = refused(load_log, write("my.dice", "11 17\n4 nan\n#N/A 22\n46.5 -11"))
    found = [(problem.line, problem.message.split('"')[1]) for problem in problems]
    assert found == [(1, "17"), (2, "4"), (2, "nan"), (3, "#N/A"), (4, "46.5"), (4, "-11")]
