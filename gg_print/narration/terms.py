"""Reads templates/wording.yaml: the words in which one edition differs from another."""

import re
from collections.abc import Mapping
from functools import cache

from gg_print import bundled
from gg_print.errors import InputError, Problem, did_you_mean
from gg_print.files.fields import Model
from gg_print.files.validation import validate
from gg_print.files.yaml_tree import read_yaml

Terms = Mapping[str, str]
_FILE = bundled.TEMPLATES / "wording.yaml"


class _Wording(Model):
    terms: dict[str, dict[str, str]]


@cache
def terms_of(edition: str) -> Terms:
    return {
        name: each[edition] for name, each in validate(_Wording, read_yaml(_FILE)).terms.items()
    }


def with_terms(template: str, terms: Terms) -> str:
    """Fill each {edition.name} in one of our templates, before any user's text goes into it."""

    def term(match: re.Match[str]) -> str:
        if match[1] not in terms:
            message = (
                f"A template has {match[0]}, which is not here. {did_you_mean(match[1], terms)}"
            )
            raise InputError(Problem(message, str(_FILE)))
        return terms[match[1]]

    return re.sub(r"\{edition\.(\w+)\}", term, template)
