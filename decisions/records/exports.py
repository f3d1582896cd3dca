"""A decision's files. Once it is frozen they come from its proposal, and never from live rows."""

from django.utils import timezone
from django.utils.text import slugify

from decisions.approval.snapshot import Snapshot
from decisions.graph import dot, drawing
from decisions.models import Decision, Phase, Proposal, SignOff
from decisions.records.adr import Adr, Signature
from decisions.review.tally import deciding
from decisions.room import Room
from decisions.search.settings import Settings

EXCHANGE_FORMATS = {"json": "application/json", "yaml": "application/yaml"}


def adr(room: Room) -> Adr:
    decision = room.decision
    if not decision.is_frozen:
        winner = room.ranking.winner
        choice = winner.node.number if winner else None
        draft = Snapshot(room.graph, choice, tally=deciding(room.tallies))
        return Adr(draft, "draft", timezone.localdate())
    proposal = decision.proposals.get(status__in=[Proposal.Status.OPEN, Proposal.Status.ACCEPTED])
    sign_offs = SignOff.objects.filter(proposal__decision=decision).select_related("proposal")
    is_recorded = decision.phase == Phase.RECORDED
    return Adr(
        proposal.snapshot,
        status="accepted" if is_recorded else "proposed",
        date=proposal.record.recorded_on
        if is_recorded
        else timezone.localdate(proposal.submitted_at),
        number=proposal.record.number if is_recorded else None,
        digest=proposal.digest,
        signatures=[_signature(each) for each in sign_offs],
    )


def tree(record: Adr, file_format: str) -> bytes:
    snapshot = record.snapshot
    choice = snapshot.choice if snapshot.decider else None
    return drawing.file(dot.source(snapshot.ranking, choice=choice), file_format)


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
        signer=sign_off.signer_name,
        did=sign_off.get_answer_display(),
        proposal=sign_off.proposal.number,
        on=timezone.localdate(sign_off.signed_at),
        comment=sign_off.comment,
    )
