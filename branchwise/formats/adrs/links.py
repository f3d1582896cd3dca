"""Finds the links from a record's Markdown to other files, and points them elsewhere."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from html import unescape
from urllib.parse import unquote

from branchwise.formats.adrs import outline

TITLE = r"""(?:"[^"\n]{0,500}"|'[^'\n]{0,500}')"""
TOKEN = re.compile(
    r"\\.|(?P<gap>\n[ \t]*\n)"
    r"|(?<!`)(?P<ticks>`{1,5})(?!`)(?:[^\n]|\n(?!\n)){1,2000}?(?<!`)(?P=ticks)(?!`)"
    r"|<(?P<code>pre|code)\b(?:(?!<(?P=code)\b)[\s\S]){0,20000}?</(?P=code)>"
    r"|<!--(?:(?!<!--)[^\n]){0,2000}?-->"
    r"|(?<![^\n]) {0,3}\[(?P<label>[^\[\]^\n][^\[\]\n]{0,200})\]:[ \t]*"
    rf"(?P<defined><[^<>\n]+>|\S+)(?:[ \t]+{TITLE})?[ \t]*(?![^\n])"
    r"|(?P<opening>!?\[)"
    r"|\]\(\s{0,20}(?P<inline><[^<>\n]+>|(?:[^\s()]|\([^\s()]{0,200}\)){1,2000}|data:[^\s()]+)"
    rf"(?:\s{{1,20}}{TITLE})?\s{{0,20}}\)|(?P<closing>\])"
    r"""|<(?P<tag>img|a)\s[^<>]{0,500}?\b(?:src|href)=(?P<quote>["'])"""
    r"(?P<attribute>[^<>\"']+)(?P=quote)[^<>]{0,500}>",
    re.IGNORECASE,
)
ELSEWHERE = re.compile(r"#|\?|//|(?!data:image/)[a-z][a-z0-9+.-]*:", re.IGNORECASE)
ALT = re.compile(r"""\balt=(["'])(.*?)\1""")
# As many as a page lays out.
MOST_BRACKETS = 20_000

Span = tuple[int, int]
Edit = tuple[Span, str]


@dataclass(frozen=True)
class LinkTarget:
    """One link to a file, or one picture."""

    # Decoded, and without a query or a fragment.
    path: str
    fragment: str
    whole: Span
    address: Span
    # What turns it into plain text that still names the file.
    unlinking: tuple[Edit, ...]
    # What turns HTML into Markdown.
    simplifying: str = ""

    @property
    def is_inline(self) -> bool:
        return self.path.startswith("data:")


def find(markdown: str) -> list[LinkTarget]:
    found = markdown.count("[") <= MOST_BRACKETS and any(_scanned(markdown))
    # A fence can hide a link, but only a parser knows where one is, and few texts need it.
    return list(_scanned(_without_code(markdown))) if found else []


def rewritten(
    markdown: str, address: Callable[[LinkTarget], str | None], *, as_markdown: bool = False
) -> str:
    """A link that is given no address becomes text. One that is given "" stays as it is."""
    edits: list[Edit] = []
    for each in find(markdown):
        new = address(each)
        if new is None:
            edits += each.unlinking
        elif new and as_markdown and each.simplifying:
            edits.append((each.whole, f"{each.simplifying}({new})"))
        elif new:
            edits.append((each.address, new + each.fragment))
    return _edited(markdown, edits, (0, len(markdown)))


def relinked(markdown: str, *, like: str) -> str:
    """Gives back the links of `like` that `rewritten` turned into text."""
    found, pairs = find(like), {}
    for before, each in zip([None, *found], found, strict=False):
        # A picture may be the text of a link.
        inner = before.unlinking if before and before.whole[0] > each.whole[0] else ()
        pairs[_edited(like, inner + each.unlinking, each.whole)] = like[slice(*each.whole)]
    for text in sorted(pairs, key=len, reverse=True):
        markdown = markdown.replace(text, pairs[text])
    return markdown


def beside(file: str, path: str) -> str:
    """Where `path` leads from `file`."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), path))


def _without_code(markdown: str) -> str:
    page = outline.parse(markdown)
    pairs = zip(page.lines, page.visible, strict=True)
    return "\n".join(line if visible.strip() else " " * len(line) for line, visible in pairs)


def _scanned(markdown: str) -> Iterator[LinkTarget]:
    openings: list[re.Match[str]] = []
    for token in TOKEN.finditer(markdown):
        if token["gap"]:
            openings.clear()
        elif token["opening"]:
            openings.append(token)
        elif token["closing"] or token["inline"]:
            opening = openings.pop() if openings else None
            if opening and token["inline"] and not _is_a_call(opening, token):
                yield from _inline(opening, token)
        elif token["defined"] and _is_used(token):
            yield from _target(token, "defined", f"{token['label']}:")
        elif token["tag"]:
            yield from _tag(token)


def _is_a_call(opening: re.Match[str], closing: re.Match[str]) -> bool:
    """Code or a formula in running text, such as handlers[name](event)."""
    before = opening.string[max(opening.start() - 1, 0) : opening.start()]
    return before.isascii() and before.isalnum() and not re.search(r"[./]", closing["inline"])


def _is_used(definition: re.Match[str]) -> bool:
    """People also write comments so, which no page shows."""
    label = rf"\[{re.escape(definition['label'])}\](?!:)"
    return "." in definition["defined"] or bool(re.search(label, definition.string, re.IGNORECASE))


def _inline(opening: re.Match[str], closing: re.Match[str]) -> Iterator[LinkTarget]:
    has_text = opening.end() < closing.start()
    lead = ("Picture: " if has_text else "Picture") if opening[0] == "![" else ""
    for each in _target(closing, "inline", ""):
        unlinking = ((opening.span(), lead), *each.unlinking)
        yield replace(each, whole=(opening.start(), closing.end()), unlinking=unlinking)


def _tag(token: re.Match[str]) -> Iterator[LinkTarget]:
    if token["tag"].lower() == "a":
        yield from _target(token, "attribute", "", "<a>")
        return
    alt = ALT.search(token[0])
    label = re.sub(r"[\[\]\\\s]+", " ", alt[2]) if alt else ""
    for each in _target(token, "attribute", f"Picture: {label}" if label else "Picture"):
        yield replace(each, simplifying=f"![{label}]")


def _target(token: re.Match[str], group: str, lead: str, tail: str = "") -> Iterator[LinkTarget]:
    written = token[group].strip("<>")
    if ELSEWHERE.match(written):
        return
    address, mark, fragment = written.partition("#")
    path = unquote(unescape(re.sub(r"\\(?=[^\w\s]|_)", "", address.partition("?")[0])))
    name = "inline" if path.startswith("data:") else written.replace("`", "")
    unlinking = ((token.span(), f"{lead} (`{name}`){tail and ' '}{tail}"),)
    # It goes into whatever kind of link this is.
    fragment = re.sub(r"[\s\"'()]", "-", fragment)
    path = re.sub(r"[\x00-\x1f]", "", path).replace("\\", "/")
    yield LinkTarget(path, mark + fragment, token.span(), token.span(group), unlinking)


def _edited(text: str, edits: Iterable[Edit], within: Span) -> str:
    parts, place = [], within[0]
    for (start, end), new in sorted(edits):
        parts += [text[place:start], new]
        place = end
    return "".join([*parts, text[place : within[1]]])
