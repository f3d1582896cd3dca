from django import forms
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.forms import Line
from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import access, pages
from decisions.graph.state import Result
from decisions.matrix.ranking import RULINGS
from decisions.rulings import actions


class RulingForm(forms.Form):
    result = forms.TypedChoiceField(label="Ruling", choices=RULINGS.items(), coerce=Result)
    reason = Line(max_length=1000)


@require_POST
def rule(request: Request, decision_id: int, number: int, must_have_id: int) -> HttpResponse:
    access.decision(request.user, decision_id)
    actions.rule(
        actor=request.user,
        decision_id=decision_id,
        number=number,
        must_have_id=must_have_id,
        **cleaned(RulingForm(request.POST)),
    )
    return done(request, pages.url("matrix", decision_id, number))
