from django import forms
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.forms import Line
from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.quality import actions
from decisions.quality.checklist import LABELS


class ItemForm(forms.Form):
    item = forms.ChoiceField(choices=list(LABELS.items()))


class WaiverForm(ItemForm):
    reason = Line(max_length=500)


@require_POST
def waive(request: Request, decision_id: int) -> HttpResponse:
    actions.waive(actor=request.user, decision_id=decision_id, **cleaned(WaiverForm(request.POST)))
    return done(request, pages.url("record", decision_id))


@require_POST
def restore(request: Request, decision_id: int) -> HttpResponse:
    actions.restore(actor=request.user, decision_id=decision_id, **cleaned(ItemForm(request.POST)))
    return done(request, pages.url("record", decision_id))
