import pytest

from tests.support.heuristic_files import blocks, only, verdict


def test_the_rest_of_the_anatomy_is_kept():
    definition = only("""\
        any_name:
          id: G_1
          agent: Platform
          configuration: {weights: {impact: 1}}
          feedback_on_failure: [Split it]
          validation_questions: [Who pays]
          failure_modes: [{name: Haste, detection: Rework, cost: High}]
          history: Since 3.10
        """)
    assert (definition.id, definition.owner) == ("G_1", "Platform")
    assert (definition.remediation, definition.validation_questions) == (
        ("Split it",),
        ("Who pays",),
    )
    assert definition.failure_modes[0].detection == "Rework"
    assert "history: Since 3.10" in definition.notes
    assert "cost: High" in definition.notes


def test_keywords_become_routes():
    definition = only("id: who\nkeywords: {data: ['schema, index'], network: [dns]}")
    assert verdict(definition, subject="A new index").route.name == "data"
    assert verdict(definition, subject="A new logo").route.is_fallback


@pytest.mark.parametrize(
    ("text", "known_as"),
    [
        ("OPS_REL_004: {name: Release, weights: {a: 1}}", "OPS_REL_004"),
        ("{name: Pack, heuristics: {go_live: {name: Release, weights: {a: 1}}}}", "go_live"),
        ("OPS_REL_004: {id: R4, name: Release, weights: {a: 1}}", "R4"),
        ("heuristic: {name: Release, weights: {a: 1}}", "Release"),
        ("ours: [{name: Release, weights: {a: 1}}]", "Release"),
    ],
)
def test_a_heuristic_keeps_the_id_that_it_is_stored_under(text, known_as):
    assert (only(text).id, only(text).name) == (known_as, "Release")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("decision_tree: IF size > 3 THEN SPLIT ELSE MERGE", "gives only SPLIT, MERGE"),
        ("{thresholds: {size: '>= 5'}, veto_conditions: [size > 2 → WARN]}", "fails another"),
    ],
)
@pytest.mark.parametrize("known", [{}, {"size": 4}])
def test_one_that_can_never_approve_says_what_is_missing(text, cause, known):
    (block,) = blocks(text)
    found = verdict(block.definition, **known)
    assert cause in " ".join(found.reasons) and cause in block.warnings[-1]
    assert [each.text for each in found.questions] == ["When should this heuristic approve?"]


def test_a_review_that_no_answer_can_change_says_what_would_have_approved():
    definition = only("decision_tree: IF size < 3 THEN APPROVE ELSE IF urgent THEN ASK")
    assert verdict(definition, size=5).reasons == [
        "What is known leaves no way to approve. Its tree approves only when “size” is under 3."
    ]
