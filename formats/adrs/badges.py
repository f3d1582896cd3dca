"""Reads what a badge shows from its address or its description. Nothing is fetched."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qs, unquote

IMAGE = re.compile(
    r"!\[([^\[\]]{0,200})\]\(\s*([^\s()]{1,500})|<img\b[^<>]{0,200}?src=[\"']([^\"']{1,500})"
)
# A dash of the text itself is doubled.
DASH = re.compile(r"(?<!-)-(?!-)")


def read(line: str) -> Iterator[tuple[str, str]]:
    """The label and the value of each."""
    for description, address, source in IMAGE.findall(line):
        path, _, query = (address or source).partition("?")
        asked = {name: values[0] for name, values in parse_qs(query).items()}
        shown = path.partition("/badge/")[2].removesuffix(".svg")
        if "message" in asked:
            yield asked.get("label", ""), asked["message"]
        elif "/" in shown:
            label, value, *_ = shown.split("/")
            yield unquote(label), unquote(value)
        elif len(parts := DASH.split(shown)) > 1:
            # The last part is its colour.
            *_, label, value, _ = ["", *parts]
            yield _text(label), _text(value)
        elif ":" in description:
            label, _, value = description.partition(":")
            yield label, value.strip()


def _text(part: str) -> str:
    return unquote(part).replace("--", "-").replace("_", " ")
