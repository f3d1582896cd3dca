import pytest

from heuristics.definition import Outcome
from tests.support.heuristic_files import only, outcome, verdict


@pytest.mark.parametrize(
    ("item", "if_yes", "if_no"),
    [
        ("No owner is named", "VETO", "APPROVE"),
        ("untested", "VETO", "APPROVE"),
        ("'WARNING: Sem dono definido'", "REVIEW", "APPROVE"),
        ("BLOCKER: No owner is named", "VETO", "APPROVE"),
        ("Sem dono → ALERTAR o time", "REVIEW", "APPROVE"),
        ("A → B has no test → WARN", "REVIEW", "APPROVE"),
        ("untested: WARN", "REVIEW", "APPROVE"),
        ("tested: false", "APPROVE", "VETO"),
        ("{trigger: The owner left, action: HALT - find another}", "VETO", "APPROVE"),
        ("{condition: The owner left, severity: low}", "REVIEW", "APPROVE"),
        ("{condition: The owner left, action: ALLOW}", "REVIEW", "APPROVE"),
        ("{warnings: [The owner left]}", "REVIEW", "APPROVE"),
        ("{check: It has an owner, type: blocking}", "APPROVE", "VETO"),
        ("{check: It has an owner, type: recommended}", "APPROVE", "REVIEW"),
        ("{check: It has an owner}", "APPROVE", "VETO"),
        ("{ref: V-7}", "VETO", "APPROVE"),
    ],
)
def test_an_item_keeps_its_polarity_and_strength(item, if_yes, if_no):
    definition = only(f"veto_conditions:\n  - {item}")
    (key,) = definition.fact
    assert outcome(definition, **{key: "yes"}) == if_yes
    assert outcome(definition, **{key: "no"}) == if_no
    assert len(verdict(definition).questions) == 1


def test_a_command_is_asked_as_whether_it_is_broken():
    (fact,) = only("veto_conditions: [Never deploy on a Friday]").facts
    assert fact.question == "Is this rule broken: Never deploy on a Friday?"


def test_prose_that_starts_alike_is_asked_apart():
    start = "one two three four five six seven eight"
    assert len(only(f"veto_conditions: [{start} nine, {start} ten]").facts) == 2


def test_a_bare_word_is_text_unless_it_is_a_fact():
    definition = only("thresholds: {goal: '>= 3'}\nveto_conditions: [state == draft, done != goal]")
    assert list(definition.fact) == ["goal", "state", "done"]
    assert outcome(definition, state="Draft") == Outcome.VETO
    assert outcome(definition, state="final", done=3, goal=3) == Outcome.APPROVE


def test_a_portuguese_formula_is_evaluated():
    definition = only("condições de veto:\n- nota < 0,5 E NÃO revisado → BLOQUEAR")
    assert outcome(definition, nota=0.4, revisado="não") == Outcome.VETO
