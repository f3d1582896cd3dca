"""The side panel of one node, which the Tree and Matrix tabs share."""

from typing import Any

from django.http import HttpResponse

from decisions.graph.forms import NewOptionForm, OptionForm, ParkForm
from decisions.graph.state import ROOT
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
    node = graph.nodes[number]
    context: dict[str, Any] = {
        "node": node,
        "children": graph.children(number),
        "add_form": NewOptionForm(auto_id=f"add-{number}-%s"),
    }
    if number == ROOT:
        return context
    standing = ranking.of[number]
    text = {"name": node.name, "description": node.description, "version": node.version}
    return context | {
        "standing": standing,
        "ancestors": graph.path(number)[1:-1],
        "is_finalist": any(each is standing for each in ranking.finalists),
        "edit_form": OptionForm(initial=text, auto_id=f"edit-{number}-%s"),
        "park_form": ParkForm(auto_id=f"park-{number}-%s"),
        "assessment": AssessmentForm(standing, page.me.user_id),
    }
