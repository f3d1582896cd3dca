"""A signature covers all that the ADR says."""

import json
from dataclasses import replace
from datetime import date

import pytest

from branchwise.accounts import profiles
from branchwise.common.errors import Refused
from branchwise.formats.adrs.entries import RecordStatus
from decisions.approval import drafts
from decisions.domain import snapshot_diff
from decisions.domain.adr import layouts
from decisions.domain.adr.contents import Adr
from decisions.domain.ballots import Tally
from decisions.domain.checklist import LABELS
from decisions.domain.graph import Criterion, EdgeKind, Graph, MustHave, Node, NodeKind, ParentLink
from decisions.domain.meetings import Minutes
from decisions.domain.option_details import Outlook, Profile
from decisions.domain.snapshot import GateVerdict, SectionKind, Snapshot, Waived
from decisions.domain.triggers import TriggerTerms
from decisions.log import actions as log
from decisions.log import successors, triggers
from decisions.models import Record
from decisions.options import nodes, sections
from decisions.options.nodes import Details
from tests.support.approvals import Answer, gates_page, propose, proposed, sign
from tests.support.fields import filled, variants
from tests.support.records import LATENCY, imported, nygard

ON_THE_QUESTION = (ParentLink(0, EdgeKind.EXPLORES),)


@pytest.fixture(scope="module")
def full():
    """The last of each kind is the chosen option's, or has the id 1 that references hold."""
    nodes = (
        Node(0, "Which?", NodeKind.QUESTION),
        Node(1, "Kinesis", links=ON_THE_QUESTION),
        Node(2, "SQS", links=ON_THE_QUESTION),
        filled(Node, number=3, kind=NodeKind.OPTION, links=ON_THE_QUESTION, parked_reason=""),
    )
    criteria = (filled(Criterion, id=2, name="Cost"), filled(Criterion))
    must_haves = (MustHave(2, "In the EU"), filled(MustHave))
    return filled(
        Snapshot,
        graph=filled(
            Graph, nodes=nodes, criteria=criteria, must_haves=must_haves, hides_scores=False
        ),
        choice=3,
        triggers=(filled(TriggerTerms, due_on=None),),
        waivers=(filled(Waived, item=next(iter(LABELS))),),
    )


def edits(snapshot):
    """Gates, rounds and minutes are never edited: they come or go whole."""
    # With another number or id it is another thing, and the graph no longer hangs together.
    keys = {("choice",), ("nodes", "number"), ("criteria", "id"), ("must_haves", "id")}
    found = variants(snapshot, wholes=(GateVerdict, Tally, Minutes))
    yield from ((path, edited) for path, edited in found if path[-2:] not in keys)
    yield ("choice",), replace(snapshot, choice=1)


def written(snapshot):
    return layouts.write(Adr(snapshot, "proposed", date(2020, 1, 2)), layouts.AdrLayout.FULL)


def test_every_field_is_in_what_is_digested(full):
    assert [path for path, each in edits(full) if each.to_json() == full.to_json()] == []


def test_every_field_that_the_decision_holds_counts_as_an_edit(full):
    content = full.to_json()
    unnoticed = {
        path for path, each in edits(full) if snapshot_diff.is_unedited(content, full, each)
    }
    assert {path for path in unnoticed if path[0] not in snapshot_diff.ADDED_BY_PROPOSING} == {
        ("graph", "annotations", "at")
    }


def test_every_field_is_in_the_list_of_changes_or_else_not_in_the_adr(full):
    unlisted = [(path, each) for path, each in edits(full) if not snapshot_diff.between(full, each)]
    assert [path for path, _ in unlisted if path[-1] not in snapshot_diff.BOOKKEEPING] == []
    assert [path for path, each in unlisted if written(each) != written(full)] == []


def test_a_field_that_a_stored_proposal_lacks_is_no_edit(full):
    stored = json.loads(full.to_json())
    del stored["haste"], stored["graph"]["nodes"][3]["scores"][0]["reason"]
    content = json.dumps(stored)
    assert snapshot_diff.is_unedited(content, Snapshot.from_json(content), full)


EDITS = {
    "prose": lambda ids: drafts.write(
        option=1, part=SectionKind.CONSEQUENCES, text="Nights on call.", version=1, **ids
    ),
    "trigger": lambda ids: triggers.plan(terms=LATENCY, **ids),
    "checklist": lambda ids: sections.waive(item=next(iter(LABELS)), reason="Small.", **ids),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_waiver_cannot_resume_a_proposal_whose_adr_was_since_edited(cast, edit):
    proposal = proposed(cast, votes=(2, 2))
    EDITS[edit]({"actor": cast.admin, "decision_id": proposal.decision_id})
    with pytest.raises(Refused, match="needs a new proposal"):
        sign(cast.stakeholder, proposal, Answer.WAIVE)


def test_a_trigger_that_nobody_signed_is_not_watched(cast):
    proposal = proposed(cast)
    # An earlier release let one in between a veto and its waiver.
    proposal.decision.triggers.create(**vars(LATENCY))
    sign(cast.stakeholder, proposal)
    assert not Record.objects.get().triggers.exists()


def test_the_signer_is_shown_a_change_to_the_chosen_options_details(cast):
    first = proposed(cast)
    sign(cast.stakeholder, first, Answer.CHANGES)
    profile = Profile(weaknesses=("Loses order",), implementation_notes="Three brokers")
    ids = {"actor": cast.member, "decision_id": first.decision_id, "number": 1}
    version = Details(first.snapshot.graph.nodes[1]).version
    nodes.describe(version=version, profile=profile, outlook=Outlook(), **ids)
    propose(cast, first.decision)
    page = gates_page(cast.stakeholder, first.decision)
    for text in ("“Kafka”: weaknesses", "Loses order</ins>", "Three brokers</ins>"):
        assert text in page


def test_a_new_name_is_one_change(full):
    nodes = (*full.graph.nodes[:3], replace(full.graph.nodes[3], name="Redpanda"))
    (change,) = snapshot_diff.between(full, replace(full, graph=replace(full.graph, nodes=nodes)))
    assert (change.before, change.after) == ("Some text", "Redpanda")


def test_a_persons_new_name_is_not_listed_as_a_change(cast):
    first = proposed(cast)
    sign(cast.stakeholder, first, Answer.CHANGES)
    profiles.change_name(actor=cast.admin, name="Ada K")
    cast.admin.refresh_from_db()
    propose(cast, first.decision)
    page = gates_page(cast.stakeholder, first.decision)
    assert "What changed" in page and "Ada K</ins>" not in page


def test_a_text_that_reads_like_someones_change_of_name_is_still_an_edit(full):
    edited, renamed = replace(full, haste="Ada K"), {(full.haste, "Ada K")}
    assert not snapshot_diff.is_unedited(full.to_json(), full, edited, renamed)
    assert snapshot_diff.between(full, edited, renamed)


@pytest.fixture
def successor(cast):
    old, _ = imported(cast, {"0001-a.md": nygard(1, "Cron"), "0002-b.md": nygard(2, "Argo")})
    decision = successors.open_successor(actor=cast.admin, record_id=old.pk)
    number = cast.add(decision, "Airflow")
    cast.score(decision, number, 9)
    return lambda: propose(cast, decision, number)


def supersede_meanwhile(cast):
    old = Record.objects.get(number=1)
    log.set_status(
        actor=cast.admin, record_id=old.pk, status=RecordStatus.SUPERSEDED, successor=2, why=""
    )


def test_the_signer_is_told_which_record_it_supersedes(cast, successor):
    assert "supersedes “1. Cron”" in gates_page(cast.stakeholder, successor().decision)


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_successor_never_supersedes_a_record_that_it_does_not_name(cast, successor, when):
    if when == "before":
        supersede_meanwhile(cast)
    proposal = successor()
    if when == "after":
        supersede_meanwhile(cast)
    assert "“2. Argo” has superseded" in gates_page(cast.stakeholder, proposal.decision)
    sign(cast.stakeholder, proposal)

    old, other, new = Record.objects.order_by("number")
    assert (old.successor, other.status, new.status) == (other, "accepted", "accepted")
    assert "“2. Argo” has superseded" in new.addenda.get().text


def test_a_verdict_that_an_earlier_release_worded_otherwise_is_no_change(cast):
    now = proposed(cast).snapshot
    assert "pass mark of 70%" in now.to_json()
    stored = Snapshot.from_json(now.to_json().replace("mark of 70%", "mark of 0.70"))
    assert snapshot_diff.between(stored, now) == []
