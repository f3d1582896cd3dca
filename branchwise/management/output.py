"""What Branchwise's own commands share in writing their results."""

import re
from typing import Any

from decisions.matrix.ranking import Standing

CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A terminal would obey the control characters in a name."""
    return CONTROL.sub(" ", text)


def listed(standing: Standing) -> dict[str, Any]:
    return {
        "name": standing.node.name,
        "total": None if standing.total is None else float(standing.total),
        "eligible": standing.is_eligible,
        "parked": standing.is_parked,
        "origin": standing.node.origin,
        "kind": standing.node.kind,
    }
