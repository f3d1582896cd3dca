import re

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.graph import actions, panel
from decisions.graph.forms import (
    CombinationForm,
    CritiqueForm,
    DetailsForm,
    NewOptionForm,
    OptionForm,
    ParkForm,
)
from decisions.search.forms import NoteForm, SearchForm
from decisions.search.planning import advice
from decisions.search.workflow import abilities


def tree(request: Request, decision_id: int, number: int | None = None) -> HttpResponse:
    page = pages.Page(request, decision_id)
    # Folding is one viewer's own, so it lives in the address.
    folded = frozenset(map(int, re.findall(r"[0-9]{1,6}", request.GET.get("fold", ""))))
    search = page.room.search
    context = {
        "folded": folded,
        "folded_tree": lambda: page.room.tree(folded),
        "fold_toggle": ".".join(map(str, sorted(folded ^ {number or 0}))),
        "search_form": SearchForm(page.decision),
        "note_form": NoteForm(initial=search.run.params if search else None),
        "advice": advice.of(page.room.graph),
        "reach": lambda: advice.reach(
            page.decision.complexity,
            is_small=abilities().is_small,
            is_expedited=bool(page.decision.haste),
        ),
        "new_option_form": NewOptionForm(auto_id="new-%s"),
    }
    return panel.render(page, "tree", number, context)


@require_POST
def add(request: Request, decision_id: int, number: int) -> HttpResponse:
    fields = cleaned(NewOptionForm(request.POST))
    node = actions.add(actor=request.user, decision_id=decision_id, parent=number, **fields)
    return _done(request, decision_id, node.number)


@require_POST
def edit(request: Request, decision_id: int, number: int) -> HttpResponse:
    fields = cleaned(OptionForm(request.POST))
    actions.edit(actor=request.user, decision_id=decision_id, number=number, **fields)
    return _done(request, decision_id, number)


@require_POST
def critique(request: Request, decision_id: int, number: int) -> HttpResponse:
    fields = cleaned(CritiqueForm(request.POST))
    node = actions.critique(actor=request.user, decision_id=decision_id, number=number, **fields)
    return _done(request, decision_id, node.number)


@require_POST
def combine(request: Request, decision_id: int, number: int) -> HttpResponse:
    fields = cleaned(CombinationForm(request.POST))
    numbers = [number, *fields.pop("others")]
    node = actions.combine(actor=request.user, decision_id=decision_id, numbers=numbers, **fields)
    return _done(request, decision_id, node.number)


@require_POST
def describe(request: Request, decision_id: int, number: int) -> HttpResponse:
    fields = cleaned(DetailsForm(request.POST))
    actions.describe(actor=request.user, decision_id=decision_id, number=number, **fields)
    return _done(request, decision_id, number)


@require_POST
def park(request: Request, decision_id: int, number: int) -> HttpResponse:
    fields = cleaned(ParkForm(request.POST))
    actions.park(actor=request.user, decision_id=decision_id, number=number, **fields)
    return _done(request, decision_id, number)


@require_POST
def restore(request: Request, decision_id: int, number: int) -> HttpResponse:
    actions.restore(actor=request.user, decision_id=decision_id, number=number)
    return _done(request, decision_id, number)


@require_POST
def pin(request: Request, decision_id: int, number: int, is_on: bool) -> HttpResponse:
    actions.pin(actor=request.user, decision_id=decision_id, number=number, is_pinned=is_on)
    return _done(request, decision_id, number)


@require_POST
def shortlist(request: Request, decision_id: int, number: int, is_on: bool) -> HttpResponse:
    actions.shortlist(
        actor=request.user, decision_id=decision_id, number=number, is_shortlisted=is_on
    )
    return _done(request, decision_id, number)


def _done(request: Request, decision_id: int, number: int) -> HttpResponse:
    return done(request, pages.url("tree", decision_id, number))
