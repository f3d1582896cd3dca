from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify

from accounts import access as teams
from accounts.refusals import cleaned
from accounts.rendering import Request, download, go_to
from decisions import pages
from decisions.sheets import actions, writing
from decisions.sheets.forms import SheetForm
from formats import spreadsheets


def take_in(request: Request, decision_id: int) -> HttpResponse:
    """The first POST gets a preview. The second sends the sheet again, with its digest."""
    page = pages.Page(request, decision_id)
    decision = page.decision
    context = {"decision": decision, "me": teams.contributor(request.user, decision.team_id)}
    page.require_totals()
    if request.method != "POST":
        return render(request, "decisions/sheets/import.html", {**context, "form": SheetForm()})
    given = cleaned(SheetForm(request.POST, request.FILES))
    plan = actions.preview(actor=request.user, decision=decision, **given)
    if request.POST.get("previewed") != plan.digest:
        kept, removed = (plan.outcome(removes_lacking=each) for each in (False, True))
        preview = {
            "plan": plan,
            "rows": zip(plan.rows, kept, removed, strict=True),
            "is_outdated": "previewed" in request.POST,
        }
        return render(request, "decisions/sheets/preview.html", preview)
    summary = actions.take_in(
        actor=request.user,
        decision_id=decision_id,
        sheet=plan.sheet,
        name=given["name"],
        digest=plan.digest,
        removes_lacking="removes_lacking" in request.POST,
    )
    messages.success(request, f"Imported: {summary}.")
    return go_to(request, pages.url("matrix", decision_id))


def export(request: Request, decision_id: int, file_format: str) -> HttpResponse:
    page = pages.Page(request, decision_id)
    page.require_totals()
    if file_format not in spreadsheets.FORMATS:
        raise Http404
    stem = slugify(str(page.decision))[:60].strip("-") or "decision"
    content = writing.write(page.room.ranking, file_format)
    return download(content, spreadsheets.FORMATS[file_format], f"{stem}-matrix.{file_format}")
