"""The side panel of one node, which the Tree and Matrix tabs share."""

from typing import Any

from django.http import HttpResponse

from decisions.approval.actions import may_decide
from decisions.discussion import threads
from decisions.discussion.forms import CommentForm
from decisions.evidence.forms import EvidenceForm
from decisions.graph import forms, notes, selecting
from decisions.graph.state import ROOT
from decisions.matrix import votes
from decisions.matrix.forms import AssessmentForm
from decisions.pages import Page


def render(page: Page, tab: str, number: int | None, context: dict[str, Any]) -> HttpResponse:
    """The tab with the node's panel open, or only the panel when that is what htmx refreshes."""
    if number is None:
        return page.render(tab, context)
    page.require_node(number)
    is_panel_only = page.request.headers.get("HX-Target") == f"panel-{number}"
    template = "decisions/panel/panel.html" if is_panel_only else ""
    return page.render(tab, context | _context(page, number), template)


def _context(page: Page, number: int) -> dict[str, Any]:
    graph, ranking = page.room.graph, page.room.ranking
    node, standing = graph.nodes[number], ranking.of.get(number)
    context: dict[str, Any] = {
        "node": node,
        "is_parked": number in graph.parked,
        "children": graph.children(number),
        "notes": notes.about(graph, number),
        "add_form": forms.NewOptionForm(auto_id=f"add-{number}-%s"),
    }
    if number == ROOT:
        return context
    text = {"name": node.name, "description": node.description, "version": node.version}
    context |= {
        "sources": [graph.nodes[parent] for parent in node.parents if parent != ROOT],
        "edit_form": forms.OptionForm(initial=text, auto_id=f"edit-{number}-%s"),
        "park_form": forms.ParkForm(auto_id=f"park-{number}-%s"),
    }
    if standing is None:
        is_open = number in selecting.open_critiques(graph, node.parents[0])
        return context | {"is_closed_critique": not is_open}
    details = forms.Details(node)
    long_fields = {**details.fields, "version": details.version}
    return context | {
        "standing": standing,
        "is_finalist": any(each is standing for each in ranking.finalists),
        "lookalikes": [n for g in page.room.lookalikes if node in g for n in g if n is not node],
        "vote_share": votes.share(graph, number),
        "has_open_critique": bool(selecting.open_critiques(graph, number)),
        "partners": [s for s in ranking.standings if s is not standing and not s.is_parked],
        "critique_form": forms.CritiqueForm(auto_id=f"critique-{number}-%s"),
        "combination_form": forms.CombinationForm(
            auto_id=f"with-{number}-%s", use_required_attribute=False
        ),
        "details_form": forms.DetailsForm(initial=long_fields, auto_id=f"details-{number}-%s"),
        "threads": threads.on(page.decision, number, page.me.user_id),
        "comment_form": CommentForm(graph.criteria, auto_id=f"comment-{number}-%s"),
        "evidence_form": EvidenceForm(graph.criteria, auto_id=f"evidence-{number}-%s"),
        "may_decide": may_decide(page.decision, page.me),
        "assessment": AssessmentForm(standing, page.me.user_id),
    }
