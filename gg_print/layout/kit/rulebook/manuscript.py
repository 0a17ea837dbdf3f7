"""Sets the Markdown in templates/rulebook/ as chapters of blocks."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from gg_print import bundled
from gg_print.errors import InputError, Problem, did_you_mean
from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import XS
from gg_print.layout.drawing.typography import BOLD, ITALIC, NARROW_BOLD, Style
from gg_print.layout.kit.rulebook import prose
from gg_print.layout.kit.rulebook.chapters import Chapter
from gg_print.layout.kit.rulebook.prose import Phrase
from gg_print.narration.rulebook.placeholders import Placeholders
from gg_print.narration.terms import terms_of, with_terms
from gg_print.setup import Setup

FOLDER = bundled.TEMPLATES / "rulebook"
Insert = Callable[[Setup, Galley], list[Block]]
_FACES = {"strong": BOLD, "em": ITALIC, "code_inline": NARROW_BOLD, "link": BOLD}


@cache
def _nodes(wording: str, file: Path | None = None) -> list[SyntaxTreeNode]:
    paths = [file] if file else sorted(FOLDER.glob("[0-9]*.md"))
    texts = (with_terms(path.read_text(encoding="utf-8"), terms_of(wording)) for path in paths)
    return SyntaxTreeNode(MarkdownIt("commonmark").parse("\n\n".join(texts))).children


@dataclass(frozen=True)
class Typesetter:
    setup: Setup
    galley: Galley
    inserts: Mapping[str, Insert]
    placeholders: Placeholders

    def chapters(self, file: Path | None = None) -> list[Chapter]:
        """Set the rulebook, or else another file that is written in the same way."""
        chapters: list[Chapter] = []
        needless: list[Chapter] = []
        after_heading = False
        for node in _nodes(self.galley.measures.wording, file):
            if node.tag == "h1":
                chapters.append(Chapter(self._plain(node)))
            elif node.type == "hr":
                chapters[-1].ends_page = self.galley.measures.columns > 1
            elif node.type == "html_block" or (node.type == "blockquote" and not self._plain(node)):
                continue  # a label, or a tip with no words
            elif blocks := self._blocks(node):
                first = blocks[0]._replace(gap=XS) if after_heading else blocks[0]
                # Gaps give a little, to bring a short column nearer the foot of its neighbor.
                chapters[-1].blocks += [b._replace(give=b.gap / 2) for b in (first, *blocks[1:])]
            else:
                needless.append(chapters[-1])
            after_heading = node.type == "heading"
        return [chapter for chapter in chapters if chapter not in needless]

    def quoted(self, label: str) -> list[Block]:
        """Set the rulebook's paragraph that has this label."""
        for node, paragraph in pairwise(_nodes(self.galley.measures.wording)):
            if node.type == "html_block" and node.content.strip() == f"<!-- {label} -->":
                return self._blocks(paragraph)
        raise InputError(Problem(f'No paragraph is labeled "{label}".', str(FOLDER)))

    def _blocks(self, node: SyntaxTreeNode) -> list[Block]:
        if node.type == "heading":
            return prose.subhead(self._plain(node), self.galley)
        if node.type == "blockquote":
            return [prose.tip(list(self._runs(node)), self.galley)]
        if node.type in ("bullet_list", "ordered_list"):
            items = [(list(self._runs(item)), item.info) for item in node.children]
            return prose.listing([item for item in items if item[0]], self.galley)
        if image := next((child for child in node.walk() if child.type == "image"), None):
            name = str(image.attrs["src"])
            return self.quoted(name[1:]) if name.startswith("#") else self._insert(name)
        blocks = prose.paragraph(list(self._runs(node)), self.galley)
        return prose.kept(blocks) if self._plain(node).endswith(":") else blocks

    def _insert(self, name: str) -> list[Block]:
        if name not in self.inserts:
            message = f'There is no insert "{name}". {did_you_mean(name, self.inserts)}'
            raise InputError(Problem(message, str(FOLDER)))
        return self.inserts[name](self.setup, self.galley)

    def _runs(
        self, node: SyntaxTreeNode, style: Style | None = None, link: str | None = None
    ) -> Iterator[Phrase]:
        style = (style or self.galley.type.prose).but(face=_FACES.get(node.type, ""))
        if node.type == "link":
            style, link = style.but(color="accent"), self._plain(node.children[0])
        if node.children:
            for child in node.children:
                yield from self._runs(child, style, link)
        # Filled in after parsing, so that nothing in a name or a story is taken for Markdown.
        elif text := " " if node.type == "softbreak" else self.placeholders.fill(node.content):
            yield Phrase(text, style, link)

    def _plain(self, node: SyntaxTreeNode) -> str:
        return "".join(run.text for run in self._runs(node))
