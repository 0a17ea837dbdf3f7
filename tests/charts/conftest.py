import pytest

from gg_print.errors import InputError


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
