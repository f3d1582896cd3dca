import json
import random
from dataclasses import replace

import jsonschema
import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile

from decisions.domain.graph import (
    Brief,
    Check,
    CheckResult,
    Criterion,
    EdgeKind,
    Graph,
    MustHave,
    Node,
    NodeKind,
    Origin,
    ParentLink,
    Score,
)
from decisions.domain.option_details import Evidence
from decisions.domain.search_settings import Algorithm, ScoringMethod, SearchMethod, SearchSettings
from decisions.exchange.trees import extension, reader, writer
from decisions.models import Decision
from decisions.options import nodes as options
from decisions.options import scores as evidence
from tests.support.approvals import propose, voted
from tests.support.cast import browser_of, room
from tests.support.fields import filled, scrambled
from tests.support.search_runs import search


@pytest.fixture
def example(reference):
    return json.loads((reference / "tot-schema/example-as-published.json").read_text())


@pytest.fixture
def explored(cast, model):
    """A little of everything that the schema cannot hold."""
    decision = cast.decision({"no: yes\u2028#1": 7}, must_haves=["EU only"], current="Cron")
    model.verdicts = {"Kafka": "fail"}
    search(
        decision,
        depth=2,
        algorithm=Algorithm.DEPTH_FIRST,
        scoring=ScoringMethod.HYBRID,
        stop_at=100,
    )
    search(decision, method=SearchMethod.GRAPH, repeats=2)
    options.park(actor=cast.member, decision_id=decision.pk, number=4, reason="Too dear")
    cast.score(decision, 3, "6.5", by=cast.member, reason="We ran it")
    return decision


def export(cast, decision, file_format="json"):
    return browser_of(cast.admin).get(f"{decision.get_absolute_url()}tree.{file_format}").content


def upload(cast, content, name="tree.json"):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = SimpleUploadedFile(name, content)
    return browser_of(cast.member).post(f"/teams/{cast.team.pk}/import/", {"file": file})


def totals(decision):
    return {each.node.name: each.total for each in room(decision).ranking.ranked_options}


def test_exports_fit_the_published_schema(cast, explored, reference):
    schema = yaml.safe_load((reference / "tot-schema/tree-of-thought.yaml").read_text())
    for decision in (explored, cast.decision()):
        written = json.loads(export(cast, decision))
        jsonschema.validate(written, schema)
        assert written == yaml.safe_load(export(cast, decision, "yaml"))
        assert written.keys() - schema["properties"].keys() == {"x-branchwise"}


@pytest.mark.parametrize("file_format", ["json", "yaml"])
def test_a_round_trip_loses_nothing(cast, explored, file_format):
    upload(cast, export(cast, explored, file_format), f"tree.{file_format}")
    copy = Decision.objects.latest("id")
    assert copy != explored
    ours, theirs = (json.loads(export(cast, each)) | {"tot_id": ""} for each in (explored, copy))
    assert theirs == ours
    assert totals(copy) == totals(explored)


def test_an_edit_to_the_schemas_part_of_an_export_counts(cast):
    written = json.loads(export(cast, cast.decision({"A": 5}, must_haves=["EU only"])))
    nodes(written)[1]["content"]["alternative"] = "Renamed"
    scores(written).update(dict.fromkeys(scores(written), 9))
    upload(cast, written)
    copy = Decision.objects.latest("id")
    assert (totals(copy), copy.must_haves.get().statement) == ({"Renamed": 90}, "EU only")


def test_a_must_have_that_is_deleted_from_an_export_stays_out(cast, model):
    decision = cast.decision(must_haves=["EU only", "Open source"])
    search(decision)
    written = json.loads(export(cast, decision))
    written["task"]["context"]["requirements"].remove("EU only")
    upload(cast, written)
    assert Decision.objects.latest("id").must_haves.get().statement == "Open source"


def test_the_published_example_opens_and_its_wrong_totals_are_reported(cast, example):
    page = browser_of(cast.viewer).get(upload(cast, example).headers["HX-Redirect"]).text
    assert list(totals(Decision.objects.get()).values()) == [83, 74, None]
    assert "a total of 72, but its scores and weights come to 74." in page
    assert "a total of 81, but its scores and weights come to 83." in page


def nodes(document):
    return document["thought_tree"]["nodes"]


def scores(document):
    return nodes(document)[1]["evaluation"]["dimension_scores"]


@pytest.mark.parametrize(
    ("spoil", "place"),
    [
        (lambda d: d["thought_tree"]["edges"][0].update(to_node="s9"), "edges[0]"),
        (lambda d: nodes(d)[2].update(node_id="s1"), "nodes[2]"),
        (lambda d: nodes(d)[1].update(parent_id="s9"), "nodes[1]"),
        (lambda d: nodes(d)[1].update(parent_id="s1"), "nodes"),
        (lambda d: scores(d).update(performance=99), "performance"),
        (lambda d: scores(d).update(speed=5), "speed"),
        (lambda d: d["evaluation_criteria"]["dimensions"][0].update(weight=-1), "weight"),
        (lambda d: d["search_strategy"].update(algorithm="magic"), "algorithm"),
        (lambda d: d.pop("thought_tree"), "thought_tree"),
        (lambda d: d.update({"x-branchwise": {"format": 2}}), "newer Branchwise"),
    ],
)
def test_a_flaw_is_named_by_its_place_and_nothing_is_imported(cast, example, spoil, place):
    spoil(example)
    reply = upload(cast, example)
    assert place in reply.text and "Nothing was imported" in reply.text
    assert not Decision.objects.exists()


def test_weights_that_do_not_add_up_are_shared_out_and_reported(example):
    example["evaluation_criteria"]["dimensions"][0]["weight"] = 0.8
    assert "add up to 1.5" in reader.read(example).report[0]


def test_a_decisions_complexity_travels_with_it(cast):
    written = json.loads(export(cast, cast.decision({"A": 5}, complexity="critical")))
    upload(cast, written)
    assert Decision.objects.latest("id").complexity == "critical"
    del written["task"]["complexity"]
    upload(cast, written)
    assert Decision.objects.latest("id").complexity == "moderate"


def test_the_briefs_context_is_in_the_schemas_part(cast):
    decision = cast.decision({"A": 5}, context="Two of us.\n\nNo: budget", current="Cron")
    written = json.loads(export(cast, decision))
    del written["x-branchwise"]
    brief = reader.read(written).graph.brief
    assert (brief.context, brief.current) == (decision.context, "Cron")


def test_a_context_that_does_not_fit_the_briefs_fields_is_kept_as_text(example):
    example["root_state"]["context"] = {"background": "A shop", "in_use_today": ["REST"]}
    brief = reader.read(example).graph.brief
    assert (brief.context, brief.current) == ("A shop\n\nin_use_today:\n- REST", "")


def test_an_export_gives_the_reasons_for_the_scores_and_the_choice(cast):
    decision = voted(cast, (1, 1), {"A": 8, "B": 5})
    cast.score(decision, 1, 9, by=cast.member, reason="We ran it")
    propose(cast, decision, rationale="We know it.")
    written = json.loads(export(cast, decision))
    assert ": We ran it" in nodes(written)[1]["evaluation"]["evaluation_notes"]
    assert written["synthesis"]["rationale"].endswith("\n\nWe know it.")
    assert written["synthesis"]["trade_offs"][-1] == "Less speed."


def full_graph():
    """Every field is set, one that is added later included."""
    on = (ParentLink(0, EdgeKind.EXPLORES),)
    said = {"origin": Origin.PERSON, "assessor_id": None}
    answers = (
        filled(Check, result=CheckResult.FAIL, is_ruling=False, **said),
        filled(Check, result=CheckResult.PASS, is_ruling=False, **said | {"assessor": "Other"}),
        # A ruling lasts only while people disagree, and lapses with an edit.
        filled(Check, result=CheckResult.PASS, is_stale=False, **said),
    )
    option = filled(
        Node,
        kind=NodeKind.OPTION,
        links=on,
        version=2,
        scores=(filled(Score, **said),),
        checks=answers,
        evidence=(filled(Evidence, url="https://example.com/a?b=c"),),
    )
    return filled(
        Graph,
        brief=filled(Brief, decision_type="data_model"),
        criteria=(filled(Criterion, id=7, name="First"), filled(Criterion)),
        must_haves=(MustHave(7, "First"), filled(MustHave)),
        nodes=(Node(0, "Some text", NodeKind.QUESTION), option),
        hides_scores=False,
    )


def scrambled_graph(seed):
    """What makes it hang together stays as it is."""
    keep = {"id", "criterion_id", "must_have_id", "assessor_id", "number", "node", "other"}
    keep |= {"kind", "links", "question", "decision_type", "url", "hides_scores", "checks"}
    graph = scrambled(full := full_graph(), random.Random(seed), keep=keep)
    return replace(graph, nodes=(full.nodes[0], *graph.nodes[1:]))


@pytest.mark.parametrize("seed", [None, *range(8)])
def test_every_field_of_a_graph_comes_back_from_its_file(cast, seed):
    graph = full_graph() if seed is None else scrambled_graph(seed)
    file_format = "yaml" if seed and seed % 2 else "json"
    upload(cast, writer.file(graph, SearchSettings(), file_format, number=1, choice=None), "tree")
    copy = room(Decision.objects.get()).graph
    assert extension.from_graph(copy, SearchSettings()) == extension.from_graph(
        graph, SearchSettings()
    )
    assert [each.at for each in copy.annotations] == [each.at for each in graph.annotations]


@pytest.fixture
def evidenced(cast):
    decision = cast.decision({"A": 5})
    about = {"decision_id": decision.pk, "number": 1, "criterion": decision.criteria.last().pk}
    evidence.add_evidence(actor=cast.admin, text="It took 4 ms.", is_verified=True, **about)
    return json.loads(export(cast, decision))


def panel_of_the_copy(cast):
    return browser_of(cast.admin).get(f"{Decision.objects.latest('id').get_absolute_url()}tree/1/")


def test_evidence_comes_back_in_its_cell_and_is_not_shown_as_verified_here(cast, evidenced):
    upload(cast, evidenced)
    cells = room(Decision.objects.latest("id")).ranking.by_number[1].cells
    assert [each.text for each in cells[-1].evidence] == ["It took 4 ms."]
    page = panel_of_the_copy(cast).text
    assert "From Ada, in an imported file" in page and "Verified quotation" not in page


def as_first_released(written):
    del written["x-branchwise"]["places_evidence"]
    written["x-branchwise"]["graph"]["nodes"][1]["evidence"][0].update(id=1, criterion_id=1)


def without_its_dimension(written):
    del scores(written)[written["evaluation_criteria"]["dimensions"].pop()["name"]]


@pytest.mark.parametrize("change", [as_first_released, without_its_dimension])
def test_evidence_that_has_no_cell_is_kept_and_reported(cast, evidenced, change):
    change(evidenced)
    page = browser_of(cast.admin).get(upload(cast, evidenced).headers["HX-Redirect"]).text
    assert "some evidence on “A”" in page
    assert "It took 4 ms." in panel_of_the_copy(cast).text
    assert not room(Decision.objects.latest("id")).graph.nodes[1].evidence


def test_evidence_whose_link_would_run_a_script_is_refused(cast, evidenced):
    evidenced["x-branchwise"]["graph"]["nodes"][1]["evidence"][0]["url"] = "javascript:alert(1)"
    assert "link is not http" in upload(cast, evidenced).text
