import json
import os
import subprocess
import sys
from pathlib import Path

from gg_print.names import PARTS
from tests.paths import EXAMPLES
from tools.geometry import page_texts

OUT = Path("output")


def test_only_writes_just_those_parts(run):
    result = run("kit", "--only", "squares", "--only", "tracker", "--json")
    assert sorted(Path(f).name for f in json.loads(result.stdout)["files"]) == [
        "squares.pdf",
        "tracker.pdf",
    ]
    assert sorted(path.name for path in OUT.glob("[!.]*")) == ["squares.pdf", "tracker.pdf"]


def test_a_ranking_fills_the_squares_as_filled_does(run):
    ranking = EXAMPLES / "ranking.csv"
    for out, options in {
        "blank": [],
        "filled": ["--filled"],
        "ranked": ["--ranking", ranking],
    }.items():
        run("kit", "--only", "squares", "--out", out, *options)
    blank, filled, ranked = (
        page_texts(Path(o, "squares.pdf").read_bytes()) for o in ("blank", "filled", "ranked")
    )
    assert blank != filled == ranked


def test_all_writes_everything_verifies_it_and_gives_the_same_bytes_every_time(tmp_path):
    def run_all(hash_seed):
        folder = tmp_path / hash_seed
        folder.mkdir()
        command = [sys.executable, "-m", "gg_print", "all", "--seed", "7", "--json"]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True)
        assert json.loads(done.stdout)["verify"]["passed"]
        return {path.name: path.read_bytes() for path in (folder / OUT).iterdir()}

    first = run_all("1")
    pdfs = {f"{name}.pdf" for name in (*PARTS, "kit", "season-7")}
    assert set(first) == pdfs | {"season-7.json", ".gg-print-digests"}
    assert first == run_all("2")


def test_all_fails_if_the_pages_and_the_engine_disagree(run, monkeypatch):
    monkeypatch.setattr("gg_print.layout.kit.charts.winners_losers.signed", lambda number: "+9")
    assert run("all", "--seed", 7, "--brief").exit_code == 1


def test_help_loads_no_heavy_library():
    script = (
        "import sys; from gg_print.cli import main; "
        "main(['--help'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert "Print the paper game" in loaded.stdout
    assert not {"pydantic", "reportlab", "yaml", "pypdf"} & set(loaded.stdout.split())
