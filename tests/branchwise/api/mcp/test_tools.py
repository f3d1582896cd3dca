"""What each tool gives an agent, and what it says when it refuses."""

from decimal import Decimal

import pytest
from django.db.models import F

from branchwise.accounts.models import Event, Role
from branchwise.api.mcp.tools import records as record_tools
from branchwise.api.mcp.tools import repeats
from decisions.knowledge import actions as our_system
from decisions.models import Decision, Evidence
from decisions.options import criteria, weights
from tests.support import quick
from tests.support.agents import Agent
from tests.support.api_calls import written_down
from tests.support.records import accepted, imported, madr, nygard

TRIGGER = {"category": "scale", "metric": "Jobs", "threshold": 900, "unit": "a second"}


@pytest.fixture
def agent(cast):
    return Agent(cast.member)


@pytest.fixture
def on(agent):
    """A decision with the criteria Cost and Speed, one must-have, and the option Cron."""
    made = agent.call("start_decision", question="Which queue?", must_haves=["It runs in the EU"])
    on = {"decision_id": made["decision_id"]}
    rows = [{"name": "Cost", "weight": 3}, {"name": "Speed", "weight": 1}]
    agent.call("set_criteria", criteria=rows, remove_others=True, **on)
    agent.call("add_option", name="Cron", description="As today.", **on)
    return on


def scored(**values):
    return [{"criterion": name, "score": each, "reason": "Tried."} for name, each in values.items()]


@pytest.fixture
def log(cast):
    files = {
        "0001-a.md": nygard(1, "Queue jobs in Redis", "Superseded by [2](0002-b.md)"),
        "0002-b.md": nygard(2, "Queue jobs in PostgreSQL"),
        "0003-c.md": nygard(3, "Queue jobs by mail", "Rejected"),
        "0004-d.md": madr("Carry orders to billing"),
    }
    found = imported(cast, files)
    cast.team.records.filter(number__lte=2).update(governs=["src/jobs/**"])
    return found


def test_a_search_marks_the_records_that_do_not_bind(agent, log):
    found = {e["number"]: e for e in agent.call("search_records", query="queue jobs")["records"]}
    assert found[1]["superseded_by"]["id"] == log[1].pk and "no longer" in found[1]["warning"]
    assert found[3]["status"] == "rejected" and "decided against" in found[3]["warning"]
    assert "warning" not in found[2]


def test_a_search_for_an_option_that_lost_gives_the_reason(agent, log):
    best = agent.call("search_records", query="Kafka")["records"][0]
    assert best["not_chosen"] == ["Kafka"] and "nobody can run it at night" in best["passage"]


def test_a_long_record_is_read_in_parts_with_its_relations(agent, log, monkeypatch):
    whole = agent.call("get_record", record_id=log[1].pk)
    assert [each["number"] for each in whole["supersedes"]] == [1]
    monkeypatch.setattr(record_tools, "LONGEST_PART", len(whole["markdown"]) - 5)
    first = agent.call("get_record", record_id=log[1].pk)
    rest = agent.call("get_record", record_id=log[1].pk, offset=first["next_offset"])
    assert first["markdown"] + rest["markdown"] == whole["markdown"] and "next_offset" not in rest


def test_paths_give_the_record_that_binds_apart_from_its_history(agent, log):
    found = agent.call("records_for_paths", paths=["src/jobs/run.py", "README.md"])
    assert [(e["id"], e["paths"]) for e in found["governing"]] == [(log[1].pk, ["src/jobs/run.py"])]
    assert [each["number"] for each in found["history"]] == [1]


def test_a_second_revisit_joins_the_first_and_the_record_still_binds(agent, log):
    first, second = (
        agent.call("propose_revisit", record_id=log[1].pk, reason=each) for each in ("Slow", "Dear")
    )
    read = agent.call("get_decision", decision_id=first["decision_id"])
    assert first == second and [each["text"] for each in read["comments"]] == ["Slow", "Dear"]
    record = agent.call("get_record", record_id=log[1].pk)
    assert (record["status"], record["revisited_in_decision_id"]) == (
        "accepted",
        read["decision_id"],
    )


def test_an_agent_that_opens_a_revisit_is_not_credited_with_its_brief(cast, agent, log):
    opened = agent.call("propose_revisit", record_id=log[1].pk, reason="Slow")
    decision = cast.team.decisions.get(pk=opened["decision_id"])
    assert "This revisits the record" in decision.context
    assert not decision.authorship and not decision.adr_sections.exclude(agent="").exists()


def test_a_record_with_no_status_is_taken_as_in_use_and_can_be_revisited(cast, agent, log):
    cast.team.records.filter(number=2).update(status="")
    assert "in use" in agent.call("get_record", record_id=log[1].pk)["warning"]
    assert agent.call("propose_revisit", record_id=log[1].pk, reason="Slow")["decision_id"]
    assert "in PostgreSQL” instead" in agent.refusal(
        "propose_revisit", record_id=log[0].pk, reason="?"
    )


def test_someone_in_two_teams_is_told_their_ids(cast, agent):
    other = cast.outsider.memberships.get().team
    other.memberships.create(user=cast.member, role=Role.VIEWER)
    assert f"{other.pk} ({other.name})" in agent.refusal("search_records", query="queue")


def test_what_is_missing_shrinks_to_nothing_as_the_agent_does_it(agent, on):
    def missing():
        return " ".join(agent.call("get_decision", **on)["missing"])

    for tool in ("set_criteria", "add_option", "assess_option", "edit_document"):
        assert tool in missing()
    agent.call("edit_document", context="Jobs are lost.", **on)
    rows = agent.call("set_criteria", criteria=[{"name": "Upkeep", "weight": 1}], **on)
    answer = {
        "must_have_id": rows["must_haves"][0]["must_have_id"],
        "result": "pass",
        "reason": ".",
    }
    for name in ("A hosted broker", "A table of jobs"):
        agent.call("add_option", name=name, description=name, **on)
    for number, value in ((1, 4), (2, 6), (3, 9)):
        scores = scored(Cost=value, Speed=value, Upkeep=value)
        agent.call("assess_option", option_id=number, scores=scores, must_haves=[answer], **on)
    assert "No evidence backs the leader, “A table of jobs”" in missing()
    assert "Nothing is said against" in missing()
    agent.call("assess_option", option_id=3, cons=["It polls."], **on)
    agent.call("add_evidence", option_id=3, criterion="cost", text="No new server.", **on)
    triggers = [TRIGGER | {"metric": each} for each in ("Jobs", "Retries", "Failures")]
    texts = {"option_id": 3, "why": "We run it already."}
    assert agent.call("edit_document", triggers=triggers, **texts, **on)["missing"] == []
    assert agent.call("get_decision", option_id=3, **on)["why"] == "We run it already."


def test_a_new_context_asks_for_the_scores_again(agent, on):
    agent.call("assess_option", option_id=1, scores=scored(Cost=3), **on)
    missing = agent.call("edit_document", context="We grew.", **on)["missing"]
    assert any("Call assess_option again" in each for each in missing)


def test_scores_are_totalled_and_marked_as_the_agents(agent, on):
    partly = agent.call("assess_option", option_id=1, scores=scored(cost=0), **on)
    assert partly["unscored"] == ["Speed"] and "total" not in partly
    assert (
        agent.call("assess_option", option_id=1, scores=scored(Speed=8.5), **on)["total"] == 21.25
    )
    cells = agent.call("get_decision", option_id=1, **on)["scores"]
    assert [(each["score"], each["origin"]) for each in cells] == [(0, "agent"), (8.5, "agent")]


def test_a_measured_fact_is_scored_and_keeps_its_reason(agent, on):
    measured = {"name": "Speed", "direction": "lower", "unit": "ms", "worst": 100}
    agent.call("set_criteria", criteria=[measured], **on)
    fact = {"criterion": "Speed", "fact": "40", "reason": "In 3 trials."}
    agent.call("assess_option", option_id=1, scores=[fact], **on)
    cell = agent.call("get_decision", option_id=1, **on)["scores"][1]
    assert (cell["score"], cell["fact"]) == (6, "40 ms – In 3 trials.")


def test_a_misquotation_is_missing_until_it_is_replaced_even_on_a_parked_option(agent, on):
    cell = {"option_id": 1, "criterion": "Cost", **on}
    wrong = agent.call("add_evidence", text="retries = 3", **cell)["evidence_id"]
    Evidence.objects.update(lookup="not_found")
    agent.call("edit_option", option_id=1, park="Too slow", **on)
    assert f"`replaces` {wrong}" in str(agent.call("get_decision", **on)["missing"])
    agent.call("add_evidence", text="retries = 4", replaces=wrong, **cell)
    assert "`replaces`" not in str(agent.call("get_decision", **on)["missing"])


def test_a_reason_can_be_withdrawn(agent, on):
    agent.call("assess_option", option_id=1, cons=["Slow", "Dear"], **on)
    agent.call("assess_option", option_id=1, withdraw=["Dear"], **on)
    assert agent.call("get_decision", option_id=1, **on)["cons"] == ["Slow"]


def test_the_agent_is_told_that_its_estimates_are_too_close_to_recommend(agent, on):
    agent.call("add_option", name="SQS", description="", **on)
    for number, value in ((1, 8), (2, 9)):
        agent.call("assess_option", option_id=number, scores=scored(Cost=8, Speed=value), **on)
    assert "cannot tell “SQS” from “Cron”" in agent.call("get_decision", **on)["doubt"]


def test_the_agent_is_told_of_our_system_and_of_a_record_that_passed_an_option_over(
    cast, agent, log
):
    our_system.add(actor=cast.admin, team_id=cast.team.pk, text="Nobody is on call at night.")
    made = agent.call("start_decision", question="How do we carry orders to billing?")
    assert "Nobody is on call at night." in made["our_system"]
    on = {"decision_id": made["decision_id"]}
    agent.call("add_option", name="Kafka", description="", **on)
    (clash,) = agent.call("get_decision", **on)["options"][0]["may_go_against"]
    assert clash["record_id"] == log[3].pk


def test_parents_make_a_variant_a_combination_or_the_answer_to_a_critique(agent, on):
    def kind(name, *parents):
        return agent.call("add_option", name=name, description="", parent_ids=parents, **on)["kind"]

    assert [kind("SQS"), kind("Cron, locked", 1), kind("Both", 1, 2)][2] == "combined"
    weakness = agent.call("assess_option", option_id=2, critique={"name": "It is dear"}, **on)
    assert kind("SQS, batched", weakness["critique_id"]) == "refined"
    listed = {each["name"]: each for each in agent.call("get_decision", **on)["options"]}
    assert listed["Cron, locked"]["parent_ids"] == [1]


def test_criteria_are_changed_and_restored_by_name(agent, on):
    agent.call("set_criteria", criteria=[{"name": "cost"}], remove_others=True, **on)
    rows = agent.call("set_criteria", criteria=[{"name": "speed", "weight": 7}], **on)
    assert [(e["name"], e["weight"]) for e in rows["criteria"]] == [("Cost", 3), ("Speed", 7)]


def test_a_criterion_that_a_person_added_or_weighed_is_left_to_people(cast, agent, on):
    ada, decision = {"actor": cast.admin, **on}, Decision.objects.get(pk=on["decision_id"])
    criteria.add_criterion(name="Safety", description="", weight=Decimal(5), minimum=None, **ada)
    for change in (
        {"criteria": [{"name": "Safety", "weight": 1}]},
        {"criteria": [{"name": "Cost"}], "remove_others": True},
    ):
        assert "A person set the criterion “Safety”" in agent.refusal(
            "set_criteria", **change, **on
        )

    cheaper = {"criteria": [{"name": "Cost", "weight": 9}], **on}
    agent.call("set_criteria", **cheaper)
    even = {each.pk: Decimal(1) for each in decision.criteria.filter(is_retired=False)}
    weights.use(weights=even, reason="", version=decision.criteria_version, **ada)
    assert "only a person" in agent.refusal("set_criteria", **cheaper)


def test_a_decision_starts_under_the_topic_that_is_named(agent):
    made = agent.call("start_decision", question="Which way?", topic="Service boundaries")
    assert Decision.objects.get(pk=made["decision_id"]).topic == "Service boundaries"
    assert "Zorblats" in agent.refusal("start_decision", question="How?", topic="Zorblats")


def test_an_option_is_parked_with_its_reason_and_restored(agent, on):
    assert agent.call("edit_option", option_id=1, park="Too slow", **on)["parked"] == "Too slow"
    assert "parked" not in agent.call("edit_option", option_id=1, park="", **on)


def test_an_answer_to_a_reply_joins_its_thread(agent, on):
    first = agent.call("comment", text="Why?", option_id=1, criterion="Cost", **on)["comment_id"]
    reply = agent.call("comment", text="So.", reply_to=first, **on)["comment_id"]
    agent.call("comment", text="I see.", reply_to=reply, **on)
    assert agent.call("get_decision", **on)["comments"][-1]["reply_to"] == first


def test_a_decision_that_cannot_be_edited_is_read_and_asks_for_no_work(cast, agent):
    record = accepted(cast)
    for decision in (record.decision, quick.start(cast)):
        assert agent.call("get_decision", decision_id=decision.pk)["missing"] == []
    assert agent.call("get_decision", decision_id=record.decision_id)["record_id"] == record.pk


REFUSALS = [
    ("assess_option", {"option_id": 9, "pros": ["Cheap"]}, "has 1 (Cron)"),
    ("assess_option", {"option_id": 1, "scores": scored(Price=3)}, "has “Cost”, “Speed”"),
    ("assess_option", {"option_id": 1, "scores": scored(Cost=11)}, "scores.0.score"),
    ("assess_option", {"option_id": 1, "scores": [{"criterion": "Cost", "score": 3}]}, "reason"),
    ("assess_option", {"option_id": 1, "scores": scored(Cost=3), "pros": ["\0"]}, "Null"),
    ("assess_option", {"option": 1}, "assess_option takes decision_id, option_id"),
    ("add_option", {"name": "cron", "description": ""}, "Cron"),
    ("add_option", {"name": "SQS", "description": "", "parent_ids": [7]}, "no option 7"),
    (
        "add_evidence",
        {"option_id": 1, "criterion": "Cost", "text": "retries = 3", "path": "a"},
        "`source`",
    ),
    ("set_criteria", {"criteria": [{"name": "Fun", "weight": 1}, {"name": "Joy"}]}, "“Joy”"),
    ("set_criteria", {"criteria": [{"name": "\0", "weight": 1}]}, "Null"),
    ("set_criteria", {"remove_others": True}, "At least one criterion"),
    ("edit_document", {"why": "It is cheap."}, "option_id"),
    ("ask_for_review", {"reviewers": ["Nobody\0"]}, "Choose among"),
]


def test_a_refusal_says_what_to_do_and_changes_nothing(agent, on):
    events = Event.objects.count()
    for tool, arguments, advice in REFUSALS:
        assert advice in agent.refusal(tool, **arguments, **on)
    assert "list_decisions" in agent.refusal("get_decision", decision_id=10**30)
    assert Event.objects.count() == events


def test_a_review_asks_people_by_name_and_hides_the_scores_from_the_agent(cast, agent, on):
    agent.call("add_option", name="SQS", description="", **on)
    agent.call("assess_option", option_id=2, scores=scored(Cost=9, Speed=9), **on)
    asked = agent.call("ask_for_review", reviewers=[cast.admin.name.upper()], **on)
    assert asked["reviewers"] == [cast.admin.name]
    assert Decision.objects.get().meetings.get().is_written
    read = agent.call("get_decision", **on)
    assert read["is_blind"] and [e["name"] for e in read["options"]] == ["Cron", "SQS"]
    assert "total" not in agent.call("assess_option", option_id=2, pros=["Managed"], **on)


def test_a_comment_that_is_sent_again_after_a_lost_answer_is_posted_once(cast):
    decision, agent = cast.decision({"Kafka": 7}), Agent(cast.member)

    def twice(**place):
        call = {"decision_id": decision.pk, "text": "Is it cheap?", **place}
        (posted,) = {agent.call("comment", **call)["comment_id"] for _ in range(2)}
        return posted

    first = twice()
    assert len({first, twice(option_id=1), twice(reply_to=first)}) == decision.comments.count() == 3


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("start_decision", {"question": " Which cache?", "must_haves": ["EU"], "topic": "none"}),
        ("set_criteria", {"criteria": [{"name": "Fun", "weight": 1}], "must_haves": ["Free "]}),
        ("add_option", {"name": "SQS", "description": "Hosted.\n"}),
        ("assess_option", {"option_id": 1, "pros": ["Known"], "critique": {"name": "Coarse"}}),
        ("add_evidence", {"option_id": 1, "criterion": "Cost", "text": "Free"}),
        ("edit_document", {"triggers": [TRIGGER]}),
        ("ask_for_review", {"note": "Is it fast?\r\nAnd cheap?"}),
        ("propose_revisit", {"reason": "We grew.\r\nA lot."}),
    ],
)
def test_a_call_that_is_sent_again_gets_the_same_answer_and_makes_nothing(cast, agent, tool, given):
    if tool == "propose_revisit":
        given = given | {"record_id": written_down(cast).pk}
    elif tool != "start_decision":
        made = agent.call("start_decision", question="Which queue?")
        given = given | {"decision_id": made["decision_id"]}
        agent.call("add_option", name="Cron", description="", decision_id=made["decision_id"])
    first, events = agent.call(tool, **given), Event.objects.count()
    assert agent.call(tool, **given) == first
    assert Event.objects.count() == events


def test_a_decision_that_differs_or_comes_later_or_from_someone_else_is_a_new_one(cast, agent):
    for more in ({}, {"context": "We grew."}, {"must_haves": ["EU"]}, {"topic": "none"}):
        agent.call("start_decision", question="Which cache?", **more)
    Agent(cast.admin).call("start_decision", question="Which cache?")
    Decision.objects.update(created_at=F("created_at") - repeats.WITHIN)
    agent.call("start_decision", question="Which cache?")
    assert Decision.objects.count() == 6


def test_a_decision_with_fewer_must_haves_is_a_new_one(agent):
    for must_haves in (["EU", "Free"], ["EU"]):
        agent.call("start_decision", question="Which cache?", must_haves=must_haves)
    assert Decision.objects.count() == 2


def test_the_same_words_under_fewer_parents_are_no_repeat(cast, agent):
    said = {"decision_id": cast.decision({"Redis": 5, "Valkey": 6}).pk, "name": "Both"}
    agent.call("add_option", parent_ids=[1, 2], description="", **said)
    assert "already there" in agent.refusal("add_option", parent_ids=[1], description="", **said)


def test_the_same_reply_is_a_new_one_once_someone_else_has_spoken(cast, agent):
    on, other = {"decision_id": cast.decision().pk}, Agent(cast.admin)
    on["reply_to"] = other.call("comment", text="Check the price.", **on)["comment_id"]
    first = agent.call("comment", text="Done.", **on)
    assert agent.call("comment", text="Done.", **on) == first
    other.call("comment", text="And the region.", **on)
    assert agent.call("comment", text="Done.", **on) != first
