from tests.support.heuristic_files import only, verdict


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
