"""What Branchwise says on a forge. It names people and gates, and quotes no vote or comment."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils import timezone

from branchwise.formats import markdown
from branchwise.formats.adrs.entries import RecordStatus
from decisions.approval.quick.state import QuickState, zone_of
from decisions.approval.state import ApprovalState, GatePosition
from decisions.domain.reasons import listed
from decisions.models import Proposal, PullRequest
from decisions.repositories.forges.client import CommitStatus
from decisions.repositories.forges.text import inline, plain
from decisions.repositories.outgoing.wanted import Wanted

LONGEST_TITLE = 200
MOST_NAMED = 20
NEEDLESS = "The file and the log agree again, so this is no longer needed."
NOT_AN_APPROVAL = "A merge is not an approval."


@dataclass(frozen=True)
class PullStatus:
    check: CommitStatus
    # One line of plain text.
    summary: str
    # Markdown.
    details: str = ""


def title(wanted: Wanted) -> str:
    """Its opening keeps a title such as “Draft: …” from making a draft of the pull request."""
    name = f"ADR {wanted.row.record_number}"
    opening = f"Mark {name} as {wanted.status}" if wanted.is_status_only else name
    opening = f"Update {name}" if wanted.has_new_paths else opening
    return plain(f"{opening}: {wanted.title}")[:LONGEST_TITLE]


def commit_message(wanted: Wanted) -> str:
    said = f"It is {wanted.status}." if wanted.is_settled else f"Proposal {wanted.proposal_number}."
    return markdown.joined([title(wanted), said, wanted.url])


def description(wanted: Wanted) -> str:
    name = f"“{inline(wanted.title)}”"
    does = f"marks {name} as {wanted.status}" if wanted.is_status_only else f"records {name}"
    if wanted.has_new_paths:
        does = f"names the code that {name} governs. It is {wanted.status}"
    replaced = listed([f"“{inline(str(each))}”" for each in wanted.superseded[:MOST_NAMED]])
    parts = [
        f"This {does}." + f" It supersedes {replaced}." * bool(wanted.superseded),
        wanted.url and markdown.link("Read it in Branchwise", wanted.url),
        "It is signed in Branchwise, so an edit to the file here needs a new proposal there."
        * (not wanted.is_settled),
    ]
    return markdown.joined(parts)


def comment(wanted: Wanted, status: PullStatus) -> str:
    link = wanted.url and markdown.link("Open it in Branchwise", wanted.url)
    return markdown.joined([f"**{markdown.text(status.summary)}**", status.details, link])


def pull_status(wanted: Wanted) -> PullStatus:
    row, proposal = wanted.row, wanted.proposal
    if row.is_merged_early:
        said = f"{NOT_AN_APPROVAL} Another pull request follows when it is decided."
        return PullStatus(CommitStatus.FAILURE, "Merged before it was approved.", said)
    if not wanted.is_open:
        ending = (proposal and proposal.decision.ending) or "withdrawn"
        return PullStatus(
            CommitStatus.FAILURE, f"{ending.capitalize()}.", "A new proposal reopens this."
        )
    if row.edit:
        return _edited(wanted)
    if wanted.is_settled or proposal is None:
        return _settled(wanted)
    return _at_gates(ApprovalState(proposal))


def _edited(wanted: Wanted) -> PullStatus:
    who = plain(wanted.row.edited_by) or "Someone"
    if wanted.is_settled:
        said = "Revert the edit, or merge it as an amendment that nobody has signed."
        return PullStatus(
            CommitStatus.FAILURE, f"{who} edited the file, and that is not approved.", said
        )
    said = "Make the same change in Branchwise and propose again, or revert the edit."
    return PullStatus(
        CommitStatus.FAILURE, f"{who} edited the file, which needs a new proposal.", said
    )


def _settled(wanted: Wanted) -> PullStatus:
    is_merged = wanted.row.state == PullRequest.State.MERGED
    said = "Nobody is awaited." + " It can be merged." * (not is_merged)
    if wanted.proposal and wanted.status == RecordStatus.ACCEPTED:
        state = ApprovalState(wanted.proposal)
        signed = _names([each.name for each in state.signers if state.has_approved(each)])
        return PullStatus(
            CommitStatus.SUCCESS, f"Approved by {signed}." if signed else "Approved.", said
        )
    return PullStatus(CommitStatus.SUCCESS, f"Recorded as {wanted.status}.", said)


def _at_gates(state: ApprovalState) -> PullStatus:
    proposal, gates = state.proposal, markdown.bullets(_gates(state))
    name = f"proposal {proposal.number}"
    awaited = _names([each.name for each in state.awaited])
    if proposal.status == Proposal.Status.VETOED:
        waiver = f", or a waiver from {markdown.text(awaited)}" * bool(awaited)
        said = markdown.joined([gates, f"It waits for a new proposal{waiver}."])
        return PullStatus(CommitStatus.FAILURE, f"Vetoed: {name}.", said)
    if proposal.status == Proposal.Status.SENT_BACK:
        return PullStatus(
            CommitStatus.FAILURE, f"Sent back for changes: {name}.", "It waits for a new one."
        )
    if proposal.decision.is_quick:
        return _on_the_clock(QuickState(proposal.decision), awaited, gates)
    if state.is_met:
        return PullStatus(CommitStatus.PENDING, f"Pending: {name} waits to be recorded.", gates)
    return PullStatus(
        CommitStatus.PENDING, f"Pending: {name} waits for {awaited or 'an approver'}.", gates
    )


def _on_the_clock(quick: QuickState, awaited: str, gates: str) -> PullStatus:
    if objectors := _names([each.name for each in quick.objectors]):
        return PullStatus(CommitStatus.PENDING, f"Pending: {objectors} objected.", gates)
    day = timezone.localdate(quick.quick.accepts_at, zone_of(quick.proposer))
    silent = markdown.text(_names([each.name for each in quick.silent]))
    said = f"Pending: it is accepted on {day} unless someone objects"
    said += f", and it needs {awaited}." if awaited else "."
    return PullStatus(
        CommitStatus.PENDING, said, markdown.joined([silent and f"Yet to answer: {silent}.", gates])
    )


def _gates(state: ApprovalState) -> Iterator[str]:
    return (f"{inline(each.gate.name)}: {_position(each)}" for each in state.positions)


def _position(position: GatePosition) -> str:
    signed = markdown.text(_names([each.name for each in position.approved_by]))
    if position.is_vetoed:
        return "vetoed"
    if position.is_met:
        return f"approved by {signed}" if signed else "passed"
    return f"approved by {signed}, and still pending" if signed else "pending"


def _names(names: list[str]) -> str:
    distinct = list(dict.fromkeys(map(plain, names)))
    more = [f"{len(distinct) - MOST_NAMED} more"] * (len(distinct) > MOST_NAMED)
    return listed([*distinct[:MOST_NAMED], *more]) if distinct else ""
