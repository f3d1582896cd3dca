"""Right-to-left text, kept from reordering what stands beside it."""

import re
from html import escape

# Embeddings, overrides and isolates. One that is left open turns all that follows it around.
OVERRIDES = "\u202a-\u202e\u2066-\u2069"
# Hebrew, Arabic, Syriac, Thaana, N'Ko and their like, and the invisible mark that acts as one.
LEFTWARD = "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff"

OVERRIDE = re.compile(f"[{OVERRIDES}]")
DIRECTED = re.compile(f"[{OVERRIDES}{LEFTWARD}]")
RIGHT_TO_LEFT = re.compile(f"[{LEFTWARD}]")
LEFT_TO_RIGHT = re.compile(rf"[^\W\d_{LEFTWARD}]")
# Words, with the spaces and numbers between them. A quotation mark or a bracket ends it.
RUN = re.compile(rf"([{LEFTWARD}](?:[\d .,\u200c\u200d-]*+[{LEFTWARD}])*)")


def without_overrides(text: str) -> str:
    return OVERRIDE.sub("", text)


def html(text: str) -> str:
    """The language of most of its letters sets its direction: a sentence may open with a name."""
    text = without_overrides(text)
    if len(RIGHT_TO_LEFT.findall(text)) > len(LEFT_TO_RIGHT.findall(text)):
        return f'<bdi dir="rtl">{escape(text)}</bdi>'
    parts = map(escape, RUN.split(text))
    return "".join(f"<bdi>{part}</bdi>" if n % 2 else part for n, part in enumerate(parts))
