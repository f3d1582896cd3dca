"""What an ADR says, and that each of its forms says the same."""

import json
import re
from dataclasses import replace
from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse

from branchwise.accounts.models import Role
from branchwise.common.errors import Conflict, Refused
from decisions import example
from decisions.approval import adr, adr_template, checkpoints, drafts, proposals
from decisions.domain import snapshot_diff
from decisions.domain.adr import document, layouts, minutes
from decisions.domain.adr.layouts import AdrLayout
from decisions.domain.decision_rules import Concern
from decisions.domain.snapshot import SectionKind, Snapshot
from decisions.exchange.trees import exporter, importer, reader
from decisions.log import actions, triggers
from decisions.log.search import Filters, RecordSearch
from decisions.models import Decision, Record, Score
from decisions.options import facts, reasons
from decisions.web.presenters.adr import html
from tests.support.approvals import propose
from tests.support.cast import browser_of, room
from tests.support.records import LATENCY, accepted, imported, nygard, read

CONTEXT = (
    "Invoices wait up to nine days for approval, and nobody can tell where one is stuck. "
    "See [the March incident](https://wiki.test/march).\n\n"
    "# Load\n\n| Month | Invoices |\n|---|--:|\n| March | 4,100 |\n\n"
    "![The flow today](pictures/flow.png) <script>x</script>"
)
every_form = pytest.mark.parametrize("layout", AdrLayout)


def written(decision, layout=layouts.DEFAULT, **options):
    return layouts.write(adr.for_decision(room(decision), **options), layout)


def part(decision, key):
    return next(
        e.markdown for e in document.parts(adr.for_decision(room(decision))) if e.key == key
    )


def argue(cast, decision, number, text, is_for=False):
    about = {"actor": cast.member, "decision_id": decision.pk, "number": number}
    return reasons.add_reason(is_for=is_for, text=text, **about)


def state(cast, decision, criterion, *texts):
    for number, text in enumerate(texts, start=1):
        about = {"actor": cast.member, "decision_id": decision.pk, "number": number}
        facts.set_fact(criterion_id=criterion.pk, text=text, **about)


def set_template(cast, text, version=1):
    adr_template.save(actor=cast.admin, team_id=cast.team.pk, text=text, version=version)


@pytest.fixture
def approvals(cast):
    decision = cast.decision(
        {"A state machine": 8, "Temporal": 7, "Step Functions": 6},
        question="How should we run invoice approvals?",
        context=CONTEXT,
        requirements="An approval can wait for 30 days",
        must_haves=["It runs in our own data centre"],
    )
    for number, result in ((1, "pass"), (2, "pass"), (3, "fail")):
        cast.answer(decision, number, result, cast.admin, "It is only on AWS." * (number == 3))
    cost = decision.criteria.create(name="Hosting", weight=0, direction="lower", unit="$")
    state(cast, decision, cost, "$210 a month", "$1,300 a month")
    argue(cast, decision, 1, "It lives in the database that we already run", is_for=True)
    argue(cast, decision, 1, "We must write the retries ourselves.")
    argue(cast, decision, 2, "It needs [six more services](https://wiki.test/six).")
    argue(cast, decision, 2, "Its history view is excellent.", is_for=True)
    triggers.plan(actor=cast.admin, decision_id=decision.pk, terms=LATENCY)
    lin = cast.person("Lin", Role.MEMBER)
    cast.hold_vote(decision, {cast.admin: 1, cast.member: 1})
    cast.vote(decision, lin, "Audit will want **history**.", option=2)
    return decision


@every_form
def test_each_form_says_each_thing_once(cast, approvals, layout):
    accepted(cast, approvals)
    text = written(approvals, layout)
    # adrkit wants the title in its front matter too.
    first = text[text.index("# ") :].partition("## Weights")[0]
    for said in (
        "Use a state machine to run invoice approvals",
        "An approval can wait for 30 days",
        "lives in the database that we already run. *(Max)*",
        "must write the retries ourselves.",
        "needs [six more services](https://wiki.test/six).",
        "history view is excellent.",
        "Hosting: \\$1,300 a month, against \\$210 a month.",
        "fails the must-have “It runs in our own data centre”. It is only on AWS.",
        "| Hosting | \\$210 a month | \\$1,300 a month | Unknown |",
        "Lin chose “Temporal”. Audit will want **history**.",
        "p95 latency is above 500 ms",
    ):
        assert first.count(said) == 1, said
    assert text.count("nobody can tell where one is stuck") == 1
    assert text.count("People chose and weighed the options.") == 1
    assert "behind" not in text


@every_form
def test_peoples_markdown_survives_and_their_html_is_text(approvals, layout):
    page = html(written(approvals, layout), own={"pictures/flow.png"})
    assert 'href="https://wiki.test/march"' in page and "<h3>Load</h3>" in page
    assert '<td align="right">4,100</td>' in page and '<img src="pictures/flow.png"' in page
    assert "&lt;script&gt;" in page and "\\<script>" in written(approvals, layout)


@every_form
def test_each_form_says_what_it_supersedes(cast, approvals, layout):
    (old,) = imported(cast, {"0001-mail.md": nygard(1, "Approve by mail")})
    actions.supersede(old, accepted(cast, approvals), cast.admin)
    text = written(approvals, layout)
    assert "Supersedes [1. Approve by mail](0001-approve-by-mail.md)" in text
    assert read({"0002-new.md": text}).entries[0].status == "accepted"


@every_form
def test_no_form_claims_the_highest_total_above_a_higher_one(cast, layout):
    decision = cast.decision({"Kafka": 7, "SQS": 8})
    propose(cast, decision, rationale="We run it already.")
    text = written(decision, layout)
    assert "highest total" not in text and "“SQS” has a higher total." in text


@every_form
def test_the_models_reason_is_marked_and_its_share_is_said_once(cast, layout):
    decision = cast.decision({"Kafka": 8, "SQS": None})
    cast.score(decision, 2, 4, reason="It cannot replay.")
    Score.objects.filter(node__number=2).update(origin="model", assessor=None)
    text = layouts.write(adr.for_decision(room(decision), option=1), layout)
    assert "It cannot replay. *(the model’s view)*" in text
    assert text.count("A language model estimated") == 1 and "model estimate)" not in text


def test_the_models_reason_gives_way_to_a_persons(cast):
    decision = cast.decision({"Kafka": 8, "SQS": None})
    cast.score(decision, 2, 4, reason="It cannot replay.")
    Score.objects.filter(node__number=2).update(origin="model", assessor=None)
    argue(cast, decision, 2, "It ties us to AWS.")
    assert part(decision, "why_not") == "- **SQS.** It ties us to AWS. *(Max)*"


def test_a_fact_in_an_options_favour_is_not_the_reason_against_it(cast):
    decision = cast.decision({"Rent": 9, "Build": 8})
    state(cast, decision, decision.criteria.first(), "Nothing to run", "One small service")
    assert "One small service" not in part(decision, "why_not")


def test_an_option_parked_for_its_total_is_not_explained_by_it(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 2})
    decision.nodes.filter(number=2).update(parked_reason="Its total of 20 is under 30.")
    assert part(decision, "why_not") == (
        "- **SQS.** It was judged weaker on Fit and Operability; nobody said why."
    )


def test_the_default_form_of_the_example_is_400_to_700_words(cast):
    decision = example.create(actor=cast.admin, team_id=cast.team.pk)
    text = document.body(adr.for_decision(room(decision)))
    assert 400 <= len(re.findall(r"\S*\w\S*", text)) <= 700


def test_minutes_keep_a_concerns_markdown():
    concern = Concern(1, "Max", "Two things:\n\n- [cost](https://wiki.test/cost)\n- **noise**")
    (said,) = minutes.concerns([concern], {1: "Kafka"})
    assert "Two things:\n\n- [cost](https://wiki.test/cost)\n- **noise**\n\nIt is open." in said


def test_a_decision_without_totals_is_told_by_its_facts(cast, approvals):
    Decision.objects.filter(pk=approvals.pk).update(uses_totals=False)
    text = written(approvals, AdrLayout.FULL, option=1)
    assert "against \\$210 a month." in text and "total" not in text and "/10" not in text


def test_the_log_records_the_default_form_and_answers_why_not_with_its_sentence(cast, approvals):
    record = accepted(cast, approvals)
    assert record.title == "Use a state machine to run invoice approvals"
    assert record.body in written(approvals) and "## Scores" not in record.body
    (hit,) = RecordSearch(cast.team.pk, Filters("why not Temporal?")).page().hits
    assert hit.rejected[0].text == (
        "It needs six more services. Hosting: $1,300 a month, against $210 a month."
    )


def test_a_person_rewrites_why_not_and_no_reason_is_lost(cast, approvals):
    reasons.set_why_not(
        actor=cast.admin, decision_id=approvals.pk, number=2, text="Too much to run"
    )
    assert "- **Temporal.** Too much to run.\n" in part(approvals, "why_not")
    assert "six more services" in part(approvals, "options")


def test_an_edited_title_belongs_to_its_option_and_reaches_the_log(cast, approvals):
    title = "Run approvals on a state machine"
    about = {"actor": cast.member, "decision_id": approvals.pk, "option": 1}
    drafts.write(part=SectionKind.TITLE, text=title, version=1, **about)
    assert written(approvals, option=2).startswith("# Use Temporal to run invoice approvals\n")
    assert accepted(cast, approvals).title == title


def test_the_signer_is_told_of_a_new_reason_why_not_and_title(cast, approvals):
    before = checkpoints.snapshot_of(room(approvals), 1)
    argue(cast, approvals, 3, "It ties us to AWS.")
    about = {"actor": cast.admin, "decision_id": approvals.pk}
    reasons.set_why_not(number=2, text="Too much to run.", **about)
    drafts.write(option=1, part=SectionKind.TITLE, text="Keep it simple", version=1, **about)
    told = repr(snapshot_diff.between(before, checkpoints.snapshot_of(room(approvals), 1)))
    for said in ("“Step Functions”: reasons against it", "“Temporal”: why not", "ADR's “Title”"):
        assert said in told


def test_reasons_travel_in_a_trees_file_with_their_authors_names(cast, approvals):
    content = exporter.exchange_file(approvals, adr.for_decision(room(approvals)), "json")
    given = reader.read(json.loads(content))
    copy = importer.store(actor=cast.admin, team_id=cast.team.pk, imported=given, name="a file")
    assert "history view is excellent. *(Max (imported))*" in written(copy)
    assert re.search(r"wiki.test/six\)\. Hosting: .* \*\(Max \(imported\)\)\*", written(copy))


def test_a_record_of_the_first_release_keeps_its_title_and_text(cast, approvals):
    page = "## Context\n\nAs it was.\n\n## Sign-off\n\nSam approved it."
    detail = "## Background\n\nMore.\n\n## Criteria\n\n| Criterion | Weight | What it asks |"
    record = accepted(cast, approvals)
    Record.objects.filter(pk=record.pk).update(title="Approvals?", body=f"{page}\n\n{detail}")
    assert f"{page}\n\n## Tree" in written(approvals)
    assert f"{page}\n\n{detail}\n\n## Tree" in written(approvals, AdrLayout.FULL)
    assert written(approvals).startswith("# 1. Approvals?\n")
    assert (part(approvals, "context"), part(approvals, "why_not")) == ("As it was.", "")


@pytest.mark.parametrize(
    ("brief", "section", "joined"),
    [
        ("We grow.", "We are five.", "We are five.\n\nWe grow."),
        ("", "We are five.", "We are five."),
        ("We are five. We grow.", "We are five.", "We are five. We grow."),
    ],
)
def test_a_written_context_joins_the_briefs_and_its_proposal_stays_unedited(
    cast, brief, section, joined
):
    decision = cast.decision({"Kafka": 8}, context=brief)
    decision.adr_sections.create(option=0, part="context", text=section)
    content = replace(checkpoints.snapshot_of(room(decision), 1), format=2).to_json()
    import_module("decisions.migrations.0014_one_context").join_contexts(apps, None)
    assert part(decision, "context") == joined
    now = checkpoints.snapshot_of(room(decision), 1)
    assert snapshot_diff.is_unedited(content, Snapshot.from_json(content), now)


def test_a_taken_draft_of_the_context_goes_before_what_people_wrote(cast):
    decision = cast.decision({"Kafka": 8}, context="We are five.")
    decision.adr_sections.create(option=0, part="context", draft="Orders get lost.")
    about = {"actor": cast.member, "decision_id": decision.pk, "option": 1}
    drafts.answer_draft(part=SectionKind.CONTEXT, takes=True, **about)
    assert part(decision, "context") == "Orders get lost.\n\nWe are five."
    assert "wrote the first draft of: context." in part(decision, "provenance")


def test_a_teams_template_arranges_the_adr_and_cannot_hide_its_origin(cast, approvals):
    set_template(
        cast,
        "# Beschluss\n\n{{decision}}\n\n<!-- Be brief -->\n\n# Belege\n\n{{ evidence }}\n\n"
        "# Review\n\nAsk <b>security</b> {% now 'Y' %}.",
    )
    assert accepted(cast, approvals).body == (
        "## Beschluss\n\nWe choose “A state machine”.\n\n"
        "## Review\n\nAsk \\<b>security\\</b> {% now 'Y' %}.\n\n"
        "## Where this comes from\n\nPeople chose and weighed the options."
    )


def test_the_draft_shows_a_templates_own_words_where_the_record_will(cast, approvals):
    set_template(
        cast,
        "Internal only.\n\n## Outcome\n\n{{ decision }}\n\nIt binds every team.\n\n"
        "## Security review\n\nAsk the guild.\n\n## Reasons\n\n{{ why }}",
    )
    page = browser_of(cast.member).get(reverse("document", args=[approvals.pk])).text
    marks = ("Internal only.", "part-question", "part-decision", "It binds every team.")
    marks += ("<h2>Security review</h2>", "Ask the guild.", 'id="part-why"')
    places = [page.index(each) for each in marks]
    assert places == sorted(places) and "comment-on-fixed" not in page


def test_a_waiting_proposal_keeps_the_template_that_it_was_made_with(cast, approvals):
    digest = propose(cast, approvals).digest
    set_template(cast, "## Ours\n\n{{ decision }}")
    proposals.record_unsigned(actor=cast.admin, decision_id=approvals.pk, digest=digest)
    assert "## Why not the others" in written(approvals) and "Ours" not in written(approvals)


def test_a_placeholder_in_peoples_text_is_not_filled(cast):
    assert "{{ decision }}" in written(cast.decision(context="{{ decision }}"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{{ decision }}\n\n{{ user.password }}", "There is no part called {{ user.password }}"),
        ("{{ decision }}\n\n```\n{{ why }}\n```", "Put {{ why }} on a line of its own"),
        ("## Context\n\n{{ context }}", "Add {{ decision }}"),
        ("## Status\n\n{{ decision }}", "Take out the heading “Status”"),
    ],
)
def test_a_template_that_would_not_work_is_refused_with_its_cause(cast, text, message):
    with pytest.raises(Refused, match=message):
        set_template(cast, text)


def test_an_admin_saves_a_template_and_a_stale_edit_shows_the_others(cast):
    ada, url = browser_of(cast.admin), reverse("adr_template", args=[cast.team.pk])
    assert "## Why not the others" in ada.get(url).text
    ada.post(url, {"text": "## Ours\r\n\r\n{{ decision }}", "version": 1})
    assert "## Ours" in ada.get(url).text
    with pytest.raises(Conflict) as conflict:
        set_template(cast, "{{ decision }}")
    assert conflict.value.theirs == "## Ours\n\n{{ decision }}"


def test_what_was_typed_after_an_answer_reads_on_in_the_why_not(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 4}, must_haves=["It is ours"])
    cast.answer(decision, 2, "fail", cast.admin, "etcd is rented")
    state(cast, decision, decision.criteria.first(), "yes", "no: it cannot replay")
    said = part(decision, "why_not")
    assert "“It is ours”: etcd is rented. Fit: no, it cannot replay." in said


def test_the_models_options_do_not_crowd_out_the_teams_own(cast):
    decision = cast.decision({"Kafka": 9, **dict.fromkeys("ABCDEF", 8), "SQS": 5})
    decision.nodes.filter(name__in=list("ABCDEF")).update(origin="model")
    assert part(decision, "comparison").startswith("| Compared on | Kafka | SQS | A |")
    assert part(decision, "why_not").startswith("- **SQS.**")


def test_a_fact_keeps_its_author_in_the_table_and_as_a_reason(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 4, "Kinesis": 3})
    criterion = decision.criteria.first()
    state(cast, decision, criterion, "yes", "partly")
    about = {"actor": cast.member, "decision_id": decision.pk, "criterion_id": criterion.pk}
    facts.set_fact(number=3, text="no: it cannot replay", author=cast.admin, **about)
    assert "it cannot replay. *(Ada)*" in part(decision, "why_not")
    table = part(decision, "comparison")
    assert "it cannot replay *(Ada)* |" in table
    assert table.endswith("The facts are from Max, unless a cell names someone else.")
