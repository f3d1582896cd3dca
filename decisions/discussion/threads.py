"""Reads a decision's comments."""

from collections import Counter
from dataclasses import dataclass, field

from django.utils.safestring import SafeString, mark_safe

from decisions.discussion import markup
from decisions.discussion.concern import Concern
from decisions.models import Comment, Decision


@dataclass(frozen=True)
class Shown:
    comment: Comment
    html: SafeString
    is_unread: bool


@dataclass
class Thread:
    first: Comment
    comments: list[Shown] = field(default_factory=list)

    @property
    def is_unread(self) -> bool:
        return any(each.is_unread for each in self.comments)


@dataclass(frozen=True)
class Counts:
    """By option and criterion. Those on an option as a whole have the criterion None."""

    comments: Counter[tuple[int, int | None]]
    open_concerns: Counter[tuple[int, int | None]]


def on(decision: Decision, option: int, reader_id: int) -> list[Thread]:
    found = decision.comments.filter(option__number=option).prefetch_related("mentions")
    threads: dict[int, Thread] = {}
    for comment in found.select_related("author", "criterion", "closed_by"):
        mentions = comment.mentions.all()
        html = mark_safe(markup.html(comment.text, [each.written for each in mentions]))
        is_unread = any(each.user_id == reader_id and not each.is_read for each in mentions)
        thread = threads.setdefault(comment.first_id or comment.pk, Thread(comment))
        thread.comments.append(Shown(comment, html, is_unread))
    return list(threads.values())


def counts(decision: Decision) -> Counts:
    rows = list(decision.comments.values_list("option__number", "criterion", "concern"))
    return Counts(
        Counter((option, criterion) for option, criterion, _ in rows),
        Counter((o, criterion) for o, criterion, state in rows if state == Comment.Concern.OPEN),
    )


def concerns(decision: Decision) -> tuple[Concern, ...]:
    standing = decision.comments.filter(
        concern__in=[Comment.Concern.OPEN, Comment.Concern.OVERRULED]
    )
    fields = ("option__number", "author__name", "text", "closed_by__name", "closing_note")
    return tuple(
        Concern(option, by, text, overruled_by or "", because)
        for option, by, text, overruled_by, because in standing.values_list(*fields)
    )
