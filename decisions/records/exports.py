"""A decision's files. Once it is frozen they come from its proposal, and never from live rows."""

from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from markdown_it import MarkdownIt

from decisions.gates import checkpoints
from decisions.graph import dot
from decisions.models import Condition, Decision, Phase, Proposal, SignOff
from decisions.records.adr import Adr, Signature
from decisions.room import Room
from decisions.search.settings import Settings
from formats import pictures

Status = Proposal.Status
EXCHANGE_FORMATS = {"json": "application/json", "yaml": "application/yaml"}


def adr(room: Room) -> Adr:
    decision = room.decision
    if decision.phase in (Phase.APPROVE, Phase.RECORDED):
        return of_proposal(decision.proposals.get(status__in=[Status.OPEN, Status.ACCEPTED]))
    winner = room.ranking.winner
    choice = winner.node.number if winner and not decision.ending else None
    draft = checkpoints.state(room, choice)
    if decision.ending:
        return Adr(draft, decision.ending, room.minutes[-1].held_on)
    return Adr(draft, "draft", timezone.localdate())


def of_proposal(proposal: Proposal) -> Adr:
    so_far = proposal.decision.proposals.filter(number__lte=proposal.number)
    passed = [*so_far.filter(status=Status.PASSED).order_by("number"), proposal]
    gates = [(e.get_checkpoint_display(), gate) for e in passed for gate in e.snapshot.gates]
    sign_offs = SignOff.objects.filter(proposal__in=so_far).select_related("proposal", "signer")
    demands = Condition.objects.filter(sign_off__proposal__in=passed)
    record = proposal.record if proposal.status == Status.ACCEPTED else None
    return Adr(
        proposal.snapshot,
        status="accepted" if record else "proposed",
        date=record.recorded_on if record else timezone.localdate(proposal.submitted_at),
        number=record.number if record else None,
        digest=proposal.digest,
        signatures=[_signature(each) for each in sign_offs],
        gates=gates,
        conditions=[*(c for _, gate in gates for c in gate.verdict.conditions), *map(str, demands)],
    )


def html(markdown: str) -> SafeString:
    page = MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown)
    # The page has its own top heading. A wide table scrolls, by keyboard too.
    return mark_safe(page.replace("h1>", "h2>").replace("<table>", '<table tabindex="0">'))


def tree(record: Adr, file_format: str) -> bytes:
    snapshot = record.snapshot
    choice = snapshot.choice if snapshot.decider else None
    return pictures.file(dot.source(snapshot.ranking, choice=choice), file_format)


def exchange_file(decision: Decision, record: Adr, file_format: str) -> bytes:
    from decisions.exchange import writing  # pydantic is slow to load.

    stored, snapshot = decision.search_settings, record.snapshot
    settings = Settings.from_json(stored) if stored else Settings()
    return writing.file(
        snapshot.graph, settings, file_format, number=decision.pk, choice=snapshot.choice
    )


def file_stem(record: Adr) -> str:
    slug = slugify(record.title)[:60].strip("-_") or "decision"
    return f"{record.number:04}-{slug}" if record.number else slug


def _signature(sign_off: SignOff) -> Signature:
    return Signature(
        signer=sign_off.signer.name,
        did=sign_off.get_answer_display(),
        proposal=sign_off.proposal.number,
        on=timezone.localdate(sign_off.signed_at),
        comment=sign_off.comment,
        how=sign_off.how,
    )
