from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.analysis import reweighing
from decisions.analysis.findings import MOST_OPTIONS, Findings
from decisions.analysis.forms import NewWeightsForm, WeightsForm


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
    criteria = pages.Page(request, decision_id).room.graph.criteria
    if "use" in request.POST:
        data = cleaned(NewWeightsForm(criteria, request.POST))
        reweighing.use(actor=request.user, decision_id=decision_id, **data)
    else:
        data = cleaned(WeightsForm(criteria, request.POST))
        reweighing.propose(actor=request.user, decision_id=decision_id, **data)
    return done(request, pages.url("analysis", decision_id))


@require_POST
def answer(request: Request, decision_id: int, reweighting_id: int, adopts: bool) -> HttpResponse:
    act = reweighing.adopt if adopts else reweighing.dismiss
    act(actor=request.user, decision_id=decision_id, reweighting_id=reweighting_id)
    return done(request, pages.url("analysis", decision_id))
