from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.forms import Line
from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.analysis import reweighing
from decisions.analysis.findings import MOST_OPTIONS, Findings
from decisions.brief.forms import Number
from decisions.graph.state import Criterion


class WeightsForm(forms.Form):
    reason = Line(label="Why these weights?", required=False, max_length=1000)

    def __init__(self, criteria: Sequence[Criterion], data: Any = None) -> None:
        super().__init__(data)
        self.ids = [each.id for each in criteria]
        for each in criteria:
            self.fields[f"weight_{each.id}"] = Number(
                label=each.name, max_value=100, decimal_places=2
            )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        weights = {each: data.get(f"weight_{each}") for each in self.ids}
        return data if self.errors else {"weights": weights, "reason": data["reason"]}


def analysis(request: Request, decision_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    if page.room.is_veiled:
        return page.veil("matrix")
    context = {
        "findings": Findings(page.room.ranking),
        "rivals": page.room.ranking.contenders[:MOST_OPTIONS],
        "waiting": list(reweighing.waiting(page.decision, page.room.graph)),
    }
    return page.render("matrix", context, "decisions/analysis/page.html")


@require_POST
def propose(request: Request, decision_id: int) -> HttpResponse:
    form = WeightsForm(pages.Page(request, decision_id).room.graph.criteria, request.POST)
    act = reweighing.use if "use" in request.POST else reweighing.propose
    act(actor=request.user, decision_id=decision_id, **cleaned(form))
    return done(request, pages.url("analysis", decision_id))


@require_POST
def answer(request: Request, decision_id: int, reweighting_id: int, adopts: bool) -> HttpResponse:
    act = reweighing.adopt if adopts else reweighing.dismiss
    act(actor=request.user, decision_id=decision_id, reweighting_id=reweighting_id)
    return done(request, pages.url("analysis", decision_id))
