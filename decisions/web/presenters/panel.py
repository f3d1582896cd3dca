"""The side panel of one node, which the Tree and Compare tabs share."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.utils.safestring import SafeString

from branchwise.formats import markdown
from decisions.changes import Area
from decisions.domain import agent_work, reasons
from decisions.domain.formatting import figure
from decisions.domain.graph import ROOT, Graph, Node
from decisions.domain.model_votes import vote_share
from decisions.domain.option_details import Annotation, Mark, Reason
from decisions.options import nodes
from decisions.options.graph import open_critiques
from decisions.web.forms import tree
from decisions.web.forms.compare import AssessmentForm, own_answers
from decisions.web.forms.tree import EvidenceForm
from decisions.web.live.watches import RoomRequest
from decisions.web.pages import DecisionPage, url
from decisions.web.presenters.document import rendered


def render(
    page: DecisionPage, tab: str, number: int | None, context: dict[str, Any]
) -> HttpResponse:
    """The tab with the node's panel open, or only the panel when the room needs no more."""
    if number is None:
        return page.render(tab, context)
    page.require_node(number)
    page.part = f"panel-{number}"
    page.redrawn_on |= {Area.GRAPH, Area.SEARCH}
    template = "decisions/panel/panel.html" if is_alone(page, number) else ""
    return page.render(tab, context | _context(page, number), template)


def is_alone(page: DecisionPage, number: int | None) -> bool:
    return isinstance(page.request, RoomRequest) and page.request.part == f"panel-{number}"


def _context(page: DecisionPage, number: int) -> dict[str, Any]:
    graph, ranking = page.room.graph, page.room.ranking
    node, ranked_option = graph.nodes[number], ranking.by_number.get(number)
    context: dict[str, Any] = {
        "node": node,
        "is_parked": number in graph.parked,
        "description": _written(page, node.description if number else page.decision.context),
        "notes": notes_about(graph, number),
        "add_form": tree.NewOptionForm(auto_id=f"add-{number}-%s"),
    }
    if number == ROOT:
        return context
    text = {"name": node.name, "description": node.description, "version": node.version}
    claims = agent_work.claims(ranking, number)
    context |= {
        "claims": claims,
        "agents": list(dict.fromkeys(each.by for each in claims)),
        "sources": [graph.nodes[parent] for parent in node.parents if parent != ROOT],
        "edit_form": tree.OptionForm(initial=text, auto_id=f"edit-{number}-%s"),
        "park_form": tree.ParkForm(auto_id=f"park-{number}-%s"),
    }
    if ranked_option is None:
        is_open = number in open_critiques(graph, node.parents[0])
        return context | {"is_closed_critique": not is_open}
    answers = own_answers(ranked_option)
    page.fill_in(url("assess", page.decision.pk, number), lambda user_id: answers.get(user_id, {}))
    details = nodes.Details(node)
    long_fields = {**details.fields, "version": details.version}
    return context | {
        "ranked_option": ranked_option,
        "reasons_for": [_shown(page, each) for each in reasons.reasons_for(ranked_option)],
        "reasons_against": [_shown(page, each) for each in reasons.reasons_against(ranked_option)],
        "is_finalist": any(each is ranked_option for each in ranking.finalists),
        "clashes": page.room.clashes.get(node.number),
        "lookalikes": [n for g in page.room.lookalikes if node in g for n in g if n is not node],
        "vote_share": vote_share(graph, number),
        "has_open_critique": bool(open_critiques(graph, number)),
        "partners": [
            s for s in ranking.ranked_options if s is not ranked_option and not s.is_parked
        ],
        "critique_form": tree.CritiqueForm(auto_id=f"critique-{number}-%s"),
        "combination_form": tree.CombinationForm(
            auto_id=f"with-{number}-%s", use_required_attribute=False
        ),
        "details_form": tree.DetailsForm(initial=long_fields, auto_id=f"details-{number}-%s"),
        "evidence_form": EvidenceForm(graph.criteria, auto_id=f"evidence-{number}-%s"),
        "assessment": AssessmentForm(ranked_option, page.user_id),
    }


@dataclass(frozen=True)
class PanelReason:
    reason: Reason
    html: SafeString


def _shown(page: DecisionPage, reason: Reason) -> PanelReason:
    """Only what was written as a reason is Markdown."""
    written = reason.text if reason.id else markdown.text(reason.text)
    return PanelReason(reason, _written(page, written))


def _written(page: DecisionPage, text: str) -> SafeString:
    return rendered(page.decision, markdown.contained(text))


@dataclass(frozen=True)
class PanelNote:
    """An annotation that touches the node, in words."""

    heading: str
    # The other node that it concerns. It ends the heading.
    node: Node | None
    annotation: Annotation


def notes_about(graph: Graph, number: int) -> list[PanelNote]:
    return [
        PanelNote(heading, None if other is None else graph.nodes[other], each)
        for each in graph.annotations
        if number in (each.node, each.other)
        for heading, other in _headings(each, number)
    ]


def _headings(said: Annotation, number: int) -> Iterator[tuple[str, int | None]]:
    is_own = said.node == number
    other = said.other if is_own else said.node
    match said.kind:
        case Mark.SYNERGY:
            yield f"Synergy of {figure(said.value or 0)}, {said.label}, with", other
        case Mark.BACKTRACK if is_own:
            yield "The model went back from here" + ("" if other is None else " to"), other
        case Mark.BACKTRACK:
            yield "The model came back here from", other
        case Mark.DUPLICATE if is_own:
            yield f"Merged with “{said.label}”, proposed under", other
        case Mark.DROPPED:
            yield f"Dropped the proposal “{said.label}”", None
        case Mark.VERIFICATION if is_own:
            claim = f"with a claimed confidence of {figure(said.value or 0)}%"
            yield f"{'Passed' if said.label == 'pass' else 'Failed'} verification, {claim}", None
        case Mark.VOTE | Mark.RUN_OFF if said.text:
            yield "Ranked first in a comparison", None
        case Mark.IMPRESSION if not said.is_stale:
            yield f"The model's first impression: {float(said.value or 0):.0%} sensible", None
        case Mark.REMARK if is_own:
            yield said.label + ("" if other is None else " from"), other
