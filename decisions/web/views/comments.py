"""Comments, wherever they are shown."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from branchwise.accounts.access import SignedInRequest
from branchwise.common import paging
from branchwise.common.errors import cleaned
from branchwise.common.responses import done, site_url
from decisions import access
from decisions.changes import Area
from decisions.options import comment_uses, comments, threads
from decisions.web import pages
from decisions.web.forms.comments import (
    ClosingForm,
    CommentFilterForm,
    OptionCommentForm,
    PartCommentForm,
    ReplyForm,
    UseForm,
)
from decisions.web.middleware import single_change

MOST_OFFERED = 200
FILTERS = {"part": "part", "option": "option__number", "thread": "pk"}


def all_comments(request: SignedInRequest, decision_id: int) -> HttpResponse:
    page, form = pages.DecisionPage(request, decision_id), CommentFilterForm(request.GET)
    page.redrawn_on.add(Area.COMMENTS)
    form.full_clean()
    wanted = {FILTERS[name]: value for name, value in form.cleaned_data.items() if value}
    found = threads.firsts(page.decision).filter(**wanted)
    ids = found.order_by("-id").values_list("pk", flat=True)
    paged = paging.page(request, ids, size=threads.THREADS_ON_A_PAGE)
    most = comments.MOST_REPLIES if "pk" in wanted else threads.MOST_REPLIES_SHOWN
    shown = threads.load(found.filter(pk__in=list(paged.rows)), most_replies=most)
    context = {"threads": shown[::-1], "paged": paged, "is_narrowed": bool(wanted)}
    return page.render("document", context, "decisions/comments/all.html")


def open_thread(request: SignedInRequest, decision_id: int, comment_id: int) -> HttpResponse:
    """Leads to the comment beside what it is about or, once it is crowded out there, by itself."""
    page = pages.DecisionPage(request, decision_id)
    comment = get_object_or_404(page.decision.comments, pk=comment_id)
    first = comment.first or comment
    url = f"{pages.url('all_comments', decision_id)}?thread={first.pk}"
    if page.room.meeting and page.room.meeting.is_written:
        if threads.is_shown(comment, "part"):
            url = pages.url("decide", decision_id)
    elif first.option and not first.passage:
        if threads.is_shown(comment, "option"):
            url = pages.url(
                "compare" if first.criterion else "tree", decision_id, first.option.number
            )
    elif threads.is_shown(comment, "part"):
        url = pages.url("document", decision_id)
    return redirect(f"{url}#said-{comment.pk}")


@require_POST
@single_change
def on_part(request: SignedInRequest, decision_id: int) -> HttpResponse:
    access.decision(request.user, decision_id)
    fields, site = cleaned(PartCommentForm(request.POST)), site_url(request)
    comment = comments.add_comment(
        actor=request.user, decision_id=decision_id, site_url=site, **fields
    )
    return _done(request, decision_id, comment.pk)


@require_POST
@single_change
def on_option(request: SignedInRequest, decision_id: int, number: int) -> HttpResponse:
    fields, site = cleaned(OptionCommentForm(request.POST)), site_url(request)
    comment = comments.add_comment(
        actor=request.user, decision_id=decision_id, number=number, site_url=site, **fields
    )
    return _done(request, decision_id, comment.pk)


@require_POST
@single_change
def reply(request: SignedInRequest, decision_id: int, comment_id: int) -> HttpResponse:
    fields, site = cleaned(ReplyForm(request.POST)), site_url(request)
    comments.reply(
        actor=request.user, decision_id=decision_id, comment_id=comment_id, site_url=site, **fields
    )
    return _done(request, decision_id, comment_id)


@require_POST
def close(request: SignedInRequest, decision_id: int, comment_id: int) -> HttpResponse:
    fields, site = cleaned(ClosingForm(request.POST)), site_url(request)
    comments.close_concern(
        actor=request.user, decision_id=decision_id, comment_id=comment_id, site_url=site, **fields
    )
    return _done(request, decision_id, comment_id)


@require_POST
def mark_read(request: SignedInRequest, decision_id: int, comment_id: int) -> HttpResponse:
    access.decision(request.user, decision_id)
    comments.mark_read(actor=request.user, decision_id=decision_id, comment_id=comment_id)
    return _done(request, decision_id, comment_id)


def use_menu(request: SignedInRequest, decision_id: int, comment_id: int) -> HttpResponse:
    """Fetched when it is opened, so that no thread has to carry every option and criterion."""
    page = pages.DecisionPage(request, decision_id)
    comment = get_object_or_404(page.decision.comments, pk=comment_id)
    ranking = page.room.ranking
    offered = [each.node for each in (*ranking.finalists, *ranking.others)[:MOST_OFFERED]]
    own = [page.room.graph.nodes[comment.option.number]] if comment.option else []
    options = {each.number: each for each in (*own, *offered)}
    context = {"comment": comment, "options": options.values()}
    return page.render("document", context, "decisions/comments/use_menu.html")


@require_POST
def use(request: SignedInRequest, decision_id: int, comment_id: int) -> HttpResponse:
    access.decision(request.user, decision_id)
    fields = cleaned(UseForm(request.POST))
    comment_uses.use_comment(
        actor=request.user, decision_id=decision_id, comment_id=comment_id, **fields
    )
    return _done(request, decision_id, comment_id)


def _done(request: SignedInRequest, decision_id: int, comment_id: int) -> HttpResponse:
    return done(request, pages.url("thread", decision_id, comment_id))
