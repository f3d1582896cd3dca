"""Reads the settings that open many Markdown and AsciiDoc files."""

import re

from research.sources.blocks import Block, Reading

FENCED = re.compile(r"\s*---[ \t]*\n((?:#.*\n)*[\w-]+:.*\n(?:.*\n){0,100}?)---[ \t]*\n")


def split(text: str) -> tuple[Reading, str]:
    """Gives them, and the text with empty lines in their place, so that its lines keep count."""
    found = FENCED.match(text)
    if not found:
        return Reading([]), text
    title, blocks = "", []
    first = text.count("\n", 0, found.start(1)) + 1
    for number, line in enumerate(found[1].split("\n"), start=first):
        if line.startswith("title:"):
            title = line.removeprefix("title:").strip(" \"'>|")
        elif not line.lstrip().startswith("#"):
            # A record's status and date are often here.
            blocks.append(Block(line.strip().removeprefix("- "), line=number))
    return Reading(blocks, title), "\n" * found[0].count("\n") + text[found.end() :]
