"""Which parts of a brief, and which of its rows, an agent or a model wrote.

A person's later edit leaves the note, since it may change only one word. A new text ends it.
"""

from collections import Counter
from collections.abc import Iterable

from decisions.changes import Change
from decisions.domain.graph import ESTIMATORS, Graph, Origin
from decisions.domain.snapshot import Authored, BriefPart
from decisions.models import Decision
from decisions.options import agents


def note(change: Change, part: BriefPart, name: str = "", *, is_from_model: bool = False) -> None:
    """`name` is that of a criterion, or the statement of a must-have."""
    if is_from_model or agents.is_agent(change.actor):
        origin = Origin.MODEL if is_from_model else Origin.AGENT
        change.decision.authorship[_key(part, name)] = origin


def follow_rewriting(decision: Decision, part: BriefPart, old: str, new: str) -> None:
    """A text is new once no line of the old one has half of its words in it."""
    words = set(new.casefold().split())
    lines = (set(each.split()) for each in old.casefold().splitlines())
    if not any(line and len(line & words) >= len(line) / 2 for line in lines):
        decision.authorship.pop(_key(part, ""), None)


def follow_renaming(decision: Decision, old: str, new: str) -> None:
    if origin := decision.authorship.pop(_key(BriefPart.CRITERIA, old), None):
        decision.authorship[_key(BriefPart.CRITERIA, new)] = origin


def authored(decision: Decision, graph: Graph, triggers_by_agents: int) -> tuple[Authored, ...]:
    """Of what is still in use."""
    texts = (BriefPart.TITLE, BriefPart.QUESTION, BriefPart.CURRENT, BriefPart.REQUIREMENTS)
    in_use: Iterable[tuple[BriefPart, str]] = [
        *((part, "") for part in texts if getattr(graph.brief, part)),
        *((BriefPart.MUST_HAVES, each.statement) for each in graph.must_haves),
        *((BriefPart.CRITERIA, each.name) for each in graph.criteria),
    ]
    counts = Counter((part, decision.authorship.get(_key(part, name))) for part, name in in_use)
    counts[BriefPart.TRIGGERS, Origin.AGENT] = triggers_by_agents
    return tuple(
        Authored(part, Origin(origin), count)
        for (part, origin), count in counts.items()
        if origin in ESTIMATORS and count
    )


def _key(part: BriefPart, name: str) -> str:
    return f"{part}:{name}"
