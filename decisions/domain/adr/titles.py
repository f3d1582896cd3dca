"""A title that states the decision, until a person writes a better one."""

import re

from decisions.domain import limits
from decisions.domain.graph import Brief

# "Which database should we use for orders?" gives "Use PostgreSQL for orders".
WHICH = re.compile(
    r"(?:which|what) [^,;:?]+? (?:should|shall|do|will) we (?:use|choose|pick|adopt)"
    r"(?P<purpose> (?:for|to|as|in) [^,;:?]+)\?",
    re.IGNORECASE,
)


def default_title(brief: Brief, option: str) -> str:
    """Any other question is set beside its answer, which reads well in any language."""
    asked = WHICH.fullmatch(brief.question.strip())
    # A name of several words is often a sentence of its own, such as "Keep what we have".
    if asked and len(option.split()) == 1:
        title = f"Use {option}{asked['purpose']}"
    elif brief.title:
        title = brief.title if option.casefold() in brief.title.casefold() else ""
        title = title or f"{brief.title.rstrip('?.:')}: {option}"
    else:
        title = f"{brief.question.strip()} {option}" if "?" in brief.question[-1:] else ""
        title = title or f"{brief.question.rstrip('.:')}: {option}"
    return title if len(title) <= limits.TITLE else option
