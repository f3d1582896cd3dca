"""Cuts a file into the passages that are parsed one by one, so that a bad one stops no other."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from formats import blocks

MARKDOWN = (".md", ".markdown", ".mdx", ".mdc")
FENCE = re.compile(r"^(?:`{3,}|~{3,})", re.MULTILINE)
YAML_INFO = re.compile(r"[\s{.]*ya?ml\b", re.IGNORECASE)
# What gives a heuristic away where nothing says that the text is YAML.
TELLING_KEY = re.compile(
    r"""^[ \t-]*["']?(?:heuristic|veto_conditions|decision_tree|weights|thresholds)["']?:""",
    re.MULTILINE,
)
FRONT_MATTER = re.compile(r"(\s*---[ \t]*\n)(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
# A key at the margin, and the lines after it that could be YAML.
UNFENCED = re.compile(r"^[\w-]+:.*\n(?:(?:[ \t]|- |#(?!#+ )|[\w-]+:).*\n|\n)*+", re.MULTILINE)
DIVIDER = re.compile(r"^(?:---|\.\.\.)(?=\s|$)", re.MULTILINE)
CONTENT = re.compile(r"^(?!%)[ \t]*[^\s#]", re.MULTILINE)


@dataclass(frozen=True)
class Passage:
    # Of the file, on which the text starts.
    line: int
    text: str


def split(text: str, *, name: str) -> list[Passage]:
    text = re.sub(r"\r\n?", "\n", text)
    found = [Passage(1, text)]
    if name.lower().endswith(MARKDOWN) or FENCE.search(text):
        found = sorted(_markdown(text), key=lambda passage: passage.line)
    return [document for passage in found for document in _documents(passage)]


def _markdown(text: str) -> Iterator[Passage]:
    if front := FRONT_MATTER.match(text):
        yield Passage(front[1].count("\n") + 1, front[2])
        text = "\n" * front[0].count("\n") + text[front.end() :]
    # Either of these would hide a fence that is indented, or inside <details>.
    parser = blocks.bounded(MarkdownIt("commonmark").disable(["code", "html_block", "inline"]))
    lines = text.split("\n")
    for token in parser.parse(text):
        if token.type != "fence" or token.map is None:
            continue
        start, end = token.map
        lines[start:end] = ["```"] * (end - start)
        could_be = token.info.strip().lower() in ("", "json") and TELLING_KEY.search(token.content)
        if YAML_INFO.match(token.info) or could_be:
            yield Passage(start + 2, token.content)
    outside = "\n".join([*lines, ""])
    for run in UNFENCED.finditer(outside):
        if TELLING_KEY.search(run[0]):
            yield Passage(outside.count("\n", 0, run.start()) + 1, run[0])


def _documents(passage: Passage) -> Iterator[Passage]:
    line = passage.line
    for text in DIVIDER.split(passage.text):
        if CONTENT.search(text):
            yield Passage(line, text)
        line += text.count("\n")
