"""Every command and example in the README and the docs is run, a page at a time."""

import re
import shlex
from pathlib import Path

import pytest

from tests.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def commands(block):
    lines = block.replace("\\\n", " ").splitlines()
    return [words for line in lines if (words := shlex.split(line, comments=True))]


@every_page
def test_examples_run(page, run):
    for language, block in blocks(page):
        assert language == "sh" or not re.search(r"^\S*gg-print ", block, re.M), "Label it sh."
        if named := re.match(r"# ([\w./-]+\.\w+)\n", block):
            Path(named[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(named[1]).write_text(block[named.end() :], encoding="utf-8")
        elif language == "python":
            exec(block, {})
        elif language == "sh":
            for program, *arguments in commands(block):
                if program.endswith("gg-print"):
                    result = run(*arguments)
                    assert result.exit_code == 0, f"{arguments}: {result.output}"


@every_page
def test_links_targets_and_scripts_exist(page):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
        assert (page.parent / link).exists(), link
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.M)
    for target in re.findall(r"(?:^|`)make ([\w-]+)", text, re.M):
        assert target in targets
    for script in re.findall(r"\bbenchmarks[./](\w+)", text):
        assert (ROOT / "benchmarks" / f"{script}.py").exists(), script
