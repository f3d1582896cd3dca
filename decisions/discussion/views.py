from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done, site_url
from decisions import access, pages
from decisions.discussion import actions
from decisions.discussion.forms import ClosingForm, CommentForm, ReplyForm
from decisions.graph import loading


@require_POST
def begin(request: Request, decision_id: int, number: int) -> HttpResponse:
    decision, _ = access.decision(request.user, decision_id)
    form = CommentForm(loading.criteria_of(decision), request.POST)
    fields, site = cleaned(form), site_url(request)
    actions.begin(
        actor=request.user, decision_id=decision_id, number=number, site_url=site, **fields
    )
    return done(request, pages.url("matrix", decision_id, number))


@require_POST
def reply(request: Request, decision_id: int, comment_id: int) -> HttpResponse:
    fields, site = cleaned(ReplyForm(request.POST)), site_url(request)
    actions.reply(
        actor=request.user, decision_id=decision_id, comment_id=comment_id, site_url=site, **fields
    )
    return done(request, pages.url("matrix", decision_id))


@require_POST
def close(request: Request, decision_id: int, comment_id: int) -> HttpResponse:
    fields = cleaned(ClosingForm(request.POST))
    actions.close(actor=request.user, decision_id=decision_id, comment_id=comment_id, **fields)
    return done(request, pages.url("matrix", decision_id))


@require_POST
def mark_read(request: Request, decision_id: int, comment_id: int) -> HttpResponse:
    access.decision(request.user, decision_id)
    actions.mark_read(actor=request.user, decision_id=decision_id, comment_id=comment_id)
    return done(request, pages.url("matrix", decision_id))
