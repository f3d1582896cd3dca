"""“Our system”, and what explorations are told."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from branchwise.common.errors import Conflict, Refused, version_of
from branchwise.llm import endpoints
from decisions import tasks
from decisions.domain.system.background import SMALL_ROOM
from decisions.domain.system.technologies import Kind
from decisions.knowledge import actions, background, inventories, questions, statements, suggestions
from decisions.knowledge.statements import StatementState
from decisions.models import Inventory, Record
from decisions.search import progress
from tests.support import search_runs
from tests.support.approvals import gates_page, link_token, proposed
from tests.support.cast import browser_of
from tests.support.code import zipped
from tests.support.records import imported, madr, nygard
from tests.support.worker import work


def record(number, title, decided, status="Accepted"):
    text = nygard(number, title, status).replace("We do it.", decided)
    return {f"{number:04}-a.md": text}


@pytest.fixture
def log(cast):
    files = {
        **record(1, "Backend language", "We will use Ruby."),
        **record(2, "Storage", "We will use PostgreSQL."),
        **record(3, "Hosting", "We will use AWS."),
        **record(4, "Cache", "We will use Redis.", "Proposed"),
        "0005-a.md": madr("A queue for orders"),
    }
    for number in range(6, 12):
        files |= record(number, f"Office rule {number}", "Plants are watered weekly.")
    return imported(cast, files)


@pytest.fixture
def by(cast):
    return {"actor": cast.member, "team_id": cast.team.pk}


def stated(cast, state=StatementState.STATED):
    return {each.text for each in statements.load(cast.team.pk) if each.state == state}


def upload(by, files, name="shop.zip"):
    inventories.upload(name=name, content=zipped(files), **by)
    tasks.read_zips()


def test_the_draft_follows_the_records_in_force(cast, log):
    assert stated(cast) == {"Ruby", "PostgreSQL", "AWS", "RabbitMQ"}
    Record.objects.filter(number=2).update(status="deprecated")
    assert stated(cast) == {"Ruby", "AWS", "RabbitMQ"}


def test_an_exploration_is_told_the_system_with_the_related_and_latest_records(cast, log, model):
    decision = cast.decision(question="Which queue should carry refunds to billing?")
    prompt = search_runs.start(decision).steps.first().request.prompt
    assert "Languages: Ruby\n" in prompt and "Cloud and hosting: AWS" in prompt
    assert 'A queue for orders: Chosen option: "RabbitMQ", because we know it.' in prompt
    assert "Office rule 11: Plants are watered weekly." in prompt and "Redis" not in prompt
    assert prompt.startswith(background.as_sent(decision))


def test_a_colleague_is_hidden_but_not_the_language_of_that_name(cast, log, by):
    cast.member.name = "Ruby Okafor"
    cast.member.save()
    actions.add(text="Only Ruby Okafor knows billing", **by)
    told = background.as_sent(cast.decision())
    assert "Languages: Ruby" in told and "Only Person 1 knows billing" in told


def test_a_small_model_is_told_a_little_of_each_kind(cast, log, by, monkeypatch):
    monkeypatch.setattr(endpoints, "active", lambda: endpoints.builtin("small"))
    for number in range(12):
        actions.add(text=f"Framework {number} of our own making", kind=Kind.FRAMEWORK, **by)
    told = background.for_decision(cast.decision())
    assert sum(map(len, told.system)) <= SMALL_ROOM.system
    assert 0 < sum(map(len, told.decided)) <= SMALL_ROOM.records
    assert "Cloud and hosting: AWS" in told.system


def test_the_record_that_is_revisited_is_not_told_as_settled(cast, log):
    decision = cast.decision(question="Which queue for orders?")
    decision.revisits = log[4]
    assert "queue" not in " ".join(background.for_decision(decision).decided)


def test_a_new_reading_undoes_no_edit_or_removal(cast, by):
    upload(by, {"demo/requirements.txt": "django\nredis\ncelery"})
    actions.edit(key="draft Django", text="Django 5, as a monolith", **by)
    actions.remove(key="draft Redis", **by)
    upload(by, {"demo/requirements.txt": "django\nredis\npika"})
    assert stated(cast) == {"Python", "Django 5, as a monolith", "RabbitMQ"}
    actions.keep(key="draft Redis", **by)
    assert "Redis" in stated(cast)


def test_a_stale_edit_is_refused(cast, log, by):
    actions.edit(key="draft AWS", text="AWS in Ireland", version=version_of("AWS"), **by)
    with pytest.raises(Conflict):
        actions.edit(key="draft AWS", text="AWS in Ohio", version=version_of("AWS"), **by)


def test_a_zip_is_not_kept_and_its_findings_name_their_line(cast):
    page, url = browser_of(cast.member), f"/teams/{cast.team.pk}/system/"
    file = SimpleUploadedFile("shop.zip", zipped({"a/api/requirements.txt": "\nflask"}))
    page.post(f"{url}zips/", {"file": file})
    tasks.read_zips()
    assert Inventory.objects.get().archive is None
    assert "shop.zip: api/requirements.txt:2" in page.get(url).text


def test_a_bad_zip_says_why_and_keeps_what_the_last_one_showed(cast, by):
    upload(by, {"go.mod": ""})
    with pytest.raises(Refused, match="not a zip"):
        inventories.upload(name="shop.zip", content=b"module shop", **by)
    inventories.upload(name="shop.zip", content=zipped({"go.mod": ""})[:40], **by)
    tasks.read_zips()
    assert "damaged" in Inventory.objects.get().error and stated(cast) == {"Go"}


def test_a_models_suggestion_waits_for_a_person_and_invents_no_figure(cast, log, by, model):
    said = [{"sentence": 1, "kind": "skill", "statement": e} for e in ("We garden", "We are 40")]
    model.reply = lambda *_: {"statements": said}
    suggestions.request(**by)
    work()
    assert stated(cast, StatementState.SUGGESTED) == {"We garden"}
    assert "garden" not in background.brief(cast.decision())
    actions.keep(key=f"fact {cast.team.facts.get().pk}", **by)
    assert "Skills: We garden" in background.brief(cast.decision())


@pytest.mark.parametrize(
    ("question", "option", "number"),
    [
        ("Which queue for orders?", "Apache Kafka", 5),
        ("Which queue for orders?", "NATS", 5),
        ("How do we audit logins?", "Stream them through Kafka", 5),
        ("How do we send reminders?", "Azure Logic Apps", 3),
        ("Which queue for orders?", "RabbitMQ instead of Kafka", None),
        ("How do we count visits?", "MongoDB", None),
    ],
)
def test_an_option_that_goes_against_a_record_is_flagged_with_a_link(
    cast, log, question, option, number
):
    decision = cast.decision({option: 7}, question=question)
    page = browser_of(cast.viewer).get(f"{decision.get_absolute_url()}tree/1/").text
    if number:
        assert f"May go against record {number}" in page
        assert f'may go against <a href="{log[number - 1].get_absolute_url()}"' in page
    else:
        assert "go against" not in page


def test_a_signer_is_told_of_the_record_that_the_choice_goes_against(cast, log):
    scores = {"Apache Kafka": 8, "B": 7}
    proposal = proposed(cast, votes=(), scores=scores, question="Which queue for orders?")
    assert "may go against <a" in gates_page(cast.stakeholder, proposal.decision)
    by_link = browser_of(None).get(f"/sign/{link_token(proposal.signers.get())}/").text
    assert "may go against the team’s record “5." in by_link


def test_a_model_can_flag_what_no_rule_would(cast, log, model):
    usual = model.reply

    def reply(schema, *more):
        said = usual(schema, *more)
        for each in said.get("options", ()):
            told = schema["properties"]["options"]["items"]["properties"]["goes_against"]["enum"]
            each["name"] = f"Plastic plants {len(each['name'])}"
            each["goes_against"] = next(line for line in told if "rule 11" in line)
        return said

    model.reply, decision = reply, cast.decision()
    search_runs.search(decision)
    page = browser_of(cast.viewer).get(f"{decision.get_absolute_url()}tree/1/").text
    assert "11. Office rule 11</a>, the model thinks." in page


@pytest.fixture
def asking(cast, model):
    decision, usual = cast.decision(context="We sell tea."), model.reply
    model.reply = lambda *_: {"questions": ["How many orders?", "Who is on call?"]}
    questions.request(actor=cast.member, decision_id=decision.pk)
    work()
    model.reply = usual
    return decision


def answer(cast, decision, **answers):
    run = questions.runs.latest(decision, questions.CLARIFYING)
    url = f"{decision.get_absolute_url()}before-exploring/answers/"
    return browser_of(cast.member).post(url, {"run": run.pk, **answers})


def test_answers_join_the_brief_once_and_exploring_starts(cast, asking):
    answer(cast, asking, answer_1="Nobody")
    answer(cast, asking, answer_1="Nobody")
    asking.refresh_from_db()
    assert asking.context == "We sell tea.\n\nWho is on call? Nobody"
    assert asking.context in progress.open_run(asking).steps.first().request.prompt


def test_questions_can_be_skipped(cast, asking):
    answer(cast, asking)
    asking.refresh_from_db()
    assert asking.context == "We sell tea." and progress.open_run(asking)


def test_a_command_does_not_wait_for_answers(asking):
    assert search_runs.search(asking).graph.options


def test_a_removed_statement_does_not_come_back_as_a_draft(cast, log, by):
    actions.add(text="Ruby", **by)
    actions.remove(key=f"fact {cast.team.facts.get().pk}", **by)
    assert "Ruby" not in stated(cast)
