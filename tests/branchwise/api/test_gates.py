from decisions.approval import links
from tests.support.api_calls import Script
from tests.support.approvals import gate, proposed, sign, submit, voted


def status(cast, decision_id):
    return Script(cast.viewer).read(f"/decisions/{decision_id}/gates")


def test_before_a_proposal_it_tells_what_the_gates_would_say_of_each_option(cast):
    found = status(cast, voted(cast).pk)
    first, *_, last = found["previews"]

    assert found["proposal"] is None
    assert (first["option"], first["outcome"]) == ({"number": 1, "name": "Kafka"}, "APPROVE")
    assert (last["option"]["name"], last["outcome"]) == ("SQS", "VETO")
    assert last["verdicts"][0]["reasons"]


def test_it_tells_who_is_still_awaited(cast):
    gate(cast, gate_members={"approver": ["Sam", "Gil <gil@example.com>"]}, quorum=2)
    proposal = proposed(cast, votes=())

    def gate_review():
        (only,) = status(cast, proposal.decision_id)["proposal"]["hearings"]
        return sorted(only["awaited"]), only["approved_by"], only["approvals_missing"]

    assert gate_review() == (["Gil", "Sam"], [], 2)
    sign(cast.stakeholder, proposal)
    assert gate_review() == (["Gil"], ["Sam"], 1)


def test_an_accepted_proposal_awaits_nobody(cast):
    proposal = proposed(cast)
    sign(cast.stakeholder, proposal, comment="Fine by me.")
    found = status(cast, proposal.decision_id)
    accepted = found["proposal"]

    assert (found["phase"], found["previews"]) == ("recorded", [])
    assert (accepted["status"], accepted["digest"]) == ("accepted", proposal.digest)
    assert [(each["is_met"], each["awaited"]) for each in accepted["hearings"]] == [(True, [])]
    assert [(e["signer"], e["comment"]) for e in accepted["sign_offs"]] == [("Sam", "Fine by me.")]


def test_a_veto_awaits_whoever_can_waive_it(cast):
    found = status(cast, proposed(cast, votes=(2, 2)).decision_id)
    (gate_review,) = found["proposal"]["hearings"]
    assert (found["proposal"]["status"], gate_review["is_vetoed"]) == ("vetoed", True)
    assert gate_review["awaited"] == ["Sam"] and found["previews"]


def test_an_early_checkpoint_is_about_no_option(cast):
    gate(cast, "scope", checkpoint="explore")
    decision = cast.decision()
    (preview,) = status(cast, decision.pk)["previews"]
    assert (preview["checkpoint"], preview["option"]) == ("explore", None)
    assert preview["verdicts"][0]["questions"]

    submit(cast, decision)
    held = status(cast, decision.pk)["proposal"]
    assert (held["checkpoint"], held["status"], held["option"]) == ("explore", "open", None)


def test_no_link_is_told_even_to_the_person_who_took_it(cast):
    gate(cast, gate_members={"approver": ["Sam <sam@elsewhere.example>"]})
    proposal = proposed(cast)
    signer = proposal.signers.get()
    link = links.take(actor=cast.member, decision_id=proposal.decision_id, signer_id=signer.pk)
    said = Script(cast.member).get(f"/decisions/{proposal.decision_id}/gates").text

    assert '"may_approve": ["Sam"], "awaited": []' in said
    assert link.split("/")[-2] not in said and signer.email not in said
