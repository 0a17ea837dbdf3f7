"""A league file into a `League` and its own opening ranking."""

from collections.abc import Mapping

from gg_print.charts.fields import Format, Model, Name
from gg_print.charts.league import League, Ranking, Team
from gg_print.charts.load import FilePath, find_file
from gg_print.charts.validation import validate
from gg_print.charts.yaml_tree import read_yaml


class TeamEntry(Model):
    code: Name
    name: Name
    nickname: Name | None = None
    colors: tuple[str, str]
    also: tuple[Name, ...] = ()


class LeagueFile(Model):
    format: Format = 1
    name: Name
    conferences: Mapping[Name, Mapping[Name, tuple[TeamEntry, ...]]]
    ranking: tuple[Name, ...]
    shaky_qb: tuple[Name, ...] = ()
    hot_seat: tuple[Name, ...] = ()


def load_league(name: FilePath, folder: FilePath | None = None) -> tuple[League, Ranking]:
    file = validate(LeagueFile, read_yaml(find_file(name, "leagues", folder)))
    teams = tuple(
        Team(conference=conference, division=division, **dict(entry))
        for conference, divisions in file.conferences.items()
        for division, entries in divisions.items()
        for entry in entries
    )
    return League(file.name, teams), Ranking(file.ranking, file.shaky_qb, file.hot_seat)
