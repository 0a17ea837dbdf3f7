import subprocess
from types import SimpleNamespace

import pytest

from gg_print.text.words import for_a_shell

EITHER_SHELL = ["a/b.csv", "my files/Bob's.csv", "a&b (1).csv", "Łódź.csv", "100%.csv", "~x"]
ONE_SHELL = ["$5 rules.yaml", "Go!.csv", "a`b`.csv"]


@pytest.mark.parametrize("name", [*EITHER_SHELL, *ONE_SHELL, 'a"b\\.csv'])
def test_a_posix_shell_reads_a_name_back(name):
    typed = f"printf %s {for_a_shell(name)}"
    assert subprocess.check_output(["sh", "-c", typed], encoding="utf-8") == name
    assert name not in EITHER_SHELL or not for_a_shell(name).startswith("'")


@pytest.mark.parametrize("name", ONE_SHELL)
def test_the_command_prompt_gets_no_single_quotes(monkeypatch, name):
    monkeypatch.setattr("gg_print.text.words.os", SimpleNamespace(name="nt"))
    assert for_a_shell(name) == f'"{name}"'
