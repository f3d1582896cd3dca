"""Turns AsciiDoc into Markdown, line by line. What it does not know stays as it was written."""

import re
from collections.abc import Iterator
from itertools import takewhile

from branchwise.formats import markdown

HEADING = re.compile(r"(={1,6})\s+(.*)")
ITEM = re.compile(r"\s*(\*{1,5}|\.{1,5}|-|\d+\.)\s+(.*)")
ATTRIBUTE = re.compile(r":([\w-]+):\s*(.*)")
TERM = re.compile(r"(\S.{0,100}?)::(?:\s+(.*)|$)")
VERBATIM = re.compile(r"-{4,}|\.{4,}|\+{4,}|/{4,}|```.*")
WRAPPER = re.compile(r"={4,}|\*{4,}|_{4,}|--|\+|<<<")
STYLE = re.compile(r"\[([^\[\]]*)\]|\[\[[^\[\]]*\]\]")
ADMONITIONS = ("NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION")
UNDERLINES = {"=": 1, "-": 2, "~": 3, "^": 4}
CELL = re.compile(r"(?:(?<!\S)[\d.+*<>^]{0,6}[adehlms]?)?(?<!\\)\|")
INLINE = re.compile(
    r"(?P<code>`[^`]+`)"
    r"|\b(?P<macro>image::?|link:|xref:|(?=https?://))(?P<target>[^\s\[\]]{1,500})"
    r"\[(?P<text>[^\[\]]{0,500})\]"
    r"|<<(?P<anchor>[^<>,]{1,200})(?:,(?P<label>[^<>]{1,200}))?>>"
    r"|(?<![\w*])\*(?P<bold>[^\s*](?:[^*]{0,500}[^\s*])?)\*(?![\w*])"
)


def to_markdown(text: str) -> str:
    lines = iter(_with_prefixed_headings([line.rstrip() for line in text.split("\n")]))
    written: list[str] = []
    style = ""
    # The kinds of marker of the lists that are open, outermost first.
    markers: list[str] = []
    for line in lines:
        if VERBATIM.fullmatch(line):
            written += ["", _verbatim(line, lines, style), ""]
        elif line.startswith("|==="):
            rows = takewhile(lambda row: not row.startswith("|==="), lines)
            written += ["", _table(list(rows), style), ""]
        elif (found := STYLE.fullmatch(line)) and _is_style(line):
            style = found[1] or ""
            written += ["", f"**{style.capitalize()}:**"] if style in ADMONITIONS else []
            continue
        elif found := ITEM.fullmatch(line):
            written.append(_item(found[1], found[2], markers))
        else:
            if line[:1] in ("=", "#") or (line and written and not written[-1]):
                markers.clear()
            written.append(_line(line))
        style = ""
    return "\n".join(written)


def _is_style(line: str) -> bool:
    """“[A sentence in brackets]” is a template's text."""
    return " " not in line or "," in line or "=" in line


def _with_prefixed_headings(lines: list[str]) -> Iterator[str]:
    """The older form underlines a heading, to its length."""
    fence = ""
    is_underline = False
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        if is_underline:
            is_underline = False
            continue
        is_ruled = len(below) > 2 and len(set(below)) == 1 and below[0] in UNDERLINES
        if not fence and is_ruled and line[:1].isalnum() and abs(len(line) - len(below)) < 2:
            is_underline = True
            line = f"{'=' * UNDERLINES[below[0]]} {line}"
        elif line == fence or (not fence and VERBATIM.fullmatch(line)):
            fence = "" if fence else _closing(line)
        yield line


def _closing(opening: str) -> str:
    return "```" if opening.startswith("```") else opening


def _verbatim(opening: str, lines: Iterator[str], style: str) -> str:
    content = "\n".join(takewhile(lambda line: line != _closing(opening), lines))
    if opening.startswith("/"):
        return markdown.comment(content)
    language = re.match(r"source, ?([\w+-]+)|```([\w+-]+)", style or opening)
    return markdown.code(content, (language[1] or language[2]) if language else "")


def _item(marker: str, text: str, markers: list[str]) -> str:
    kind = "." if marker[0].isdigit() else marker
    if kind in markers:
        del markers[markers.index(kind) :]
    indent = "".join("   " if each.startswith(".") else "  " for each in markers)
    markers.append(kind)
    written = marker if marker[0].isdigit() else "1." if marker[0] == "." else "-"
    return f"{indent}{written} {_inline(text)}"


def _line(line: str) -> str:
    if found := HEADING.fullmatch(line):
        return f"{'#' * len(found[1])} {_inline(found[2])}"
    if line.startswith("//"):
        return markdown.comment(line[2:])
    if WRAPPER.fullmatch(line):
        return ""
    if line in ("'''", "---"):
        return "\n---"
    if found := ATTRIBUTE.fullmatch(line):
        return f"- {'date' if found[1] == 'revdate' else found[1]}: {_inline(found[2])}"
    if found := TERM.fullmatch(line):
        return f"\n**{found[1].strip('*')}:** {_inline(found[2] or '')}".rstrip()
    if re.match(r"\.[^\s.]", line):
        return f"\n**{line[1:]}**\n"
    return _inline(line.removesuffix(" +") + "  " * line.endswith(" +"))


def _table(lines: list[str], style: str) -> str:
    first = next((line for line in lines if line), "")
    columns = re.search(r'cols="?(?:(\d+)\*|([^"]+))', style)
    width = len(CELL.findall(first))
    if columns:
        stated = int(columns[1][:2]) if columns[1] else len(re.split("[,;]", columns[2]))
        width = max(stated, width) if stated == 1 else stated
    before, *parts = CELL.split("\n".join(lines))
    if not width or not parts:
        return markdown.code("\n".join(lines))
    cells = [_inline(" ".join(part.split())) for part in parts]
    header, *rows = (cells[start : start + width] for start in range(0, len(cells), width))
    return markdown.joined([before.strip(), markdown.table(header, rows)])


def _inline(text: str) -> str:
    return INLINE.sub(_span, text)


def _span(found: re.Match[str]) -> str:
    if found["bold"]:
        return f"**{_inline(found['bold'])}**"
    if found["anchor"]:
        target = found["anchor"].strip()
        label = (found["label"] or target).strip()
        return f"[{label}]({target})" if re.search(r"\.adoc|#", target) else label
    if found["target"]:
        mark = "!" * found["macro"].startswith("image")
        return f"{mark}[{found['text'].rstrip('^') or found['target']}]({found['target']})"
    return found[0]
