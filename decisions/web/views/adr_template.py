"""The page on which an admin sets the team's template for ADRs."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from branchwise.accounts import access
from branchwise.accounts.access import SignedInRequest
from branchwise.common.errors import cleaned
from branchwise.common.fields import TextField
from branchwise.common.responses import done
from decisions.approval import adr_template
from decisions.domain.adr import document
from decisions.models import AdrTemplate

LONGEST = 10_000


class AdrTemplateForm(forms.Form):
    text = TextField(
        label="Template",
        rows=22,
        required=False,
        max_length=LONGEST,
        help_text="Empty it to go back to the standard one.",
    )
    version = forms.IntegerField(widget=forms.HiddenInput)


def edit(request: SignedInRequest, team_id: int) -> HttpResponse:
    me = access.admin(request.user, team_id)
    if request.method == "POST":
        fields = cleaned(AdrTemplateForm(request.POST))
        adr_template.save(actor=request.user, team_id=team_id, **fields)
        return done(request, reverse("adr_template", args=[team_id]))
    row = AdrTemplate.objects.filter(team_id=team_id).first() or AdrTemplate()
    initial = {"text": row.text or document.shipped_template(), "version": row.version}
    context = {
        "me": me,
        "form": AdrTemplateForm(initial=initial),
        "is_own": bool(row.text),
        "placeholders": {f"{{{{ {key} }}}}": name for key, name in document.HEADINGS.items()},
    }
    return render(request, "decisions/adr_template.html", context)
