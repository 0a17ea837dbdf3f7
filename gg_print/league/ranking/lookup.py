"""Takes each mention for a team of the league, and says which names are wrong or missing."""

from gg_print.league.ranking.mentions import Listing, Mention, Mistake, Notice
from gg_print.league.team_names import TeamNames
from gg_print.text.words import counted

MOST_UNKNOWN = 40  # beyond this, the file is not a ranking of this league


def match_teams(listing: Listing, names: TeamNames) -> tuple[dict[str, Mention], list[Notice]]:
    """Return each team's mention by its code, with the marks that any list gives it."""
    mentions, notes = list(listing.mentions), []
    for place, (code, note) in names.settled([m.name.text for m in mentions]).items():
        mentions[place] = mentions[place]._replace(name=mentions[place].name._replace(teams=[code]))
        notes.append(Notice(mentions[place].line, note))
    found, unknown, notices = _identify(mentions, names)
    notices += notes
    missing = [code for code in names.teams if code not in found]
    if listing.free_form:
        unknown, skipped = _without_prose(unknown, found, missing, names)
        notices += skipped
    if missing:
        last = max((mention.line for mention in listing.mentions), default=None)
        lacks = f"The {listing.noun} lacks {names.listed(missing)}. List every team once."
        notices.append(Mistake(last, lacks))
    for mark, mentions in listing.mark_lists.items():
        marked, strangers, repeats = _identify(mentions, names)
        notices, unknown = notices + repeats, unknown + strangers
        for code in marked.keys() & found.keys():
            found[code] = found[code]._replace(marks=(*found[code].marks, mark))
    wrong = ((m.line, names.not_one_team(m.name.text, missing)) for m in unknown[:MOST_UNKNOWN])
    return found, [*(Mistake(*mistake) for mistake in wrong), *notices]


def without_reprint(listing: Listing, names: TeamNames) -> tuple[Listing, list[Notice]]:
    """Cut off a page that goes on to list the same ranks again, as by division."""
    ranks: dict[str, float | None] = {}
    for end, mention in enumerate(listing.mentions, 1):
        if len(mention.name.teams) == 1:
            ranks.setdefault(mention.name.teams[0], mention.number.rank)
        if len(ranks) == len(names.teams):
            later = (m for m in listing.mentions[end:] if m.name.teams and m.number.rank)
            again = {m.name.teams[0] for m in later if ranks[m.name.teams[0]] == m.number.rank}
            if len(again) < len(ranks):
                break
            skipped = Notice(
                mention.line, "What follows this line repeats the ranks, and was skipped."
            )
            return listing._replace(mentions=listing.mentions[:end]), [skipped]
    return listing, []


def _identify(
    mentions: list[Mention], names: TeamNames
) -> tuple[dict[str, Mention], list[Mention], list[Notice]]:
    found: dict[str, Mention] = {}
    unknown = []
    repeats: list[Notice] = []
    for mention in mentions:
        codes = mention.name.teams
        if len(codes) != 1:
            unknown.append(mention)
        elif (first := found.setdefault(codes[0], mention)) is not mention:
            twice = f"{names.listed(codes)} is listed twice: it is also on line {first.line}."
            remedy = "Remove one, or put the team that you meant."
            repeats.append(Mistake(mention.line, f"{twice} {remedy}"))
    return found, unknown, repeats


def _without_prose(
    unknown: list[Mention], found: dict[str, Mention], missing: list[str], names: TeamNames
) -> tuple[list[Mention], list[Notice]]:
    """Drop titles, footers and prose, and keep whatever may be meant for a missing team."""
    taken = {mention.number.rank for mention in found.values()}
    lines = [mention.line for mention in found.values()] or [0]
    among_the_teams = range(min(lines), max(lines))

    def has_a_place(mention: Mention) -> bool:
        return mention.number.rank not in {None, *taken}

    def meant(mention: Mention) -> bool:
        if has_a_place(mention) or mention.name.teams:
            return True
        if missing and (mention.line in among_the_teams or len(unknown) <= len(missing)):
            return True
        few = len(unknown) <= MOST_UNKNOWN
        return few and bool(names.nearest(mention.name.text, names.teams, 0.75))

    kept = [mention for mention in unknown if (meant(mention) if missing else mention.name.teams)]
    inside = [
        mention for mention in unknown if mention.line in among_the_teams or has_a_place(mention)
    ]
    if kept or not inside:
        return kept, []
    more = f" with {counted(len(inside) - 1, 'more line')}" if len(inside) > 1 else ""
    skipped = f'"{inside[0].name.text[:40]}" is no team, and was skipped{more}.'
    return [], [Notice(inside[0].line, skipped)]
