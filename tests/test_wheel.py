import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.paths import ROOT


@pytest.fixture
def installed(tmp_path):
    """The wheel, built from the source archive as an installer would, and unpacked."""
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    return tmp_path / "site"


def test_the_wheel_runs_in_any_folder_on_its_own_charts(installed, tmp_path):
    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(installed)}
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, check=True, capture_output=True, text=True
        ).stdout

    charts = python("-c", "from gg_print import bundled; print(bundled.CHARTS)")
    assert Path(charts.strip()).is_relative_to(installed.resolve())
    python("-m", "gg_print", "init", "mine")
    python(
        "-m", "gg_print", "all", "--seed", "1", "--league", "2011", "--house-rules", "as-published"
    )
    assert (tmp_path / "output" / "kit.pdf").exists()
