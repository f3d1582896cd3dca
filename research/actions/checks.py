"""“Check this claim”: a study of one statement, which runs straight through."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from branchwise.accounts import access as teams
from branchwise.accounts.models import User
from branchwise.common import locks
from branchwise.common.errors import Refused
from branchwise.common.ratelimits import HOUR, Rate
from branchwise.formats import serialization
from branchwise.runs.models import Run
from decisions import access
from decisions.models import Decision
from decisions.options import comment_markdown
from decisions.web.presenters.decision import DecisionPresenter
from research import changes, library, settings
from research.method import claims, transitions
from research.method.entries import EntryKind, StudyTopic
from research.method.limits import Mode
from research.method.notebook import Notebook, Place, kind_of
from research.models import STUDY, FetchJob, Study
from research.work import driver, fetch_queue

CHECKS = Rate("claim checks", 60, HOUR, "checks of claims from your account")
MOST_LINKS, MOST_REPOSITORIES = 3, 3
# By then no worker is at it.
KEPT_ONCE_REPLACED = timedelta(hours=1)


@dataclass(frozen=True)
class ClaimToCheck:
    text: str
    # The pages that it cites.
    links: tuple[str, ...] = ()


@transaction.atomic
def check(*, actor: User, decision_id: int, at: str) -> None:
    """`at` is a cell's id on the page, or a comment's. Its new check replaces the last one."""
    decision, _ = access.decision(actor, decision_id)
    teams.contributor(actor, decision.team_id)
    claim = _claim(decision, at)
    locks.hold_until_commit(f"checks of decision {decision_id}")
    for earlier in decision.studies.filter(claim_at=at).exclude(place=Place.CLOSED):
        if earlier.question == claim.text and earlier.outcome.state == claims.CheckState.RUNNING:
            return
        _close(earlier.pk)
    CHECKS.spend(actor.pk)
    notebook = Notebook(settings.limits(decision.team_id), Mode.FOCUSED, "", is_check=True)
    topic = StudyTopic(EntryKind.HYPOTHESIS, claim.text, trust=kind_of(claim.text), by=actor.name)
    notebook.write(notebook.topics, topic)
    started = decision.studies.create(
        team_id=decision.team_id,
        question=claim.text,
        owner=actor,
        claim_at=at,
        notebook_json=serialization.to_json(notebook),
    )
    with changes.change(started.pk, actor) as study:
        changes.note(study, actor, "started the check")
        library.store_own_records(study)
        library.copy_from_other_studies(study)
        held = set(study.sources.values_list("url", flat=True))
        links = [each for each in dict.fromkeys(claim.links) if each not in held]
        fetch_queue.send(study, FetchJob.Kind.LINK, links[:MOST_LINKS])
        for repository in decision.team.repositories.order_by("id")[:MOST_REPOSITORIES]:
            fetch_queue.send(study, FetchJob.Kind.CODE, [claim.text], repository)
        transitions.begin_check(study.notebook)
        driver.drive(study)
    _delete(
        decision.studies.filter(claim_at=at, changed_at__lt=timezone.now() - KEPT_ONCE_REPLACED)
    )


def _delete(replaced: QuerySet[Study]) -> None:
    Run.objects.filter(kind=STUDY, subject_id__in=replaced.values("pk")).delete()
    replaced.delete()


def _close(study_id: int) -> None:
    with changes.change(study_id) as study:
        study.fetch_jobs.all().delete()
        transitions.close(study.notebook)
        driver.drive(study)


def _claim(decision: Decision, at: str) -> ClaimToCheck:
    kind, _, pk = at.partition("-")
    if kind != "comment":
        if found := dict(_of_cells(decision)).get(at):
            return found
        raise Refused("That cell is no longer in the comparison.")
    if (comment := decision.comments.filter(pk=pk).first()) is None:
        raise Http404
    if not (said := comment_markdown.plain_text(comment.text)):
        raise Refused("This comment has no words to check.")
    named = [each.name for each in (comment.option, comment.criterion) if each]
    text = f"{', on '.join(named)}: {said}" if named else said
    return ClaimToCheck(text[: claims.LONGEST], tuple(comment_markdown.web_links(comment.text)))


def _of_cells(decision: Decision) -> Iterator[tuple[str, ClaimToCheck]]:
    """As the room sees them, so that nothing comes out of a blind vote."""
    for number, option in DecisionPresenter(decision).ranking.by_number.items():
        for cell in option.cells:
            links = tuple(each.url for each in cell.evidence if each.url)
            text = claims.of_cell(option.node, cell)
            yield f"cell-{number}-{cell.criterion.id}", ClaimToCheck(text, links)
        for each in option.must_have_results:
            if each.must_have:
                text = claims.of_cell(option.node, each)
                yield f"check-{number}-{each.must_have.id}", ClaimToCheck(text)
