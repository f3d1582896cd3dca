from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.refusals import cleaned
from accounts.rendering import Request, done
from decisions import pages
from decisions.questions import actions
from decisions.questions.forms import AnswersForm


@require_POST
def answer(request: Request, decision_id: int, number: int) -> HttpResponse:
    asked = actions.asked(pages.Page(request, decision_id).decision, number)
    data = request.POST.copy()
    # A Confirm button carries the suggestion that was on the page, as “field=value”.
    name, _, suggested = data.get("confirm", "").partition("=")
    data[name] = suggested
    answers = cleaned(AnswersForm(asked, number, {}, data))
    actions.answer(actor=request.user, decision_id=decision_id, option=number, answers=answers)
    return done(request, pages.url("gates", decision_id))


@require_POST
def suggest(request: Request, decision_id: int, number: int) -> HttpResponse:
    actions.suggest(actor=request.user, decision_id=decision_id, option=number)
    return done(request, pages.url("gates", decision_id))
