"""Template filters and tags for a decision's pages."""

import json
from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from branchwise.common.templatetags import bdi
from branchwise.formats import markdown
from decisions.domain import card_votes, cells, formatting, ranking
from decisions.domain.ballots import CastVote
from decisions.domain.results import RoundResult
from decisions.models import Approver, Decision, Proposal, SignerQuestion
from decisions.options.comments import CommentCounts
from decisions.web.presenters import adr
from decisions.web.presenters.compare import ComparePresenter
from decisions.web.presenters.decision import DecisionPresenter
from decisions.web.presenters.document import DocumentPresenter, rendered
from decisions.web.presenters.quick import QuickPresenter
from decisions.web.presenters.written_review import ReviewProgress

register = template.Library()

# The five bands of the 0 to 10 scale, each with the score at which it ends.
BANDS = {"fails": 3, "poor": 5, "acceptable": 7, "good": 9, "excellent": 11}

register.filter("figure", formatting.figure)
register.filter("percent", formatting.percent)
register.filter("markdown_html", adr.html)
register.filter("plain_text", markdown.plain)
register.filter("diff_html", adr.diff_html)
register.filter("said", RoundResult.said)


@register.filter
def voice(cast: CastVote, said: str) -> SafeString:
    """A line of a result. A template for each vote would be too slow in a room of 200."""
    return _voice(cast.who, said, cast.comment)


@lru_cache(maxsize=1024)
def _voice(who: str, said: str, comment: str) -> SafeString:
    end = format_html(': <span class="muted">{}</span>', bdi(comment)) if comment else "."
    return format_html("<strong>{}</strong> {}{}", bdi(who), bdi(said), end)


@register.filter
def written_in(text: str, decision: Decision) -> SafeString:
    return rendered(decision, markdown.contained(text))


@register.filter
def as_document(room: DecisionPresenter) -> DocumentPresenter:
    return DocumentPresenter(room)


@register.filter
def named_approvers(decision: Decision) -> list[Approver]:
    return list(decision.approvers.select_related("user"))


@register.filter
def signer_questions(proposal: Proposal) -> list[SignerQuestion]:
    return list(proposal.questions.select_related("signer", "answered_by"))


@register.filter
def questions_state(questions: list[SignerQuestion]) -> str:
    """Both counts only rise, so it changes whenever the list does."""
    return f"{len(questions)}-{sum(bool(each.answer) for each in questions)}"


@register.filter
def unanswered(questions: list[SignerQuestion]) -> bool:
    return not all(each.answer for each in questions)


@register.filter
def review_progress(room: DecisionPresenter) -> ReviewProgress | None:
    return ReviewProgress(room, room.meeting) if room.meeting and room.meeting.is_written else None


@register.filter
def card_counts(result: RoundResult) -> str:
    cards = card_votes.summarise(result).items()
    return json.dumps({n: {"text": each.text, "share": float(each.share)} for n, each in cards})


@register.filter
def as_quick_proposal(room: DecisionPresenter) -> QuickPresenter:
    return QuickPresenter(room.decision)


@register.filter
def signed(value: Fraction) -> str:
    return f"{float(value):+.2f}"


@register.filter
def duration(time: timedelta) -> str:
    minutes = time.total_seconds() / 60
    if minutes < 90:
        return f"{minutes:.0f} min"
    return f"{minutes / 60:.0f} h" if minutes < 48 * 60 else f"{minutes / 24 / 60:.0f} days"


@register.filter
def stacked(ranked_option: ranking.RankedOption) -> Iterator[tuple[cells.Cell, str, str]]:
    """Each cell's start and width in a bar of 100. An empty one has all that it could earn."""
    start = Fraction()
    for cell in ranked_option.cells:
        width = cell.share * 100 if cell.points is None else cell.points
        yield cell, formatting.figure(start), formatting.figure(width)
        start += width


@register.inclusion_tag("decisions/parts/comment_count.html")
def comment_counts(
    counts: CommentCounts, option: int, criterion: int | None = None
) -> dict[str, int]:
    place = (option, criterion)
    return {"comments": counts.comments[place], "concerns": counts.open_concerns[place]}


@register.simple_tag
def comparison_of(room: DecisionPresenter, page_number: str = "") -> ComparePresenter:
    return ComparePresenter(room.decision, room.ranking, page_number)


@register.filter
def band(score: Fraction | Decimal | None) -> str:
    return "unknown" if score is None else next(name for name, end in BANDS.items() if score < end)
