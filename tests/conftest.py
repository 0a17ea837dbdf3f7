import gc

import pytest
from click.testing import CliRunner

from gg_print.cli import main
from gg_print.errors import InputError
from gg_print.setup.load import load_setup

# As a command does. Fixtures keep millions of objects, and searching them is a quarter of a run.
gc.set_threshold(500_000)


@pytest.fixture(scope="session")
def setup():
    """The built-in charts and the modern league."""
    return load_setup()


@pytest.fixture
def house(tmp_path):
    """Makes a Setup from the text of a house-rules file."""

    def load(text, **options):
        path = tmp_path / "house.yaml"
        path.write_text(text, encoding="utf-8")
        return load_setup(house_rules=[path], **options)

    return load


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs gg-print in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, input=None):
        return CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)

    return invoke


@pytest.fixture
def write(tmp_path):
    """Saves text or bytes in a file, and returns its path."""

    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def refused():
    """Calls something that must refuse its input, and returns the problems."""

    def call(function, *arguments, **options):
        with pytest.raises(InputError) as caught:
            function(*arguments, **options)
        return caught.value.problems

    return call
