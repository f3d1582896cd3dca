"""What Branchwise's own commands share in writing their results."""

import json
import re
from typing import Any

from django.core.management.base import BaseCommand

from decisions.matrix.ranking import Standing

CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A terminal would obey the control characters in a name."""
    return CONTROL.sub(" ", text)


class OwnCommand(BaseCommand):
    # Django's checks load every view, and the database may not be running yet.
    requires_system_checks: list[str] = []

    def say(self, line: str) -> None:
        """A line of the result."""
        self.stdout.write(printable(line))

    def tell(self, line: str) -> None:
        """A remark beside the result. It is no error, so it is not coloured as one."""
        self.stderr.write(printable(line), style_func=str)

    def say_json(self, result: object) -> None:
        self.stdout.write(json.dumps(result, indent=2, ensure_ascii=False))


def listed(standing: Standing) -> dict[str, Any]:
    return {
        "name": standing.node.name,
        "total": None if standing.total is None else float(standing.total),
        "eligible": standing.is_eligible,
        "parked": standing.is_parked,
        "origin": standing.node.origin,
        "kind": standing.node.kind,
        "must_haves": {each.statement: each.result for each in standing.hurdles if each.must_have},
    }
