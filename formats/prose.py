"""Markdown that a person wrote, rewritten so that it is safe inside a larger document."""

from functools import cache

from markdown_it import MarkdownIt
from mdformat.renderer import MDRenderer

from formats.markdown import CONTROL


def contained(written: str) -> str:
    """Lists, emphasis, code and links stay. HTML, headings and images become text."""
    tokens = _parser().parse(CONTROL.sub("", written) + "\n")
    options = {"mdformat": {"number": True}, "parser_extension": [], "codeformatters": {}}
    return MDRenderer().render(tokens, options, {}).strip()


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False})
    return parser.disable(["image", "heading", "lheading", "hr", "reference"])
