"""Turns reStructuredText into Markdown. Nothing is included, fetched or substituted."""

import re
import textwrap
from functools import cache
from typing import Any

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser

from branchwise.formats import markdown
from branchwise.formats.documents import BadDocument

# Sphinx's roles, which docutils does not know.
ROLE = re.compile(r":([\w:+-]+):`([^`<]*)(?:<([^`>]*)>)?`")
ERROR = 3
# A few seconds.
MOST_STEPS = 100_000_000


def to_markdown(text: str) -> str:
    if _steps(text) > MOST_STEPS:
        raise BadDocument("", "it has a word or a paragraph too long to read; break it up")
    document = utils.new_document("", _settings().copy())
    Parser().parse(text, document)
    return _Writer(document).blocks(document, level=0)


def _steps(text: str) -> int:
    """docutils takes the square of a word's length, and rereads a paragraph at each mark."""
    prose = re.sub(r"(?m)^\.\. .*", "", text)
    in_words = sum(len(word) ** 2 for word in prose.split())
    paragraphs = re.split(r"\n[ \t]*(?:\n|[-*+|] )", prose)
    return in_words + sum(len(each) * sum(map(each.count, "*`|_")) for each in paragraphs)


@cache
def _settings() -> Any:
    settings = frontend.get_default_settings(Parser)
    settings.file_insertion_enabled = settings.raw_enabled = False
    settings.report_level = settings.halt_level = 5
    settings.syntax_highlight = "none"
    # Beyond its limit docutils gives an empty document.
    settings.line_length_limit = 10_000_000
    return settings


class _Writer:
    def __init__(self, document: nodes.document) -> None:
        self._targets = {
            name: target["refuri"]
            for target in document.findall(nodes.target)
            for name in target["names"] + target["dupnames"]
            if "refuri" in target
        }

    def blocks(self, parent: Any, level: int) -> str:
        return markdown.joined(self._block(node, level) for node in parent.children)

    def _block(self, node: Any, level: int) -> str:
        match node:
            case nodes.section():
                return self.blocks(node, level + 1)
            case nodes.title() if isinstance(node.parent, nodes.section):
                return f"{'#' * min(level, 6)} {self._spans(node)}"
            case nodes.title() | nodes.rubric() | nodes.term():
                return f"**{self._spans(node)}**"
            case nodes.literal_block() | nodes.doctest_block() | nodes.math_block():
                language = node["classes"][1:2] if node["classes"][:1] == ["code"] else []
                return markdown.code(node.astext(), *language)
            case nodes.comment():
                return markdown.comment(node.astext())
            case nodes.bullet_list() | nodes.enumerated_list() | nodes.field_list():
                items = enumerate(node.children, start=node.get("start", 1))
                is_counted = isinstance(node, nodes.enumerated_list)
                return "\n".join(
                    _item(f"{number}. " if is_counted else "- ", self._block(item, level))
                    for number, item in items
                )
            case nodes.field():
                return f"{self._spans(node[0])}: {self.blocks(node[1], level)}"
            case nodes.footnote() | nodes.citation():
                return self.blocks(node, level)
            case nodes.label():
                return f"\\[{node.astext()}\\]"
            case nodes.Admonition():
                name = (
                    "" if isinstance(node, nodes.admonition) else type(node).__name__.capitalize()
                )
                text = markdown.joined([name and f"**{name}:**", self.blocks(node, level)])
                return textwrap.indent(text, "> ", lambda _: True)
            case nodes.tgroup():
                return self._table(node)
            case nodes.image():
                return f"![{markdown.text(node.get('alt', ''))}]({node['uri']})"
            case nodes.transition():
                return "---"
            case nodes.target() | nodes.substitution_definition():
                return markdown.comment(node.rawsource) if "refid" not in node else ""
            case nodes.system_message():
                # It holds the text that could not be parsed, such as a directive of Sphinx's.
                is_lost = node["level"] >= ERROR or "disabled" in node[0].astext()
                quoted = node.findall(nodes.literal_block) if is_lost else []
                return markdown.joined(markdown.code(each.astext()) for each in quoted)
            case nodes.TextElement():
                return self._spans(node)
        return self.blocks(node, level)

    def _table(self, group: Any) -> str:
        rows = [
            [" ".join(self.blocks(entry, 0).split()) for entry in row.children]
            for part in group.children
            if isinstance(part, nodes.thead | nodes.tbody)
            for row in part.children
        ]
        width = max(map(len, rows), default=0)
        has_header = any(isinstance(part, nodes.thead) for part in group.children)
        header = rows.pop(0) if has_header else []
        return markdown.table(header + [""] * (width - len(header)), rows)

    def _spans(self, parent: Any) -> str:
        return "".join(map(self._span, parent.children))

    def _span(self, node: Any) -> str:
        text = node.astext()
        match node:
            case nodes.Text():
                return markdown.INLINE.sub(r"\\\g<0>", text)
            case nodes.strong():
                return f"**{self._spans(node)}**"
            case nodes.emphasis() | nodes.title_reference():
                return f"*{self._spans(node)}*"
            case nodes.literal():
                return f"`` {text} ``" if "`" in text else f"`{text}`"
            case nodes.reference():
                target = node.get("refuri") or self._targets.get(node.get("refname"))
                return f"[{markdown.text(text)}]({target})" if target else self._spans(node)
            case nodes.footnote_reference() | nodes.citation_reference():
                return f"\\[{text or '*'}\\]"
            case nodes.image():
                return self._block(node, 0)
            case nodes.problematic() if role := ROLE.fullmatch(text):
                label, target = markdown.text(role[2]), role[3] or role[2]
                if role[1] == "doc":
                    return f"[{label or target}]({target}.rst)"
                return f"{label} ({markdown.text(target)})" if role[3] else label
        return self._spans(node)


def _item(marker: str, text: str) -> str:
    return marker + textwrap.indent(text, " " * len(marker)).lstrip()
