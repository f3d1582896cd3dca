"""Reads the main text of an HTML page, without its menus, banners and footers."""

import copy
import re
from collections.abc import Iterator
from typing import Any

import trafilatura
from lxml import etree

from research.sources import markup
from research.sources.documents import ParsedSource, clean, require_short

# The extractor's time grows faster than the page does.
MOST_TAGS_TO_SIFT = 20_000
# With scripts and less text than this, a page is only a shell that says “Loading…”.
FEWEST_CHARACTERS = 40
INCOMPLETE = "Part of this page needs JavaScript, and was not read. Paste that part if it matters."
FURNITURE = """
    //nav | //dialog | //*[@role="navigation" or @role="banner" or @role="contentinfo"]
    | //footer[not(ancestor::article or ancestor::blockquote or ancestor::section)]
    | //a[normalize-space() = "¶" or normalize-space() = "#" or normalize-space() = "§"]
"""

INSTRUCTION = re.compile(r"""\$R([CRS])\(\s*["']([^"']+)["']\s*,\s*["']([^"']+)["']""")
# Still on its way, or left for the browser to render.
UNFILLED = ("$?", "$~", "$!")
OPENINGS, CLOSING = ("$", *UNFILLED), "/$"


def read(text: str) -> ParsedSource:
    root = markup.parse(text, keeps_comments=True)
    is_whole, has_scripts = complete_streamed_page(root), root.find(".//script") is not None
    title = root.findtext("head/title") or root.xpath("string(//h1)")
    for element in [*root.xpath(FURNITURE), *filter(markup.is_unseen, root.iter())]:
        element.tag = "unwanted"
    etree.strip_elements(root, "unwanted", with_tail=False)
    if has_scripts and _size(root) < FEWEST_CHARACTERS:
        return ParsedSource([], title)
    mains = root.xpath('//main | //*[@role="main"]')
    if len(mains) == 1 and mains[0].text_content().strip():
        root = mains[0]
    elif root.xpath("count(//*)") <= MOST_TAGS_TO_SIFT:
        require_short(_size(root))
        root = _main_element(root)
    return ParsedSource(list(markup.blocks(root)), title, "" if is_whole else INCOMPLETE)


def _main_element(root: Any) -> Any:
    """The extractor only points out the element that holds the main text, and all of that is read.

    Its own copy can lack headings, short lists and tables, which hold the facts of many a page.
    """
    found = trafilatura.extract(copy.deepcopy(root), fast=True, include_comments=False)
    main = _letters(found or "")
    lineages = [
        [*paragraph.iterancestors()][::-1]
        for paragraph in root.iter("p", "pre")
        if len(start := _letters(paragraph.text_content()[:100])) >= 30 and start in main
    ]
    shared = [level[0] for level in zip(*lineages, strict=False) if len(set(level)) == 1]
    whole = next(filter(_is_whole, reversed(shared)), root)
    # When most of a page would go, the extractor has more likely erred than the page.
    return whole if _size(whole) > _size(root) / 4 else root


def _is_whole(element: Any) -> bool:
    """An element with siblings of its own kind is one section among several."""
    siblings = [*element.itersiblings(element.tag, preceding=True)]
    siblings += element.itersiblings(element.tag)
    has_twin = any(each.get("class") == element.get("class") for each in siblings)
    return element.tag in ("article", "div", "td") and not has_twin


def _size(element: Any) -> int:
    return len(clean(element.text_content()))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, clean(text)))


# Puts together a page that React has streamed, as its inline scripts would in a browser.
#
# React first sends a fallback such as “Loading…” between two comments. The real content follows in
# a hidden element, with an instruction that says where it belongs.


def complete_streamed_page(root: Any) -> bool:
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
