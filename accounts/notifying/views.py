from django import forms
from django.conf import settings
from django.core.validators import URLValidator
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts import access
from accounts.forms import Line
from accounts.notifying import actions, outbox
from accounts.refusals import cleaned
from accounts.rendering import Request, done

DELIVERIES_SHOWN = 20


class WebhookForm(forms.Form):
    url = Line(
        label="Webhook address",
        max_length=2000,
        validators=[URLValidator(["http", "https"])],
        help_text="It is stored encrypted, and never shown again.",
    )


def notifications(request: Request, team_id: int) -> HttpResponse:
    me = access.admin(request.user, team_id)
    if request.method == "POST":
        fields = cleaned(WebhookForm(request.POST))
        actions.add_webhook(actor=request.user, team_id=team_id, **fields)
        return _done(request, team_id)
    deliveries = me.team.deliveries.select_related("webhook").order_by("-id")[:DELIVERIES_SHOWN]
    context = {
        "me": me,
        "form": WebhookForm(),
        "sends_mail": settings.SENDS_MAIL,
        "mails_links": outbox.mails_links(),
        "webhooks": me.team.webhooks.all(),
        "deliveries": deliveries,
        "is_sending": any(each.due_at for each in deliveries),
    }
    return render(request, "accounts/notifications.html", context)


@require_POST
def remove_webhook(request: Request, team_id: int, webhook_id: int) -> HttpResponse:
    actions.remove_webhook(actor=request.user, team_id=team_id, webhook_id=webhook_id)
    return _done(request, team_id)


@require_POST
def send_test(request: Request, team_id: int) -> HttpResponse:
    actions.send_test(actor=request.user, team_id=team_id)
    return _done(request, team_id)


def _done(request: Request, team_id: int) -> HttpResponse:
    return done(request, reverse("notifications", args=[team_id]))
