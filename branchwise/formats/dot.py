"""Labels and attributes for Graphviz's DOT language, in which text stays text."""

import html
import re
import textwrap

from branchwise.formats.bidi import OVERRIDES

# Exports use these. On a page, static/css/tree.css replaces them by class.
INK, MUTED, LINE, ACCENT, DANGER = "#1b2130", "#596175", "#a9b0c0", "#0d7560", "#b4281e"
PAPER, SUNKEN, ACCENT_SOFT = "#ffffff", "#f0f2f6", "#e2f5ef"
WARNING, WARNING_SOFT, MODEL = "#855400", "#fdf2d8", "#6240c2"

UNDRAWABLE = re.compile(f"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff{OVERRIDES}]")
LINE_LENGTH = 28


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


def _lines(text: str, length: int) -> list[str]:
    lines = textwrap.wrap(UNDRAWABLE.sub(" ", text), length, max_lines=6, placeholder="…")
    # Graphviz expands \N and the like even in this kind of label.
    return [html.escape(line).replace("\\", "\\\\").replace("]", "&#93;") for line in lines]
