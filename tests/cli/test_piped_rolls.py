import json

import pytest
from click.testing import CliRunner

from gg_print.cli import main

ROLLS = "round\xa01:\xa011\r\n23 45\r\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_play_takes_rolls_from_a_pipe_however_they_were_saved(tmp_path, encoding):
    arguments = ["play", "a", "--out", str(tmp_path)]
    result = CliRunner("cp1252").invoke(main, arguments, input=ROLLS.encode(encoding))
    assert result.exit_code == 0
    assert json.loads((tmp_path / "season-a.json").read_text())["log"] == [11, 23, 45]
