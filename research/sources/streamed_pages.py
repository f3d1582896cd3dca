"""Puts together a page that React has streamed, as its inline scripts would in a browser."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

INSTRUCTION = re.compile(r"""\$R([CRS])\(\s*["']([^"']+)["']\s*,\s*["']([^"']+)["']""")
# Still on its way, or left for the browser to render.
UNFILLED = ("$?", "$~", "$!")
OPENINGS, CLOSING = ("$", *UNFILLED), "/$"


def complete(root: Any) -> bool:
    """Says whether all of it was sent. A fallback with no content to replace it is removed too."""
    by_id = {each.get("id"): each for each in root.xpath("//*[@id]")}
    for slot_id, content_id in list(_moves(root)):
        slot, content = by_id.pop(slot_id, None), by_id.pop(content_id, None)
        if slot is None or content is None or slot.tag != "template":
            continue
        if slot is content or content in slot.iterancestors() or slot in content.iterancestors():
            continue
        opening = slot.getprevious()
        if _is_comment(opening, UNFILLED) and not opening.tail:
            _empty(opening)
            slot = opening
        # Only its children belong there. A wrapper of another kind would spoil a table.
        content.tag, content.tail = "streamed", None
        content.attrib.clear()
        slot.addnext(content)
    unfilled = [each for each in root.iter(etree.Comment) if each.text in UNFILLED]
    for opening in unfilled:
        _empty(opening)
    etree.strip_tags(root, "streamed", etree.Comment)
    return not unfilled


def _moves(root: Any) -> Iterator[tuple[str, str]]:
    """The id of each slot, and of its content."""
    for element in root.iter("script", "template"):
        if element.get("data-sid"):
            yield element.get("data-bid") or element.get("data-pid", ""), element.get("data-sid")
        elif element.tag == "script":
            for kind, first, second in INSTRUCTION.findall(element.text or ""):
                yield (second, first) if kind == "S" else (first, second)


def _empty(opening: Any) -> None:
    fallback, depth = [], 0
    for each in opening.itersiblings():
        depth += _is_comment(each, OPENINGS) - _is_comment(each, (CLOSING,))
        if depth < 0:
            break
        fallback.append(each)
    opening.text, opening.tail = "$", None
    for each in fallback:
        each.getparent().remove(each)


def _is_comment(node: Any, texts: tuple[str, ...]) -> bool:
    return node is not None and node.tag is etree.Comment and node.text in texts
