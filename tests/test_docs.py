"""Every command and example in the README and the docs is run, a page at a time."""

import inspect
import re
import shlex
from itertools import pairwise
from pathlib import Path

import click
import pytest

import gg_print
from gg_print.cli import COMMANDS, main
from tests.paths import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def text_of(page):
    return page.read_text(encoding="utf-8")


def links(page):
    """Yield the file and the anchor of each link within the project."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", BLOCK.sub("", text_of(page)), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def run_commands(block, shown, run):
    """Run a block's gg-print lines, and hold the last to the console block that follows."""
    typed = "".join(f"{line[2:]}\n" for line in shown if line.startswith("> "))
    output = ""
    for line in block.splitlines():
        if line.startswith("gg-print "):
            result = run(*shlex.split(line, comments=True)[1:], input=typed)
            assert result.exit_code == line.endswith("# this one fails"), f"{line}\n{result.output}"
            output = result.output.replace("\\", "/")
    for line in shown:
        assert line.startswith("> ") or line in output.splitlines(), output


@every_page
def test_examples_run(page, run):
    blocks = [*BLOCK.findall(text_of(page)), ("", "")]
    for (language, block), (next_language, shown) in pairwise(blocks):
        assert language == "sh" or not re.search(r"^\S*gg-print ", block, re.M), "Label it sh."
        if named := re.match(r"# ([\w./-]+\.\w+)\n", block):
            Path(named[1]).write_text(block, encoding="utf-8")
        elif language == "python":
            exec(block, {})
        elif language == "sh":
            run_commands(block, shown.splitlines() if next_language == "console" else [], run)


@every_page
def test_links_targets_and_scripts_exist(page):
    for path, anchor in links(page):
        assert path.exists(), path
        assert not anchor or anchor in anchors(path), f"{path}#{anchor}"
    text = text_of(page)
    targets = re.findall(r"^([\w-]+):", text_of(ROOT / "Makefile"), re.M)
    for target in re.findall(r"(?:^|`)make ([\w-]+)", text, re.M):
        assert target in targets
    for script in re.findall(r"\bbenchmarks[./](\w+)", text):
        assert (ROOT / "benchmarks" / f"{script}.py").exists(), script


def test_the_readme_leads_to_every_page():
    assert set(DOCS.rglob("*.md")) <= {path for path, _ in links(ROOT / "README.md")}


def test_the_players_manual_stays_short():
    assert sum(len(text_of(page).split()) for page in DOCS.glob("*.md")) <= 11_000


def options_of(command):
    return {option.opts[0] for option in command.params if isinstance(option, click.Option)}


def rows_of(page):
    """Yield the names in the first cell of each table row, and the other cells."""
    for first, rest in re.findall(r"^\| (`.+?) \|(.*)\|$", text_of(DOCS / page), re.M):
        yield re.findall(r"`([\w-]+)", first), rest.split("|")


def test_the_reference_gives_each_command_its_options():
    listed, commands = set(), set()
    for names, cells in rows_of("reference/commands.md"):
        if names[0].startswith("--") and len(cells) == 2:
            named = set(re.findall(r"`(\w+)`", cells[0]))
            if cells[0].startswith(" all but"):
                commands = COMMANDS.keys() - named
            elif named:  # or else "the same"
                commands = named
            listed |= {(command, name) for command in commands for name in names}
    real = {(name, o) for name in COMMANDS for o in options_of(main.get_command(None, name))}
    assert listed == real | {("roll", "--json")}  # which each of its charts has


def test_the_reference_gives_each_chart_of_roll_its_options():
    shared = {"--dice", "--seed", "--league", "--house-rules", "--charts", "--json"}
    listed = {
        name: shared | set(re.findall(r"--[\w-]+", " ".join(cells)))
        for names, cells in rows_of("reference/expansions.md")
        for name in names
        if len(cells) == 2
    }
    for name, chart in main.get_command(None, "roll").commands.items():
        assert listed[name] == options_of(chart), name


@pytest.mark.parametrize("name", gg_print.__all__)
def test_the_reference_names_each_argument_in_python(name):
    words = set(re.findall(r"\w+", text_of(DOCS / "reference" / "python.md")))
    public = getattr(gg_print, name)
    arguments = inspect.signature(public).parameters if inspect.isfunction(public) else ()
    assert {name, *arguments} <= words
