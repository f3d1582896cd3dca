import io
import re
import zipfile
from dataclasses import replace

import pytest

from branchwise.common.errors import Conflict, Refused
from decisions.approval import adr, drafts
from decisions.domain import gate_facts
from decisions.domain.adr import layouts
from decisions.domain.checklist import Checklist
from decisions.domain.snapshot import SectionKind
from decisions.domain.triggers import Category
from decisions.log import triggers
from decisions.options import criteria, nodes, sections
from decisions.search.params import NodeAction
from tests.support.approvals import propose, voted
from tests.support.cast import browser_of, room
from tests.support.records import LATENCY, accepted, read
from tests.support.search_runs import ask


def text_of(decision, layout=layouts.AdrLayout.FULL, **options):
    return layouts.write(adr.for_decision(room(decision), **options), layout)


def headings(text):
    return re.findall(r"^## (.*)", text, re.MULTILINE)


def write(cast, decision, part, text, version=1):
    ids = {"actor": cast.member, "decision_id": decision.pk, "option": 1}
    drafts.write(part=part, text=text, version=version, **ids)


def open_items(snapshot):
    return {each.key for each in Checklist(snapshot).items if each.is_open}


@pytest.fixture
def sound(cast):
    decision = voted(cast, context="We are five.", requirements="Replay")
    for number, value in ((1, 8), (2, 7), (3, 5)):
        cast.score(decision, number, value, reason="We measured it.")
    for metric in ("p95 latency", "Consumer lag", "Failover time"):
        terms = replace(LATENCY, metric=metric)
        triggers.plan(actor=cast.admin, decision_id=decision.pk, terms=terms)
    return decision


def test_the_full_form_begins_with_the_default_and_an_empty_section_is_left_out(cast, sound):
    write(cast, sound, SectionKind.IMPLEMENTATION, "1. Start small\n2. Measure")
    accepted(cast, sound)
    first = [
        *("Status", "Context", "Requirements", "Decision", "Why", "Why not the others"),
        *("Comparison", "Who signed", "When to revisit", "Implementation notes"),
        "Where this comes from",
    ]
    assert headings(text_of(sound, layouts.DEFAULT)) == [*first, "Tree"]
    assert headings(text_of(sound)) == [
        *first,
        *("Weights", "Scores", "Sensitivity", "Considered options"),
        *("Vote", "Approval", "Checklist", "Tree"),
    ]


@pytest.mark.parametrize("layout", layouts.AdrLayout)
def test_a_long_context_is_given_whole_and_once(cast, layout):
    decision = voted(cast, context="It began. " + "We grow. " * 300 + "The end.")
    text = text_of(decision, layout)
    assert "We grow. " * 300 + "The end." in text and text.count("It began.") == 1


@pytest.mark.parametrize("layout", layouts.AdrLayout)
def test_each_form_reads_back_as_the_same_record(cast, sound, layout):
    record = accepted(cast, sound)
    (entry,) = read({"0001-use-kafka.md": text_of(sound, layout)}).entries
    assert (entry.number, entry.title, entry.status) == (1, "Use Kafka", "accepted")
    assert (entry.date, entry.deciders, entry.warnings) == (record.recorded_on, ("Ada",), ())


def test_nygard_and_madr_have_their_own_sections(cast, sound):
    assert headings(text_of(sound, layouts.AdrLayout.NYGARD)) == [
        *("Status", "Context", "Decision", "Consequences")
    ]
    assert headings(text_of(sound, layouts.AdrLayout.MADR)) == [
        *("Context and Problem Statement", "Decision Drivers", "Considered Options"),
        *("Decision Outcome", "Pros and Cons of the Options", "More Information"),
    ]


def test_a_name_cannot_leave_its_label_in_mermaid(cast):
    decision = voted(cast, scores={'a"]-->x["<b>#35;`': 8, "B": 7})
    drawing = text_of(decision).partition("```mermaid\n")[2]
    assert 'n1["a#34;#93;--#62;x#91;#34;#60;b#62;#35;35#59;#96; (80)"]:::chosen' in drawing


def test_the_zip_holds_what_its_files_point_to(cast, sound):
    accepted(cast, sound)
    content = browser_of(cast.viewer).get(f"/decisions/{sound.pk}/adr.zip").content
    archive = zipfile.ZipFile(io.BytesIO(content))
    assert b"(assets/0001/detail.md)" in archive.read("0001-use-kafka.md")
    assert b"## Scores" in archive.read("assets/0001/detail.md")
    assert b"Kafka" in archive.read("assets/0001/tree.svg")


def test_prose_cannot_open_a_section_of_the_adr_or_swallow_the_next(cast, sound):
    written = "## Status\n\n- **Easy** <script>x</script>\n\n```\nopen"
    write(cast, sound, SectionKind.CONSEQUENCES, written)
    text = text_of(sound)
    assert headings(text).count("Status") == 1 and "```\nopen\n```\n\n## " in text
    assert "### Status\n\n- **Easy** \\<script>x\\</script>\n" in text


def test_prose_speaks_for_one_option_conflicts_show_and_a_proposal_freezes_it(cast, sound):
    write(cast, sound, SectionKind.DECISION, "It replays.")
    assert "It replays." not in text_of(sound, option=2)
    with pytest.raises(Conflict) as conflict:
        write(cast, sound, SectionKind.DECISION, "It is cheap.")
    assert conflict.value.theirs == "It replays."
    assert propose(cast, sound).snapshot.passage(SectionKind.DECISION) == "It replays."
    with pytest.raises(Refused, match="A proposal is waiting"):
        write(cast, sound, SectionKind.DECISION, "It is cheap.", version=2)


def test_a_sound_decision_meets_the_whole_checklist(cast, sound):
    snapshot = propose(cast, sound, rationale="It replays.").snapshot
    assert open_items(snapshot) == set()
    assert len(Checklist(snapshot).items) == 13


def test_each_red_flag_is_raised_by_its_fault(cast, sound):
    assert "one-option" in open_items(adr.for_decision(room(cast.decision({"A": 8}))).snapshot)
    sound.nodes.filter(number__in=(2, 3)).update(family="AWS")
    cast.score(sound, 3, 4)
    criteria.retire_criterion(
        actor=cast.admin,
        decision_id=sound.pk,
        criterion_id=sound.criteria.first().pk,
        is_retired=True,
    )
    vague = replace(LATENCY, metric="Performance becomes a problem")
    triggers.plan(actor=cast.admin, decision_id=sound.pk, terms=vague)
    flags = Checklist(propose(cast, sound).snapshot).red_flags
    assert [each.is_open for each in flags] == [False, True, True, True, True, True]


def test_the_decider_waives_an_item_and_gates_approvers_and_the_adr_hear_of_it(cast):
    decision = voted(cast)
    before = gate_facts.derived(adr.for_decision(room(decision)).snapshot)
    for item in ("triggers", "unreasoned"):
        waiver = {"decision_id": decision.pk, "item": item, "reason": "It lasts a week."}
        with pytest.raises(Refused, match="Ada is the decider"):
            sections.waive(actor=cast.member, **waiver)
        sections.waive(actor=cast.admin, **waiver)
    after = gate_facts.derived(propose(cast, decision).snapshot)
    assert (after["adr_completeness"] - before["adr_completeness"]) * 7 == 1
    assert before["red_flags"] - after["red_flags"] == 1
    assert "Ada waived “Three measurable revisit triggers”: It lasts a week." in text_of(decision)
    gates = browser_of(cast.stakeholder).get(f"/decisions/{decision.pk}/decide/?step=propose").text
    assert "Ada: It lasts a week." in gates


def test_an_expedited_decision_is_smaller_says_so_and_comes_back(cast):
    decision = cast.decision(haste="The release is tomorrow.")
    assert len(room(decision).graph.criteria) == 3
    assert "was expedited, and explored less than usual: The release" in text_of(decision)
    assert "Look again at this expedited decision" in text_of(decision)


def test_the_rank_and_the_threshold_do_not_read_as_one_number(sound):
    assert "ranks 1 of 3. A total is acceptable from 65." in text_of(sound)


def test_a_finalist_comes_with_its_sources_its_critiques_and_its_verification(cast, model):
    decision, both = cast.decision({"Kafka": 8, "SQS": 7}), "Kafka with SQS"
    ids = {"actor": cast.member, "decision_id": decision.pk}
    model.scores, model.verdicts = {both: 5, f"{both}+": 9}, {f"{both}+": "fail"}
    ask(cast.member, decision, NodeAction.COMBINE, 1, 2)
    assert "It combines “Kafka” and “SQS”." in text_of(decision)
    nodes.critique(number=3, name="Two bills", description="", **ids)
    ask(cast.member, decision, NodeAction.REFINE, 3)
    ask(cast.member, decision, NodeAction.VERIFY, 5)
    nodes.critique(number=1, name="Heavy", description="It needs three nodes.", **ids)
    withdrawn = nodes.critique(number=1, name="Old", description="It needs ZooKeeper.", **ids)
    nodes.park(number=withdrawn.number, reason="No longer true", **ids)
    written = text_of(decision).partition("## Tree")[0]
    assert f"It refines “{both}”, in answer to “Two bills”." in written
    assert "- Heavy. It needs three nodes." in written
    assert "It failed a model’s check against the brief: A scripted finding" in written
    assert written.partition("## Considered options")[2].count("A scripted finding") == 1
    assert "ZooKeeper" not in written


def test_triggers_of_one_category_bring_a_hint_of_the_others(cast, sound):
    member, url = browser_of(cast.member), f"{sound.get_absolute_url()}document/"
    assert "another reason: scale, operations, team, business." in member.get(url).text
    terms = replace(LATENCY, category=Category.SCALE, metric="Orders")
    triggers.plan(actor=cast.admin, decision_id=sound.pk, terms=terms)
    assert "another reason" not in member.get(url).text
