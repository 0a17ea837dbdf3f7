import re
import shlex
from dataclasses import replace

import pytest

from gg_print import play_season
from gg_print.layout.report.command import command
from gg_print.record.season import MadeWith
from tests.seasons import (
    LETTER,
    season,
)
from tools.geometry import page_texts


def test_the_printed_command_makes_the_same_report(run, tmp_path):
    (tmp_path / "Bob’s 5 rules.yaml").write_text("playoffs: {wild_cards: 1}", encoding="utf-8")
    given = ["--house-rules", "Bob’s 5 rules.yaml", "--rule", "quick-playoffs", "--paper", "a4"]
    run("season", "--seed", 0, "--league", "2011", "--coach", "never", *given, "--out", "first")
    first = (tmp_path / "first" / "season-0.pdf").read_bytes()
    typed = re.search(r"gg-print (season .*?) (Type it|Run it)", " ".join(page_texts(first)))[1]
    assert run(*shlex.split(typed)).exit_code == 0
    assert (tmp_path / "output" / "season-0.pdf").read_bytes() == first


@pytest.mark.parametrize("name", ["my ranks.csv", "it's.csv", "a&b", "Łódź.csv"])
def test_file_names_are_quoted_for_the_shell(name):
    record = replace(season(1), made_with=MadeWith(seed=1, ranking=name))
    typed = " ".join(command(record, LETTER))
    assert shlex.split(typed) == ["gg-print", "season", "--seed", "1", "--ranking", name]


def test_a_season_that_no_command_can_name_is_made_from_its_record():
    scripted = play_season(seed=1, dice=[11, 11, 11])._played
    unprintable = replace(season(1), made_with=MadeWith(seed=1, ranking="順位.csv"))
    unquotable = replace(season(1), made_with=MadeWith(seed=1, ranking="$HOME"))
    for record in (scripted, unprintable, unquotable):
        assert command(record, LETTER) == ["gg-print report RECORD.json"]
