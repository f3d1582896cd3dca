"""Commenting, and closing a concern."""

from django.db.models import Q
from django.shortcuts import get_object_or_404
from django.urls import reverse

from accounts import access as teams
from accounts.models import User
from accounts.notifying import outbox
from accounts.refusals import Refused
from decisions import changes
from decisions.approval.actions import may_decide
from decisions.discussion import markup
from decisions.graph.actions import option
from decisions.models import Comment, Mention
from decisions.topics import Topic

Concern = Comment.Concern


def begin(
    *,
    actor: User,
    decision_id: int,
    number: int,
    text: str,
    criterion: int | None = None,
    is_concern: bool = False,
    site_url: str = "",
) -> Comment:
    # A proposal holds its concerns, so only those must wait while one stands.
    with (changes.edit if is_concern else changes.change)(decision_id, actor) as change:
        decision = change.decision
        comment = decision.comments.create(
            option=option(decision, number),
            criterion=get_object_or_404(decision.criteria, pk=criterion) if criterion else None,
            author=actor,
            text=text,
            concern=Concern.OPEN if is_concern else "",
        )
        _announce(change, comment, site_url)
    return comment


def reply(*, actor: User, decision_id: int, comment_id: int, text: str, site_url: str = "") -> None:
    with changes.change(decision_id, actor) as change:
        first = get_object_or_404(change.decision.comments, pk=comment_id, first=None)
        comment = change.decision.comments.create(
            option=first.option, criterion=first.criterion, first=first, author=actor, text=text
        )
        mark_read(actor=actor, decision_id=decision_id, comment_id=comment_id)
        _announce(change, comment, site_url)


def close(*, actor: User, decision_id: int, comment_id: int, note: str) -> None:
    """Its author resolves it. The decider can only overrule it, in writing."""
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        comment = get_object_or_404(decision.comments, pk=comment_id)
        is_own = comment.author == actor
        if comment.concern != Concern.OPEN:
            raise Refused("This is not an open concern.")
        if not is_own and not may_decide(decision, teams.contributor(actor, decision.team_id)):
            raise Refused(f"Only {comment.author} can resolve it, or the decider overrule it.")
        if not (is_own or note):
            raise Refused("Say why you overrule it. It goes into the ADR.")
        comment.concern = Concern.RESOLVED if is_own else Concern.OVERRULED
        comment.closed_by, comment.closing_note = actor, note
        comment.save()
        about = f"the concern of {comment.author} about “{comment.option.name}”"
        change.note(f"{comment.concern} {about}. {note}".strip(), Topic.GRAPH)


def mark_read(*, actor: User, decision_id: int, comment_id: int) -> None:
    first = get_object_or_404(Comment, pk=comment_id, decision=decision_id)
    in_thread = Q(comment=first) | Q(comment__first=first)
    Mention.objects.filter(in_thread, user=actor).update(is_read=True)


def _announce(change: changes.Change, comment: Comment, site_url: str) -> None:
    decision, about = change.decision, f"“{comment.option.name}”"
    did = f"raised a concern about {about}" if comment.concern else f"commented on {about}"
    change.note(did, Topic.GRAPH)
    team = User.objects.filter(memberships__team=decision.team_id, is_active=True).in_bulk()
    link = site_url + reverse("matrix", args=[decision.pk, comment.option.number])
    for user_id, written in markup.mentioned(comment.text, {k: v.name for k, v in team.items()}):
        is_self = user_id == comment.author_id
        comment.mentions.create(user_id=user_id, written=written, is_read=is_self)
        if not is_self:
            subject = f"{comment.author} mentioned you: {decision}"
            body = f"{comment.author} {did}.\n\n{comment.text}\n\n{link}"
            outbox.mail(decision.team_id, team[user_id].email, subject=subject, body=body)
