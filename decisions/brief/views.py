from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts import access as teams
from accounts.refusals import cleaned
from accounts.rendering import Request, done, go_to
from decisions import pages
from decisions.approval.actions import HeldUp
from decisions.brief import actions, criteria, example
from decisions.brief.forms import (
    BriefForm,
    CriterionForm,
    MustHaveForm,
    NewCriterionForm,
    NewDecisionForm,
    TemplateForm,
)
from decisions.grounding import views as grounding
from decisions.records import precedents
from decisions.search import actions as searching
from decisions.search.settings import PRESETS
from decisions.suggestions import actions as suggestions
from decisions.suggestions.forms import RequirementsForm
from llm import endpoints
from llm.actions import expect_a_call


def new(request: Request, team_id: int) -> HttpResponse:
    me = teams.contributor(request.user, team_id)
    model = endpoints.active()
    if request.method != "POST":
        if model:
            expect_a_call()
        context = {"me": me, "form": NewDecisionForm(), "model": model}
        return render(request, "decisions/new.html", context)
    fields = cleaned(NewDecisionForm(request.POST))
    decision = actions.create(actor=request.user, team_id=team_id, **fields)
    if "frame" in request.POST:
        return go_to(request, pages.url("brief", decision.pk))
    if model:
        try:
            searching.start(actor=request.user, decision_id=decision.pk, settings=PRESETS["quick"])
        except HeldUp:
            return go_to(request, pages.url("gates", decision.pk))
    return go_to(request, pages.url("tree", decision.pk))


@require_POST
def open_example(request: Request, team_id: int) -> HttpResponse:
    decision = example.create(actor=request.user, team_id=team_id)
    return go_to(request, pages.url("tree", decision.pk))


def brief(request: Request, decision_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    if request.method == "POST":
        fields = cleaned(BriefForm(page.decision, request.POST))
        actions.edit(actor=request.user, decision_id=decision_id, **fields)
        return _done(request, decision_id)
    every = list(page.decision.criteria.all())
    whole = sum(each.weight for each in every if not each.is_retired)
    rows = [
        (
            each,
            each.weight / whole,
            CriterionForm(initial=model_to_dict(each), auto_id=f"criterion-{each.pk}-%s"),
        )
        for each in every
    ]
    context = {
        "form": BriefForm(page.decision),
        "criteria": rows,
        "criterion_form": NewCriterionForm(auto_id="criterion-%s"),
        "must_haves": page.decision.must_haves.all(),
        "must_have_form": MustHaveForm(),
        "template_form": TemplateForm(),
        "requirements_form": RequirementsForm(),
        "reading": suggestions.latest_run(page.decision),
        "suggestions": suggestions.pending(page.decision),
        "similar": [each for each in precedents.of(page.decision) if each.is_similar],
    }
    return page.render("brief", context | grounding.context(page))


@require_POST
def add_criterion(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(NewCriterionForm(request.POST))
    criteria.add_criterion(actor=request.user, decision_id=decision_id, **fields)
    return _done(request, decision_id)


@require_POST
def edit_criterion(request: Request, decision_id: int, criterion_id: int) -> HttpResponse:
    fields = cleaned(CriterionForm(request.POST))
    criteria.edit_criterion(
        actor=request.user, decision_id=decision_id, criterion_id=criterion_id, **fields
    )
    return _done(request, decision_id)


@require_POST
def retire_criterion(
    request: Request, decision_id: int, criterion_id: int, is_retired: bool
) -> HttpResponse:
    criteria.retire_criterion(
        actor=request.user,
        decision_id=decision_id,
        criterion_id=criterion_id,
        is_retired=is_retired,
    )
    return _done(request, decision_id)


@require_POST
def use_template(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(TemplateForm(request.POST))
    criteria.use_template(actor=request.user, decision_id=decision_id, **fields)
    return _done(request, decision_id)


@require_POST
def add_must_have(request: Request, decision_id: int) -> HttpResponse:
    fields = cleaned(MustHaveForm(request.POST))
    criteria.add_must_have(actor=request.user, decision_id=decision_id, **fields)
    return _done(request, decision_id)


@require_POST
def retire_must_have(
    request: Request, decision_id: int, must_have_id: int, is_retired: bool
) -> HttpResponse:
    criteria.retire_must_have(
        actor=request.user,
        decision_id=decision_id,
        must_have_id=must_have_id,
        is_retired=is_retired,
    )
    return _done(request, decision_id)


def _done(request: Request, decision_id: int) -> HttpResponse:
    return done(request, pages.url("brief", decision_id))
