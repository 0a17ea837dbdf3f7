"""Fits an off-season's ranking to a league that has gained, lost or renamed teams (D7, D8)."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gg_print.errors import InputError, Problem
from gg_print.files.fields import MAX_NAME
from gg_print.files.rows import read_text_or_sheets
from gg_print.files.tables import Table, TableKind, best_table, refuse_first, tables_in
from gg_print.league.careers import careers_of, team_in_cell
from gg_print.league.franchises import forerunners, founded, in_doubt, went_and_came
from gg_print.league.team_names import TeamNames
from gg_print.league.teams import Careers, League, Ranking, Team
from gg_print.text.characters import unprintable
from gg_print.text.words import listed

FILE_NAME = "ranking-after-"  # which alone tells one from before there were careers
_RANKING = TableKind(
    [(role, role) for role in ("rank", "team", "careers")], lambda roles: "team" in roles
)
_DAMAGED = "This Careers cell is damaged. Undo any edit, or empty it to give the team new men."


class LastYear:
    """Holds the teams that a ranking was written for. Any other ranking has the league's own."""

    def __init__(self, path: Path, league: League) -> None:
        self.now = {team.code: team for team in league.teams}  # by the code in the ranking
        self.listed, self.notices = league, list[str]()
        self.careers: dict[str, Careers] = {}  # by this year's code
        self._came: list[Team] = []
        if table := _offseasons_table(path):
            self._follow(table, league)

    def _follow(self, table: Table, league: League) -> None:
        names = TeamNames(league.teams)
        earlier = _teams_in(table, names)
        links = forerunners(earlier, league.teams)
        went, came = went_and_came(earlier, league.teams, links)
        if len(went) > len(links) and in_doubt(went, came):
            return  # it is another league's
        if doubt := in_doubt(went, came):
            raise InputError(table.problem(doubt))
        ranks = set(table.column("rank")) - {""}
        if came and not went and ranks != {str(n + 1) for n in range(len(ranks))}:
            return  # a row was lost, or they were renumbered with one missing
        self.now = {earlier[place].code: league.by_code[code] for code, place in links.items()}
        renamed = (
            replace(team, code=code, also=(*team.also, team.code))
            for code, team in self.now.items()
        )
        self.listed, self._came = replace(league, teams=(*renamed, *went)), came
        seasons = max(careers_of(old).seasons for old in earlier)
        self.careers = {team.code: founded(team, seasons) for team in league.teams if seasons}
        for code, place in links.items():
            old, new = earlier[place], league.by_code[code]
            if old.careers:
                self.careers[code] = old.careers
            if old.name not in (new.name, new.code):
                self.notices.append(f"{new.name} takes the rank and the men of {old.name}.")
        if went:
            self.notices.append(
                f"Dropped, as gone from the league: {listed(t.name for t in went)}."
            )
        if came:
            self.notices.append(f"New, and starting at the bottom: {listed(t.name for t in came)}.")

    def carried_over(self, ranking: Ranking) -> Ranking:
        def kept(codes: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(self.now[code].code for code in codes if code in self.now)

        order = (*kept(ranking.order), *(team.code for team in self._came))
        return Ranking(order, kept(ranking.shaky_qb), kept(ranking.hot_seat))


def _offseasons_table(path: Path) -> Table | None:
    with suppress(InputError):  # the ranking's own reader says what is wrong
        table = best_table(tables_in(read_text_or_sheets(path, []), str(path), _RANKING), [])
        cells = table.column("careers") if table else []
        if any(cell.startswith("season:") for cell in cells) or path.name.startswith(FILE_NAME):
            return table
    return None


def _teams_in(table: Table, names: TeamNames) -> list[Team]:
    """Know a row by its Careers. One that has none was typed in, or is from an older release."""
    teams: dict[str, Team] = {}
    problems: list[Problem] = []
    texts = table.column("team")
    for row, text, cell in zip(table.rows, texts, table.column("careers"), strict=True):
        if cell and (team := team_in_cell(cell)) and _is_printable(team):
            teams.setdefault(team.code, team)
        elif cell:
            problems.append(table.problem(_DAMAGED, row.line))
        elif len(codes := names.meanings(text)) == 1 and codes[0] not in set(texts) - {text}:
            teams.setdefault(codes[0], names.teams[codes[0]])
        elif text.isupper() and " " not in text:
            teams.setdefault(text, Team(text, text, "", "", ("", "")))
    refuse_first(problems)
    return list(teams.values())


def _is_printable(team: Team) -> bool:
    men = (man.who for line in careers_of(team).lines.values() for man in line)
    names = [team.name, *(who for who in men if isinstance(who, str))]
    return all(0 < len(name.strip()) <= MAX_NAME and not unprintable(name) for name in names)
