"""Labels and attributes for Graphviz's DOT language, in which text stays text."""

import html
import re
import textwrap
import unicodedata

from branchwise.formats.bidi import OVERRIDES

INK, MUTED, LINE, ACCENT, DANGER = "#1b2130", "#596175", "#a9b0c0", "#0d7560", "#b4281e"
PAPER, SUNKEN, ACCENT_SOFT = "#ffffff", "#f0f2f6", "#e2f5ef"
WARNING, WARNING_SOFT, MODEL = "#855400", "#fdf2d8", "#6240c2"
FAINT = "#e1e4ec"
# Exports use the colours above. A page uses these of static/css/tokens.css, and so can be dark.
TOKENS = {
    INK: "ink",
    MUTED: "muted",
    LINE: "line-strong",
    FAINT: "line",
    ACCENT: "accent",
    ACCENT_SOFT: "accent-soft",
    DANGER: "danger",
    PAPER: "surface",
    SUNKEN: "sunken",
    WARNING: "warning",
    WARNING_SOFT: "warning-soft",
    MODEL: "model",
}

UNDRAWABLE = re.compile(f"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff{OVERRIDES}]")
LINE_LENGTH = 28
# How wide Inter's characters are, roughly, as a share of the font's size.
WIDTHS = (
    dict.fromkeys(" !',.:;Iijl|·’", 0.28)
    | dict.fromkeys("()-/1[]frt", 0.39)
    | dict.fromkeys("%@MWmw…—", 0.92)
)
BOLD = 1.06


def label(name: str, notes: list[str], note_colour: str = MUTED) -> str:
    rows = [f"<b>{line}</b>" for line in _lines(name, LINE_LENGTH) or ["…"]]
    rows += [
        f'<font point-size="10.5" color="{note_colour}">{line}</font>'
        for line in _lines(" · ".join(notes), 2 * LINE_LENGTH)
    ]
    cells = "".join(f"<tr><td>{row}</td></tr>" for row in rows)
    return f'<<table border="0" cellspacing="0" cellpadding="1">{cells}</table>>'


def listed(attributes: dict[str, str]) -> str:
    return ", ".join(f"{name}={value}" for name, value in attributes.items())


def escape(line: str) -> str:
    # Graphviz expands \N and the like even in this kind of label.
    return html.escape(UNDRAWABLE.sub(" ", line)).replace("\\", "\\\\").replace("]", "&#93;")


def width(text: str) -> float:
    """In multiples of the font's size."""
    return sum(map(_width, text))


def wrap(text: str, room: float, most: int) -> list[str]:
    """At most so many lines, of about `room` times the font's size. They are not yet escaped."""
    rest = " ".join(UNDRAWABLE.sub(" ", text).split())
    lines: list[str] = []
    while rest and len(lines) < most:
        end = _fitting(rest, room)
        if end < len(rest) and len(lines) == most - 1:
            return [*lines, rest[: _fitting(rest, room - width("…"))].rstrip(" ,.:;") + "…"]
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return lines


def _fitting(text: str, room: float) -> int:
    """Where a line ends: after the last word that fits, or inside one that fills the line."""
    for place, character in enumerate(text):
        room -= _width(character)
        if room < 0:
            return max(text.rfind(" ", 0, place + 1), 0) or max(place, 1)
    return len(text)


def _width(character: str) -> float:
    if character in WIDTHS:
        return WIDTHS[character]
    if unicodedata.combining(character):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.05
    return 0.69 if character.isupper() else 0.59


def _lines(text: str, length: int) -> list[str]:
    lines = textwrap.wrap(UNDRAWABLE.sub(" ", text), length, max_lines=6, placeholder="…")
    return [escape(line) for line in lines]
