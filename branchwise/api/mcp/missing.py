"""What a decision still lacks, worded as the agent's next steps."""

from collections.abc import Iterable, Iterator

from decisions.approval import adr
from decisions.domain.checklist import Checklist, ChecklistItem
from decisions.domain.graph import NodeKind
from decisions.domain.option_details import Lookup
from decisions.domain.ranking import RankedOption
from decisions.web.presenters.decision import DecisionPresenter

# By the checklist's key. `steps` words the rationale, and the rest repeat these or are for people.
REMEDIES = {
    "criteria": "Call set_criteria.",
    "options": "Call add_option, with one that differs in kind.",
    "cosmetic": "Reword or park one with edit_option.",
    "evaluation": "Call assess_option.",
    "triggers": "Add `triggers` with edit_document.",
    "vague-triggers": "Replace yours with edit_document.",
}
FOR_PEOPLE = ("trade-offs", "no-factors", "late-criteria")
MOST_MISQUOTATIONS = 10
BLIND = "The checklist is hidden with the scores, until people have voted."


def steps(room: DecisionPresenter) -> list[str]:
    if room.hides_scores:
        return [BLIND]
    if room.decision.is_frozen:
        return []
    items = {each.key: each for each in _open_items(room)}
    listed = [f"{_worded(items[key])} {do}" for key, do in REMEDIES.items() if key in items]
    # It cannot be written until the options have been weighed.
    if "rationale" in items and "evaluation" not in items and (number := _favoured(room)):
        names = _named([room.ranking.by_number[number]])
        listed.append(f"{_worded(items['rationale'])} Write `why` for {names}, with edit_document.")
    return [*listed, *_beyond_the_checklist(room)]


def left_to_people(room: DecisionPresenter) -> list[str]:
    if room.hides_scores or room.decision.is_frozen:
        return []
    return [_worded(each) for each in _open_items(room) if each.key in FOR_PEOPLE]


def _open_items(room: DecisionPresenter) -> list[ChecklistItem]:
    draft = adr.for_decision(room, option=_favoured(room))
    return [each for each in Checklist(draft.snapshot).items if each.is_open]


def _favoured(room: DecisionPresenter) -> int | None:
    """A tie or a low total leaves no favourite, and is no reason to hold back a review."""
    leader = room.ranking.leader
    return room.favourite or (leader.node.number if leader else None)


def _worded(item: ChecklistItem) -> str:
    return f"{item.label}: {item.lack}"


def _beyond_the_checklist(room: DecisionPresenter) -> Iterator[str]:
    """Parts of the method that no gate counts."""
    finalists = room.ranking.contenders
    if not room.decision.context:
        yield "There is no context. Say why this comes up now, with edit_document."
    if names := _named(e for e in finalists if any(m.origin is None for m in e.unknowns)):
        yield f"Must-haves are unanswered for {names}. Call assess_option."
    if names := _named(e for e in finalists if any(cell.is_outdated for cell in e.cells)):
        yield f"The wording has changed since {names} had scores. Call assess_option again."
    yield from _misquotations(room)
    leader = room.ranking.leader
    if leader and leader.total is not None:
        node = leader.node
        if not node.evidence:
            yield f"No evidence backs the leader, {_named([leader])}. Call add_evidence."
        is_opposed = any(not each.is_for for each in node.reasons)
        if not (is_opposed or room.graph.children(node.number, NodeKind.CRITIQUE)):
            yield f"Nothing is said against the leader, {_named([leader])}. Give it `cons`."


def _misquotations(room: DecisionPresenter) -> list[str]:
    return [
        f"The quotation of {each.source} for {_named([option])} is not in that file. "
        f"Copy it exactly, and call add_evidence with `replaces` {each.id}."
        for option in room.ranking.ranked_options
        for each in option.node.evidence
        if each.lookup == Lookup.NOT_FOUND and each.is_by_agent
    ][:MOST_MISQUOTATIONS]


def _named(options: Iterable[RankedOption]) -> str:
    return ", ".join(f"“{each.node.name}” (option_id {each.node.number})" for each in options)
