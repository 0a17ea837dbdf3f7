"""Reads a league file as a `League` and its own opening ranking."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from gg_print import bundled
from gg_print.charts.players import MAX_PLAYERS, Player
from gg_print.errors import InputError, Problem, did_you_mean
from gg_print.files.fields import MAX_NAME, Format, Model, Name
from gg_print.files.reading import FilePath
from gg_print.files.rows import read_text_or_sheets
from gg_print.files.shelves import find_file, yaml_files
from gg_print.files.validation import located, refuse, validate
from gg_print.files.yaml_tree import Node, parse_yaml
from gg_print.league.colors import REMEDY, Colors, color_pair
from gg_print.league.limits import shape_fault
from gg_print.league.made_up import spare_code, spare_colors
from gg_print.league.ranking.cells import read_cell
from gg_print.league.ranking.lookup import match_teams
from gg_print.league.ranking.mentions import Mention, Mistake
from gg_print.league.ranking.order import put_in_order
from gg_print.league.ranking.yaml import KEYS, read_sections
from gg_print.league.team_names import TeamNames
from gg_print.league.teams import COACH, MAX_CODE, SOLE_GROUP, League, Ranking, Team
from gg_print.names import PlayoffRound
from gg_print.text.characters import loose, printable, tidy

MAX_OTHER_NAMES = 20
USUAL_GAMES = 16
_YAML_KEY = re.compile(r"""(?:conferences["']? *|^ranking):""", re.MULTILINE)
_KEYS_ABOVE = re.compile(r"^conferences(?: > .*? > .*? > | > |: )")  # which no spreadsheet shows


def _code(text: str) -> str:
    if len(text) > MAX_CODE or " " in text:
        raise ValueError(f"A code has at most {MAX_CODE} characters and no space. Shorten it.")
    return text


def _player_name(name: str) -> str:
    if name.casefold() == "others":
        raise ValueError("A box score keeps this name for its last line. Use another.")
    return name


PlayerName = Annotated[Name, AfterValidator(_player_name)]


class TeamEntry(Model):
    code: Annotated[Name, AfterValidator(_code)] | None = None
    name: Name
    nickname: Name | None = None
    colors: Colors | None = None
    also: Annotated[
        tuple[Annotated[str, Field(max_length=MAX_NAME)], ...],
        Field(max_length=MAX_OTHER_NAMES),
        BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    ] = ()
    players: Annotated[Mapping[PlayerName, Player], Field(max_length=MAX_PLAYERS)] = {}
    logo: str | None = None
    coach: Name | None = None
    quarterback: Name | None = None


class LeagueFile(Model):
    format: Format = 1
    name: Name | None = None
    games: int | None = None
    playoff_teams: int | None = None
    round_names: Mapping[PlayoffRound, Name] = {}
    conferences: Mapping[Name, Mapping[Name, tuple[TeamEntry, ...]]]
    # These three are read as a ranking file is.
    ranking: Any = None
    shaky_qb: Any = None
    hot_seat: Any = None


def load_league(
    name: FilePath, folder: FilePath | None = None, notices: list[Problem] | None = None
) -> tuple[League, Ranking]:
    """Return the league and its ranking. What is worth a note goes into `notices`."""
    path = find_file(name, "leagues", folder)
    notices = [] if notices is None else notices
    content = read_text_or_sheets(path, notices)
    named_yaml = path.suffix.lower() in (".yaml", ".yml", ".json")
    if isinstance(content, str) and (named_yaml or _YAML_KEY.search(content)):
        slips: list[Problem] = []
        return _from_tree(parse_yaml(content, str(path), slips), path, slips, notices)
    from gg_print.league.spreadsheet.tree import read_spreadsheet  # seldom wanted

    try:
        league, ranking = _from_tree(
            read_spreadsheet(content, str(path), notices), path, [], notices
        )
    except InputError as error:
        problems = (p._replace(message=_KEYS_ABOVE.sub("", p.message)) for p in error.problems)
        raise InputError(*problems) from None
    ungrouped = all(team.division == SOLE_GROUP for team in league.teams)
    if ungrouped and (ranked := _league_ranked(league)):
        message = (
            f"This looks like a ranking of the built-in league {ranked}. Give it with --ranking, "
            "or add a Division column to make a league of it."
        )
        raise InputError(Problem(message, str(path)))
    return league, ranking


def _league_ranked(league: League) -> str | None:
    """Return the built-in league that has these teams, give or take a stray row."""
    likeness = {}
    for path in reversed(yaml_files(bundled.CHARTS / "leagues")):
        names = TeamNames(load_league(path)[0].teams)
        meant = {code for team in league.teams for code in names.meanings(team.name)}
        likeness[path.stem] = len(meant) / max(len(names.teams), len(league.teams))
    likest = max(likeness, key=likeness.__getitem__)
    return likest if likeness[likest] > 0.9 else None


def _from_tree(
    root: Node, path: Path, problems: list[Problem], notices: list[Problem]
) -> tuple[League, Ranking]:
    if not root.child("conferences") and not root.child("name"):
        remedy = "`gg-print init DIR` writes one, and a ranking goes with --ranking."
        raise InputError(root.problem(f"This is not a league. {remedy}"))
    groups = {
        conference: {
            division: _parts(teams, "", [])
            for division, teams in _parts(node, "divisions", problems).items()
        }
        for conference, node in _parts(root.child("conferences"), "conferences", problems).items()
    }
    listed = [team for one in groups.values() for teams in one.values() for team in teams.values()]
    seeds = str(node.value) if (node := root.child("playoff_teams")) else ""
    seeds = seeds if re.fullmatch("-?[0-9]{1,9}", seeds) else ""
    if listed and (fault := shape_fault(groups, int(seeds) if seeds else None)):
        refuse([*problems, *located(root, [fault])])
    repeats = list(_repeats(listed))
    problems += [*repeats, *_make_up(listed)]
    logos = _logos(listed, path.parent, problems)
    ranking = _own_ranking(root, [] if repeats else listed, problems, notices)
    file = validate(LeagueFile, root, earlier=problems)
    entries = (
        (conference, division, entry)
        for conference, divisions in file.conferences.items()
        for division, members in divisions.items()
        for entry in members
    )
    teams = tuple(
        _team(entry, conference, division, logos.get(n))
        for n, (conference, division, entry) in enumerate(entries)
    )
    if fault := shape_fault(file.conferences, file.playoff_teams, file.games):
        refuse(located(root, [fault]))
    title = file.name or printable(path.stem)[:MAX_NAME]
    league = League(title, teams, file.playoff_teams, file.round_names, file.games)
    return replace(league, games=games_of(league)), ranking


def games_of(league: League) -> int:
    """Return how many games each team plays (W1). An older copy of a built-in league has its."""
    if league.games:
        return league.games
    for path in yaml_files(bundled.CHARTS / "leagues"):
        if f"name: {league.name}" in path.read_text(encoding="utf-8").splitlines():
            built_in, _ = load_league(path)
            if built_in.by_code.keys() == league.by_code.keys():
                return games_of(built_in)
    return USUAL_GAMES


def _team(entry: TeamEntry, conference: str, division: str, logo: str | None) -> Team:
    given: dict[str, Any] = {**dict(entry), "logo": logo}
    jobs = {COACH: given.pop("coach"), "QB": given.pop("quarterback")}
    roster = {position: (name,) for position, name in jobs.items() if name}
    return Team(conference=conference, division=division, roster=roster, **given)


def _parts(node: Node | None, noun: str, problems: list[Problem]) -> dict[str, Node]:
    """Return a group's parts as they are written, so that one mistake does not hide the others."""
    if node is None or not isinstance(node.value, dict | list):
        return {}
    if isinstance(node.value, list):
        return {str(place): part for place, part in enumerate(node.value)}
    if len({tidy(key).casefold() for key in node.value}) < len(node.value):
        problems.append(node.problem(f"Two {noun} here have one name. Rename one."))
    return node.value


def _text(team: Node, key: str) -> str:
    child = team.child(key)
    return tidy(child.value[: MAX_NAME + 1]) if child and isinstance(child.value, str) else ""


def _repeats(listed: list[Node]) -> Iterator[Problem]:
    for key in ("code", "name"):
        seen: dict[str, Node] = {}
        for team in listed:
            text = _text(team, key)
            if text and (first := seen.setdefault(text.casefold(), team)) is not team:
                taken = f'The {key} "{text}" is also on line {first.nearest((key,)).line}.'
                yield team.nearest((key,)).problem(f"{taken} Give each team its own.")


def _make_up(listed: list[Node]) -> Iterator[Problem]:
    """Add the codes and colors that are left out. A code avoids every other team's names."""
    known = [_as_named(team) for team in listed]
    codes = {loose(team.code) for team in known}
    wanted = Counter(spare_code(team.name, team.nickname or "", set()) for team in known)
    codes |= {loose(code) for code, teams in wanted.items() if teams > 1}  # NYJ and NYG, not NY
    in_use = set()
    for team in listed:
        if (colors := team.child("colors")) and colors.blank:  # as in `colors: #002244`
            yield colors.problem(f"colors: This is missing. {REMEDY}")
        with suppress(ValueError):  # validation reports it
            in_use.add(color_pair(colors and colors.plain())[0])
    palette = spare_colors(in_use)
    for team, named in zip(listed, known, strict=True):
        if not isinstance(keys := team.value, dict):
            continue
        if named.name and not (keys.get("code") and keys["code"].value):
            others = (t for t in known if t is not named)
            taken = codes | {loose(n) for t in others for n in (t.name, t.nickname or "", *t.also)}
            code = spare_code(named.name, named.nickname or "", taken)
            keys["code"] = Node(code, team.file, team.line)
            codes.add(loose(code))
        if not (keys.get("colors") and keys["colors"].value):
            keys["colors"] = Node(",".join(next(palette)), team.file, team.line)


def _logos(listed: list[Node], folder: Path, problems: list[Problem]) -> dict[int, str]:
    """Return each by its team's place in the file. A path starts from the file's folder."""
    logos: dict[int, str] = {}
    loaded: dict[Path, str] = {}
    for place, team in enumerate(listed):
        if (node := team.child("logo")) and isinstance(node.value, str):
            path = folder / re.sub(r"\\+", "/", node.value.strip())
            try:
                logos[place] = loaded[path] = loaded.get(path) or _logo(path)
            except InputError as error:
                message = error.problems[0].message
                problems.append(node.problem(f'logo "{node.value[:200]}": {message}'))
    return logos


def _logo(path: Path) -> str:
    from gg_print.league.logos import load_logo

    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name
        beside = next(os.walk(path.parent), ("", [], []))[2] if "\0" not in str(path) else []
        hint = did_you_mean(path.name, beside[:1000])
        raise InputError(f"There is no such file, starting from the league file's folder. {hint}")
    return load_logo(path)


def _own_ranking(
    root: Node, listed: list[Node], problems: list[Problem], notices: list[Problem]
) -> Ranking:
    """Read the ranking. Without one, the teams start in the order of the file."""
    names = TeamNames(_as_named(team) for team in listed if _text(team, "code"))
    if not listed or len(names.teams) < len(listed):
        return Ranking((), (), ())  # already a problem, of which the ranking's would be echoes
    sections = {key: node for key in KEYS if (node := root.child(key)) and node.value}
    listing, on_keys = read_sections(sections, names)
    if "ranking" not in sections:
        as_listed = [Mention(0, read_cell(code, names)) for code in names.teams]
        listing = listing._replace(mentions=as_listed)
    teams, on_names = match_teams(listing, names)
    ranking, on_ranks = put_in_order(teams)
    for notice in [*on_keys, *on_names, *on_ranks]:
        kind = problems if isinstance(notice, Mistake) else notices
        kind.append(Problem(notice.message, root.file, notice.line))
    return ranking


def _as_named(team: Node) -> Team:
    given = node.plain() if (node := team.child("also")) else []
    also = tuple(
        str(name)[:MAX_NAME] for name in (given if isinstance(given, list) else [given]) if name
    )
    code, name, nickname = (_text(team, key) for key in ("code", "name", "nickname"))
    return Team(code, name, "", "", ("", ""), nickname, also[:MAX_OTHER_NAMES])
