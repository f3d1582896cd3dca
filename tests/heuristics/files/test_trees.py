from textwrap import dedent, indent

import pytest

from heuristics.definition import Outcome
from tests.support.heuristic_files import only, outcome


def tree(text):
    return only("decision_tree: |\n" + indent(dedent(text), "  "))


def test_each_clause_finds_its_place():
    definition = tree("""\
        PRIMARY:
          IF (risk > 0.8
              AND NOT insured)
            THEN → STOP: too risky
                 → ACTION: Insure it
        SECONDARY:
          ELSE IF risk > 0.5 THEN APPROVE with conditions: a weekly report
          ELSE IF chores > 3 → AUTOMATE
          ELSE IF chores > 1 → DELEGATE
        TERMINATION: withdrawn → REJECT
        FALLBACK: ask around
        CONSTRAINT: Keep a log
        """)
    assert (definition.termination.when, definition.termination.then) == ("withdrawn", "VETO")
    assert [(rule.then, rule.action, rule.conditions) for rule in definition.branches] == [
        ("VETO", "Insure it", ()),
        ("APPROVE", "", ("a weekly report", "Keep a log")),
        ("AUTOMATE", "", ("Keep a log",)),
        ("DELEGATE", "", ()),
    ]
    assert [label.outcome for label in definition.labels] == ["APPROVE", "REVIEW"]
    assert definition.fallback.then == Outcome.REVIEW


@pytest.mark.parametrize(
    "written",
    [
        "|\n  SE nota < 5 ENTÃO REJEITAR\n  SENÃO APROVAR",
        "IF nota < 5 THEN VETO ELSE APPROVE",
        "\n- IF nota < 5 THEN block\n- ELSE proceed",
        "\n- {if: nota < 5, then: VETO}\n- {else: APPROVE}",
        "\n  first: {condition: nota < 5, action: HALT}\n  default: APPROVE",
    ],
)
def test_a_tree_may_be_written_in_several_ways(written):
    definition = only(f"decision_tree: {written}")
    assert [outcome(definition, nota=each) for each in (4, 5)] == ["VETO", "APPROVE"]


def test_an_inner_branch_needs_the_outer_one():
    definition = tree("""\
        IF public:
          IF audited: APPROVE
          ELSE: VETO
        ELSE: REVIEW
        """)
    cases = [(1, 1), (1, 0), (0, 1)]
    found = [outcome(definition, public=a, audited=b) for a, b in cases]
    assert found == ["APPROVE", "VETO", "REVIEW"]


def test_an_approval_in_one_chain_hides_no_veto_in_the_next():
    definition = tree("IF a THEN PROCEED\nELSE VETO\nIF b THEN PROCEED\nELSE VETO")
    assert [outcome(definition, a=1, b=each) for each in (0, 1)] == ["VETO", "APPROVE"]


@pytest.mark.parametrize("result", ["DO NOT PROCEED", "pass it to legal", "think again"])
def test_an_unclear_result_never_approves(result):
    assert outcome(tree(f"IF late THEN {result}"), late="yes") == Outcome.REVIEW


def test_a_tree_that_can_approve_does_not_by_default():
    assert outcome(tree("IF ready THEN APPROVE"), ready="no") == Outcome.REVIEW
    assert outcome(tree("IF late THEN VETO"), late="no") == Outcome.APPROVE
