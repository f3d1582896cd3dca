"""Which kind of reviewer a subject goes to."""

import re
from collections.abc import Sequence

from heuristics.definition import Route
from heuristics.values import Facts

# The facts that routing reads. Both are text.
SUBJECT, DECISION_TYPE = "subject", "decision_type"


def route(routes: Sequence[Route], facts: Facts) -> tuple[Route, str]:
    """The one with the most matches, and why. With none, or a tie, it is the fallback."""
    subject = str(facts.get(SUBJECT) or "")
    matches = {each: _matches(each, subject, facts.get(DECISION_TYPE)) for each in routes}
    most = max(map(len, matches.values()))
    best = [each for each in routes if len(matches[each]) == most]
    if most and len(best) == 1:
        return best[0], f"It matches {', '.join(matches[best[0]])}."
    fallback = next(each for each in routes if each.is_fallback)
    if most:
        return fallback, f"It matches {' and '.join(each.name for each in best)} equally."
    return fallback, "It matches no other route."


def _matches(candidate: Route, subject: str, decision_type: object) -> list[str]:
    found = [
        f"“{word}”"
        for word in candidate.keywords
        if re.search(rf"(?<!\w){re.escape(word)}(?:e?s)?(?!\w)", subject, re.IGNORECASE)
    ]
    return found + ["the decision type"] * (decision_type in candidate.decision_types)
