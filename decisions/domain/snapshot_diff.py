"""How two snapshots differ.

A proposal's digest is of its whole `Snapshot`. Both comparisons here walk the fields of that same
structure, so a new field is covered with no change to this file.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from dataclasses import fields, is_dataclass, replace
from decimal import Decimal
from typing import Any

from branchwise.formats import diffs
from branchwise.formats.credits import AGENT
from decisions.domain.ballots import Tally
from decisions.domain.checklist import LABELS as CHECKLIST
from decisions.domain.graph import Brief, Check, Criterion, Graph, Node, Score
from decisions.domain.meetings import Minutes, Reasons
from decisions.domain.option_details import Annotation, CellFact, Evidence, Outlook, Profile, Reason
from decisions.domain.ranking import ranking_of
from decisions.domain.results import RoundResult
from decisions.domain.snapshot import Answered, Authored, GateVerdict, SectionText, Snapshot, Waived
from decisions.domain.triggers import TriggerTerms
from heuristics.values import ValueKind, for_people

# What proposing adds to the decision as it stands. No later edit can change these.
ADDED_BY_PROPOSING = ("grounds", "decider", "gates", "number", "format", "template")
# These tell a reader nothing. They still count as an edit.
BOOKKEEPING = {
    *("id", "number", "format", "version", "wording_version", "assessor_id", "at"),
    *("depth", "search", "trial", "sample", "judge", "is_kept", "hides_scores"),
}
# Each of their fields has a line of its own in the list of changes.
ITEMISED = (Snapshot, Reasons, Graph, Brief, Node, Profile, Outlook)
# For the fields whose own name is not the word that the pages use.
LABELS = {
    "choice": "the choice",
    "rationale": "the reason for it",
    "factors": "what weighed beyond the scores",
    "trade_offs": "the trade-offs accepted",
    "decider": "proposed by",
    "triggers": "revisit triggers",
    "late_criteria": "criteria changed after scoring began",
    "haste": "why it was expedited",
    "current": "in use today",
    "acceptable_from": "the acceptable total",
    "must_haves": "must-haves",
    "best": "scores 10 at",
    "worst": "scores 0 at",
    "direction": "better when",
    "links": "comes from",
    "parked_reason": "parked because",
    "template": "the team's template for ADRs",
    "why_not": "why not",
    "assessor": "by",
    "is_stale": "given before an edit",
    "is_estimate": "estimated",
    "is_by_agent": "unconfirmed",
    "lookup": "in the file",
    "agent": "written by",
    "why_not_by": "why not, written by",
    "node": "about",
    "option": "about",
}
# The fields that hold the number of a node.
NODE_NUMBERS = {"choice", "option", "node", "other", "parent"}
# The fields that hold a person's name.
PEOPLE = {"assessor", "author", "by", "decider", "overruled_by", "voter"}
AGENTS = {"agent", "reworded_by", "parked_by", "why_not_by"}

# Someone's former and present name. Correcting one is no edit of the decisions that they are in.
Renamed = Container[tuple[str, str]]


def is_unedited(content: str, frozen: Snapshot, now: Snapshot, renamed: Renamed = ()) -> bool:
    """Whether the decision is as it was proposed. `content` is the JSON of `frozen`, as stored."""
    added = {name: getattr(frozen, name) for name in ADDED_BY_PROPOSING}
    # The first release also called a criterion late that came after estimates alone.
    if set(now.late_criteria) <= set(frozen.late_criteria):
        added["late_criteria"] = frozen.late_criteria
    now = replace(now, **added)
    return _is_same(_in_present_names(frozen, now, renamed), now, json.loads(content))


def _is_same(frozen: Any, now: Any, stored: Any) -> bool:
    """A field that was added since the proposal was stored has nothing to be compared with."""
    if frozen == now:
        return True
    if is_dataclass(frozen) and is_dataclass(now):
        names = (each.name for each in fields(frozen) if each.compare and each.name in stored)
        return all(_is_same(getattr(frozen, n), getattr(now, n), stored[n]) for n in names)
    if isinstance(frozen, tuple) and isinstance(now, tuple):
        return len(frozen) == len(now) and all(map(_is_same, frozen, now, stored))
    return False


def _in_present_names(earlier: Any, later: Any, renamed: Renamed, field: str = "") -> Any:
    """`earlier`, with people called as they are in the same place in `later`."""
    if earlier == later or type(earlier) is not type(later):
        return earlier
    if is_dataclass(earlier):
        parts = {
            name: _in_present_names(getattr(earlier, name), getattr(later, name), renamed, name)
            for name in (each.name for each in fields(earlier))
        }
        return replace(later, **parts)
    if isinstance(earlier, tuple):
        pairs = zip(earlier, later, strict=False)
        return (*(_in_present_names(*each, renamed) for each in pairs), *earlier[len(later) :])
    if field not in PEOPLE | AGENTS or earlier.endswith(AGENT) != later.endswith(AGENT):
        return earlier
    return later if (earlier.removesuffix(AGENT), later.removesuffix(AGENT)) in renamed else earlier


def between(earlier: Snapshot, later: Snapshot, renamed: Renamed = ()) -> list[diffs.Difference]:
    """Most telling first."""
    earlier = _in_present_names(earlier, later, renamed)
    gates = (
        next((new for new in later.gates if _findings(new) == _findings(old)), old)
        for old in earlier.gates
    )
    earlier = replace(earlier, gates=tuple(gates))
    wording = ChangeDescriber(earlier, later)
    return diffs.compare(wording.statements(earlier), wording.statements(later))


def _findings(gate: GateVerdict) -> object:
    """A verdict without its words, which are those of the release that stored it."""
    verdict = gate.verdict
    steps = [(each.holds, each.outcome) for each in verdict.steps]
    unknown = [each.key for each in verdict.questions]
    return gate.name, gate.version, verdict.outcome, verdict.score, steps, unknown


class ChangeDescriber:
    """Words both snapshots in the later one's names, so that a new name is one change."""

    def __init__(self, earlier: Snapshot, later: Snapshot) -> None:
        graphs = (earlier.graph, later.graph)
        names = {each.number: each.name for graph in graphs for each in graph.nodes}
        uses = Counter(names.values())
        self.nodes = {n: f"“{name}”" + f" ({n})" * (uses[name] > 1) for n, name in names.items()}
        self.criteria = {each.id: each.name for graph in graphs for each in graph.criteria}
        self.must_haves = {each.id: each.statement for g in graphs for each in g.must_haves}
        gates = (*earlier.gates, *later.gates)
        readings = [each for gate in gates for each in gate.verdict.readings]
        self.facts = {each.key: each.label for each in readings}
        self.shares = {each.key for each in readings if re.fullmatch(r"[\d.]+%", each.value)}
        self.choice = later.choice
        self.first_new_node = len(earlier.graph.nodes)

    def statements(self, snapshot: Snapshot) -> Iterator[tuple[str, str]]:
        lines = defaultdict(list)
        for subject, text in self._itemise(snapshot, ""):
            lines[subject[0].upper() + subject[1:]].append(text)
        return ((subject, "\n".join(filter(None, texts))) for subject, texts in lines.items())

    def _totals(self, graph: Graph) -> Iterator[tuple[str, str]]:
        for each in ranking_of(graph).ranked_options:
            state = "Parked" if each.is_parked else f"Total {each.shown_total}"
            if not (each.is_parked or each.uses_totals):
                state = "Compared"
            failing = "" if each.is_eligible else ", and fails a must-have"
            yield f"The option {self.nodes[each.node.number]}", state + failing

    def _itemise(self, whole: Any, owner: str) -> Iterator[tuple[str, str]]:
        if isinstance(whole, Graph):
            yield from self._totals(whole)
        # The graph is the longest part, and in it the chosen option matters most.
        for name, value in sorted(_told(whole), key=lambda each: each[0] == "graph"):
            items = value if isinstance(value, tuple) else (value,)
            if name == "nodes":
                items = tuple(sorted(items, key=lambda each: each.number != self.choice))
            for each in items:
                if isinstance(each, Node):
                    yield from self._node(each)
                elif isinstance(whole, Profile) and name == "author":
                    yield f"{owner}details by", each
                elif isinstance(each, ITEMISED):
                    yield from self._itemise(each, owner)
                else:
                    yield owner + self._subject(name, each), self._text(name, each)

    def _node(self, node: Node) -> Iterator[tuple[str, str]]:
        name = self.nodes[node.number]
        if node.number >= self.first_new_node and node.number != self.choice:
            yield f"The {node.kind.replace('_', ' ')} {name}", node.description or "New"
        elif node.links:
            yield from self._itemise(node, f"{name}: ")

    def _subject(self, name: str, value: Any) -> str:
        match value:
            case Criterion():
                return f"the criterion {self.criteria[value.id]}"
            case Score() | Evidence() | CellFact():
                return f"{name} on {self.criteria.get(value.criterion_id, 'a removed criterion')}"
            case Check():
                statement = self.must_haves.get(value.must_have_id, "a removed must-have")
                return f"whether it meets “{statement}”"
            case Reason():
                return "reasons for it" if value.is_for else "reasons against it"
            case Annotation():
                return f"{self.nodes[value.node]}: {value.kind}"
            case GateVerdict():
                return f"the verdict of “{value.name}”"
            case Answered():
                return self.facts.get(value.key) or value.key
            case SectionText():
                return f"the ADR's “{value.part.label}”"
            case Authored():
                return f"who wrote or changed “{_label(value.part).capitalize()}”"
            case Waived():
                return f"the waiver of “{CHECKLIST.get(value.item, value.item)}”"
            case Tally():
                return RoundResult(value).title
            case Minutes():
                return f"review {value.number}"
        return _label(name)

    def _text(self, name: str, value: Any) -> str:
        match value:
            case bool():
                return "yes" if value else "no"
            case int() if name in NODE_NUMBERS:
                return self.nodes[value]
            case Decimal():
                return f"{value.normalize():f}"
            case tuple():
                return ", ".join(self._text(name, each) for each in value)
            case TriggerTerms():
                return f"{value} ({value.category})"
            case Reason():
                source = ", ".join(filter(None, [value.by, value.origin.removeprefix("person")]))
                return f"{value.text} ({source})" if source else value.text
            case Authored():
                return value.origin.capitalize() + f", {value.count} of them" * (value.count != 1)
            case Answered() if value.key in self.shares:
                share = for_people(ValueKind.SHARE, value.value)
                return self._in_one_line(replace(value, value=share))
            case GateVerdict():
                verdict = value.verdict
                outcome = f"{verdict.outcome}, in version {value.version}"
                said = (outcome, verdict.label, *verdict.reasons, *verdict.conditions)
                return "\n".join(filter(None, said))
            # Neither changes once it is over, and no anonymous vote may be told by itself.
            case Tally():
                lines = (f"{each.label}: {each.figure}" for each in RoundResult(value).lines)
                return "\n".join([RoundResult(value).sentence, *lines])
            case Minutes():
                return f"{value.held_on}: {value.sentence}"
        if is_dataclass(value):
            return self._in_one_line(value)
        return str(getattr(value, "label", value))

    def _in_one_line(self, whole: Any) -> str:
        """What it says, and the rest in brackets. Its subject tells what it is about."""
        about = {"criterion_id", "must_have_id", "key", "part", "item"}
        told = {name: self._text(name, each) for name, each in _told(whole) if name not in about}
        main = ("name", "statement", "value", "result", "text", "risk", "reason")
        said = ". ".join(filter(None, (told.pop(name, "") for name in main)))
        rest = "; ".join(f"{_label(name)}: {text}" for name, text in told.items())
        return f"{said} ({rest})" if said and rest else said or rest


def _told(whole: Any) -> Iterator[tuple[str, Any]]:
    """Its fields, without those that were left empty."""
    for each in fields(whole):
        value = getattr(whole, each.name)
        if each.name not in BOOKKEEPING and value is not None and (value or value != each.default):
            yield each.name, value


def _label(name: str) -> str:
    return LABELS.get(name) or name.removeprefix("is_").replace("_", " ")
