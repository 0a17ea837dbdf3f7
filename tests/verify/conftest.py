from functools import cache

import pytest

import gg_print
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from gg_print.layout.report import report_pdf
from gg_print.record.file import record_to_json
from gg_print.verify.oracle import Oracle
from gg_print.verify.reading.pdf_file import read_pdf
from tests.verify.planting import Copy, write_all
from tools.checking import known_pages


@pytest.fixture(scope="session")
def printed(setup, tmp_path_factory):
    """A folder with the whole kit, the folded booklet, and a season's record and report."""
    record = gg_print.play_season(seed=7)._record
    files = kit_files(setup, Edition(), duplex="long-edge")
    files["season-7.json"] = files["brief.json"] = record_to_json(record).encode()
    files["season-7.pdf"] = report_pdf(record, Edition())
    files["brief.pdf"] = report_pdf(record, Edition(), brief=True)
    return write_all(tmp_path_factory.mktemp("printed"), files)


@pytest.fixture(scope="session")
def oracle(setup):
    return Oracle(setup)


@pytest.fixture(scope="session")
def known(oracle):
    return known_pages(oracle)


@pytest.fixture(scope="session")
def pages_of(printed, known):
    return cache(lambda name: read_pdf(printed / f"{name}.pdf", known))


@pytest.fixture
def spoil(printed, pages_of, oracle, known, tmp_path):
    return lambda name: Copy(printed / f"{name}.pdf", pages_of(name), oracle, known, tmp_path)
