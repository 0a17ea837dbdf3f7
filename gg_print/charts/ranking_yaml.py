"""A YAML ranking, in a file of its own or within a league, into its entries."""

from gg_print.charts.fields import FORMAT, NEWER_FORMAT
from gg_print.charts.ranking_entries import MARKS, Draft, Entry, rank_number, unnumbered
from gg_print.charts.ranking_table import is_marked, not_a_mark, role
from gg_print.charts.team_names import TeamNames
from gg_print.charts.yaml_tree import Node
from gg_print.errors import did_you_mean

KEYS = ("ranking", *MARKS.values())
_SYNONYMS = {"teams": "ranking", "rankings": "ranking", "order": "ranking", **MARKS}
_ENTRY_KEYS = ("team", "rank", *MARKS)


def read_ranking_tree(root: Node, names: TeamNames, draft: Draft) -> None:
    """A file that is the list alone, or else holds it under `ranking`."""
    if not isinstance(root.value, dict) or any(map(rank_number, root.value)):
        return read_sections({"ranking": root}, names, draft)
    sections: dict[str, Node] = {}
    for written, node in root.value.items():
        key = _SYNONYMS.get(written.lower(), written.lower())
        if key in KEYS and sections.setdefault(key, node) is not node:
            draft.fault(node.line, f"This repeats line {sections[key].line}. Keep only one.")
        elif key == "format" and node.value != str(FORMAT):
            draft.fault(node.line, NEWER_FORMAT)
        elif key not in (*KEYS, "format"):
            draft.fault(node.line, f'There is no key "{key[:40]}". {did_you_mean(key, KEYS)}')
        if len(draft.problems) > len(names.teams):
            break
    return read_sections(sections, names, draft)


def read_sections(sections: dict[str, Node], names: TeamNames, draft: Draft) -> None:
    for rank, node in _items(sections.get("ranking"), draft):
        if isinstance(node.value, dict):
            _read_keyed(node.value, Entry(node.line, "", rank), draft)
        else:
            entry = Entry(node.line, _text(node), rank)
            draft.entries.append(entry if rank else unnumbered(entry, names))
    for mark, key in MARKS.items():
        if key in sections and sections[key].value is not None:
            marked = [Entry(node.line, _text(node)) for _, node in _items(sections[key], draft)]
            draft.marked.setdefault(mark, []).extend(marked)


def _items(node: Node | None, draft: Draft) -> list[tuple[str, Node]]:
    """Each item, with its rank if that is its key."""
    if node is None or node.value is None:
        return []
    if isinstance(node.value, str):
        return [("", Node(text, node.file, node.line)) for text in node.value.split(",")[:100]]
    if isinstance(node.value, list):
        return [("", item) for item in node.value]
    if not any(map(rank_number, node.value)):
        draft.fault(node.line, "This must be a list of teams, such as [KC, PHI].")
        return []
    return list(node.value.items())


def _read_keyed(keys: dict[str, Node], entry: Entry, draft: Draft) -> None:
    given: dict[str, Node] = {}
    for key, node in keys.items():
        if found := role(key):
            given.setdefault(found[0], node)
        elif len(draft.problems) < 100:
            draft.fault(
                node.line, f'There is no key "{key[:40]}". {did_you_mean(key, _ENTRY_KEYS)}'
            )
    entry = Entry(entry.line, _text(given.get("team")), _text(given.get("rank")) or entry.rank)
    draft.entries.append(entry)
    for mark in MARKS:
        if (marked := is_marked(_text(given.get(mark)), mark)) is None:
            draft.fault(given[mark].line, not_a_mark(_text(given[mark]), mark))
        elif marked:
            draft.marked.setdefault(mark, []).append(entry)


def _text(node: Node | None) -> str:
    return "" if node is None or node.value is None else str(node.plain()).strip()
