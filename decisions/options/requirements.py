"""Makes rows of the comparison from the team's own requirements. It needs no model."""

import re
from collections.abc import Sequence
from decimal import Decimal

from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from branchwise.llm.messages import truncated
from decisions import changes
from decisions.changes import Area
from decisions.domain import limits
from decisions.models import Criterion, Decision
from decisions.options import criteria

# As much as a generic criterion weighs on average.
WEIGHT = Decimal(20)
LIST_MARK = re.compile(r"^(?:(?:[-*+•]|\d{1,3}[.)])\s+)?(?:\[[ xX]\]\s+)?")
# A heading, a line that leads into a list, a table's row, or one with no words.
NO_REQUIREMENT = re.compile(r"#+\s.*|.*:|\|.*|\W*")


def lines(decision: Decision) -> list[str]:
    given = (LIST_MARK.sub("", " ".join(e.split())) for e in decision.requirements.splitlines())
    plain = (each.replace("**", "") for each in given)
    return list(dict.fromkeys(each for each in plain if not NO_REQUIREMENT.fullmatch(each)))


def unused(decision: Decision) -> list[str]:
    """Those that are neither a row nor a must-have."""
    if not (every := lines(decision)):
        return []
    rows = [
        *decision.criteria.filter(is_retired=False).values_list("name", "source"),
        *decision.must_haves.filter(is_retired=False).values_list("statement", "source"),
    ]
    used = {text.casefold() for row in rows for text in row}
    return [each for each in every if each.casefold() not in used]


def offered(decision: Decision) -> list[str]:
    """Those that nobody has answered yet. The example comes with its rows chosen."""
    if decision.is_example or not (waiting := unused(decision)):
        return []
    answered = set(decision.suggestions.filter(is_answered=True).values_list("source", flat=True))
    return [each for each in waiting if each not in answered]


def generic_criteria(decision: Decision) -> list[Criterion]:
    """Those that the decision's type gave it, and that nobody has edited."""
    names = [each["name"] for each in criteria.starting_criteria(decision.decision_type)]
    return list(decision.criteria.filter(name__in=names, version=1, source="", is_retired=False))


def take(
    *,
    actor: User,
    decision_id: int,
    rows: Sequence[str] = (),
    must_haves: Sequence[str] = (),
    left_out: Sequence[str] = (),
    drops_generic: bool = False,
) -> None:
    """One that somebody else has taken meanwhile stays as they took it."""
    with changes.edit(decision_id, actor) as change:
        decision, answered = change.decision, [*rows, *must_haves, *left_out]
        if not set(answered) <= set(lines(decision)):
            raise Refused("Someone has edited the requirements. Look at them again.")
        waiting = unused(decision)
        new_rows = [each for each in rows if each in waiting]
        if drops_generic and new_rows:
            criteria.retire(decision, [each.pk for each in generic_criteria(decision)])
        for line in new_rows:
            name = truncated(line.rstrip("."), limits.CRITERION_NAME)
            criteria.put_criterion(change, name=name, description="", weight=WEIGHT, source=line)
        for line in (each for each in must_haves if each in waiting):
            criteria.put_must_have(change, statement=truncated(line, limits.MUST_HAVE), source=line)
        for line in answered:
            decision.suggestions.get_or_create(text=line, source=line, is_answered=True)
        change.note("chose which requirements to compare by", Area.PAGE)
