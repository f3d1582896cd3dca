"""Reads the main text of an HTML page, without its menus, banners and footers."""

import copy
from typing import Any

import trafilatura
from lxml import etree

from research.sources import markup, streamed_pages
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


def read(text: str) -> ParsedSource:
    root = markup.parse(text, keeps_comments=True)
    is_whole, has_scripts = streamed_pages.complete(root), root.find(".//script") is not None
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
