import json
from dataclasses import replace
from decimal import Decimal
from textwrap import dedent, indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formats.documents import BadDocument
from heuristics import library, soundness, verdicts
from heuristics.definition import Limit, Outcome, Rule
from heuristics.files import facts, reading, writing
from heuristics.values import Kind

GATE = "gate:\n  weights: {impact: 1}\n"
NATIVE = """\
format: branchwise-heuristic/1
heuristic:
  id: size
  name: Size
  facts:
    - {key: teams, label: Teams, kind: number}
  vetoes:
    - when: teams > 4
      then: VETO
"""


def blocks(text, name="gate.yaml"):
    return reading.read(dedent(text).encode(), name=name)


def only(text, name="gate.yaml"):
    (block,) = blocks(text, name)
    assert block.definition, block.problem
    return block.definition


def tree(text):
    return only("decision_tree: |\n" + indent(dedent(text), "  "))


def verdict(definition, **known):
    written = facts.read({key: str(value) for key, value in known.items()})
    return verdicts.evaluate(definition, facts.for_heuristic(definition, written))


def outcome(definition, **known):
    return verdict(definition, **known).outcome


class TestNative:
    @pytest.mark.parametrize("name", library.ORDER)
    def test_a_shipped_heuristic_is_read_and_written_unchanged(self, name):
        shipped = library.shipped()[name]
        for content in ((library.FOLDER / f"{name}.yaml").read_bytes(), writing.write(shipped)):
            (block,) = reading.read(content, name="gate.yaml")
            assert (block.definition, block.warnings) == (shipped, ())

    awkward = ["null", "no", "3.10", "a #12", "\n---\n", "\n```yaml\n", "\r\n", "\x85", " ", "\t"]
    pieces = st.sampled_from(awkward) | st.text(st.characters(codec="utf-8", min_codepoint=1))

    @settings(deadline=None)
    @given(text=st.lists(pieces, max_size=4).map("".join))
    def test_any_text_comes_back(self, text):
        rule = Rule("teams > 4", "VETO", text, conditions=(text,), is_waivable=False)
        definition = replace(only(NATIVE), notes=text, vetoes=(rule,))
        assert reading.read(writing.write(definition), name="pasted")[0].definition == definition

    @pytest.mark.parametrize(
        ("old", "new", "problem"),
        [
            ("then:", "than:", "line 9: “than” is no key of this format. Is it then?"),
            ("kind: number", "kind: amount", "line 6: facts, item 1, kind: it must be 'share'"),
            ("kind: number", "weight: 1e-999999999", "line 6: facts, item 1, weight: it has too"),
            ("teams > 4", "team > 4", "line 8: vetoes, item 1, when: at character 1, no fact"),
            ("  name: Size\n", "", "line 2: name: it is missing"),
            ("Size", "Size\n  fallback: {when: (}", "line 5: fallback, when: the fallback has no"),
            ("/1", "/2", "line 1: format: branchwise-heuristic/2 is newer"),
            ("format: branchwise-heuristic/1\n", "", "line 1: format: it must be"),
        ],
    )
    def test_a_mistake_is_reported_at_its_place(self, old, new, problem):
        (block,) = blocks(NATIVE.replace(old, new))
        assert block.problem.startswith(problem)


class TestFiles:
    def test_every_markdown_block_is_accounted_for(self):
        found = blocks(
            """\
            ---
            id: front
            veto_conditions: [late]
            ---
            ```yaml
            broken:
              - "a", "b"
            ```
            - In a list:

              ~~~yml
              listed: {weights: {impact: 1}}
              ~~~
            <details>
            ```YAML
            colour: blue
            ```
            ```python
            weights: dict = {}
            ```

            unfenced:
              veto_conditions: [late]

            The end.
            """,
            "gates.md",
        )
        assert [(b.line, b.title, bool(b.definition), b.is_skipped) for b in found] == [
            (2, "front", True, False),
            (6, "broken", False, False),
            (12, "listed", True, False),
            (16, "colour", False, True),
            (22, "unfenced", True, False),
        ]
        assert found[1].problem.startswith("line 7: ")

    def test_a_bad_document_or_heuristic_stops_no_other(self):
        found = blocks(f"a: b: c\n---\nbad:\n  weights: {{impact: lots}}\n{GATE}")
        assert [each.problem[:7] for each in found] == ["line 1:", "line 4:", ""]
        assert found[2].definition.id == "gate"

    def test_ids_are_made_unique(self):
        listed = "".join(f"- {{id: {each}, weights: {{x: 1}}}}\n" for each in ("a", "a", "a-2"))
        assert [each.definition.id for each in blocks(listed)] == ["a", "a-3", "a-2"]

    @pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
    def test_windows_files_are_read(self, encoding):
        text = f"{GATE}  name: Revisão de segurança\n".replace("\n", "\r\n")
        (block,) = reading.read(text.encode(encoding), name="gate.yaml")
        assert block.definition.name == "Revisão de segurança"

    def test_no_break_spaces_may_stand_for_spaces(self):
        assert only(GATE.replace("  ", "\xa0\xa0").replace(": ", ":\xa0") + "  id: g").id == "g"

    def test_json_may_have_tabs_and_escapes(self):
        text = json.dumps({"name": "Go 🚦", "weights": {"impact": 0.5}}, indent="\t")
        assert only(text, "gate.json").name == "Go 🚦"

    def test_an_anchor_can_be_merged(self):
        found = blocks("a: &a {weights: {x: 1}}\nb: {<<: *a, thresholds: {x: 0.5}}")
        assert found[1].definition.fact["x"].weight == 1

    @pytest.mark.parametrize(
        ("content", "cause"),
        [(b" \n", "empty"), (b"PK\3\4\0\0", "not text"), (b"Words.", "no YAML")],
    )
    def test_a_file_with_no_block_is_refused(self, content, cause):
        with pytest.raises(BadDocument, match=cause):
            reading.read(content, name="gate.md")

    def test_a_huge_file_is_refused(self):
        with pytest.raises(BadDocument, match="over 2 MB"):
            reading.read(b"#" * (reading.LARGEST + 1), name="gate.yaml")

    @pytest.mark.parametrize(
        ("text", "cause"),
        [
            ("[" * 5000, "nested too deeply"),
            ("a: &a [*a]", "nested too deeply"),
            (
                "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)),
                "aliases repeat too much",
            ),
            ("a: !!python/name:os.getcwd ''", "as a tag"),
            (GATE + GATE, "line 3: the key “gate” is given twice"),
            ("veto_conditions:\n- Bug #12 is open", "start of a comment"),
        ],
        ids=range(6),
    )
    def test_dangerous_yaml_is_a_bad_block(self, text, cause):
        assert cause in blocks(text)[0].problem

    keys = st.from_regex(
        "weights?|thresholds?|criteria|veto_conditions|decision_tree|keywords|failure_modes|id|"
        "name|condition|check|action|type|else|fallback|termination|pass|x",
        fullmatch=True,
    )
    words = st.from_regex(
        r"x|-?1|true|false|> 5|== a|x < 'a'|x == y|VETO:|→|IF x| THEN |\nELSE|\n  IF |GO |"
        r"blocking|2x per day|\(| AND ",
        fullmatch=True,
    )
    leaves = st.none() | st.lists(words, max_size=4).map("".join)

    @settings(deadline=None, max_examples=150)
    @given(
        st.recursive(
            leaves,
            lambda inner, keys=keys: (
                st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4)
            ),
        )
    )
    def test_whatever_is_read_is_sound(self, data):
        for block in blocks(json.dumps({"gate": data})):
            if block.definition:
                assert not list(soundness.problems(block.definition))
                assert verdicts.evaluate(block.definition, {}).reasons


class TestThresholds:
    @pytest.mark.parametrize(
        ("written", "limit", "threshold", "kind"),
        [
            ("x: 0,7", Limit.FLOOR, "0,7", Kind.SHARE),
            ("x: 80%", Limit.FLOOR, "80%", Kind.SHARE),
            ("x: 2x per month", Limit.FLOOR, "2x per month", Kind.RATE),
            ("x: '<= 5'", Limit.CEILING, "5", Kind.NUMBER),
            ("x: at most 5", Limit.CEILING, "5", Kind.NUMBER),
            ("max_x: 5", Limit.CEILING, "5", Kind.NUMBER),
            ("custo_máximo: 5", Limit.CEILING, "5", Kind.NUMBER),
            ("maximise: 5", Limit.FLOOR, "5", Kind.NUMBER),
            ("size: 5", Limit.CEILING, "5", Kind.NUMBER),
            ("x: true", Limit.FLOOR, "yes", Kind.FLAG),
            ("x: false", Limit.CONTEXT, "", Kind.FLAG),
            ("x: null", Limit.CONTEXT, "", Kind.NUMBER),
            ("x: it depends", Limit.CONTEXT, "", Kind.NUMBER),
        ],
    )
    def test_a_threshold_is_a_floor_unless_shown_otherwise(self, written, limit, threshold, kind):
        fact = only(f"thresholds:\n  {written}\nveto_conditions: [size >= 9]").facts[0]
        assert (fact.limit, fact.threshold, fact.kind) == (limit, threshold, kind)

    def test_a_strict_operator_fails_the_value_itself(self):
        definition = only("criteria: [{metric: uptime, threshold: 99, operator: '>'}]")
        assert [outcome(definition, uptime=each) for each in (99, 99.5)] == ["REVIEW", "APPROVE"]

    def test_a_range_has_both_ends(self):
        definition = only("thresholds: {size: {min: 2, max: 5}}")
        found = [outcome(definition, size=each) for each in (1, 2, 5, 6)]
        assert found == ["REVIEW", "APPROVE", "APPROVE", "REVIEW"]

    def test_a_criterion_may_have_veto_power(self):
        definition = only("criteria: {trust: {weight: 3, threshold: 0.7, veto_power: true}}")
        assert outcome(definition, trust=0.6) == Outcome.VETO

    @pytest.mark.parametrize("mark", ["pass: 0.6", "approve: 60", "pass_mark: 6"])
    def test_the_pass_mark_is_no_fact(self, mark):
        definition = only(f"weights: {{a: 30, b: 10}}\nthresholds: {{{mark}, review: 0.4}}")
        assert (definition.pass_mark, list(definition.fact)) == (Decimal("0.6"), ["a", "b"])
        assert outcome(definition, a=0.8, b=0) == Outcome.APPROVE


class TestVetoes:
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
    def test_an_item_keeps_its_polarity_and_strength(self, item, if_yes, if_no):
        definition = only(f"veto_conditions:\n  - {item}")
        (key,) = definition.fact
        assert outcome(definition, **{key: "yes"}) == if_yes
        assert outcome(definition, **{key: "no"}) == if_no
        assert len(verdict(definition).questions) == 1

    def test_a_command_is_asked_as_whether_it_is_broken(self):
        (fact,) = only("veto_conditions: [Never deploy on a Friday]").facts
        assert fact.question == "Is this rule broken: Never deploy on a Friday?"

    def test_prose_that_starts_alike_is_asked_apart(self):
        start = "one two three four five six seven eight"
        assert len(only(f"veto_conditions: [{start} nine, {start} ten]").facts) == 2

    def test_a_bare_word_is_text_unless_it_is_a_fact(self):
        definition = only("thresholds: {goal: 3}\nveto_conditions: [state == draft, done != goal]")
        assert list(definition.fact) == ["goal", "state", "done"]
        assert outcome(definition, state="Draft") == Outcome.VETO
        assert outcome(definition, state="final", done=3, goal=3) == Outcome.APPROVE

    def test_a_portuguese_formula_is_evaluated(self):
        definition = only("condições de veto:\n- nota < 0,5 E NÃO revisado → BLOQUEAR")
        assert outcome(definition, nota=0.4, revisado="não") == Outcome.VETO


class TestTrees:
    def test_each_clause_finds_its_place(self):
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
    def test_a_tree_may_be_written_in_several_ways(self, written):
        definition = only(f"decision_tree: {written}")
        assert [outcome(definition, nota=each) for each in (4, 5)] == ["VETO", "APPROVE"]

    def test_an_inner_branch_needs_the_outer_one(self):
        definition = tree("""\
            IF public:
              IF audited: APPROVE
              ELSE: VETO
            ELSE: REVIEW
            """)
        cases = [(1, 1), (1, 0), (0, 1)]
        found = [outcome(definition, public=a, audited=b) for a, b in cases]
        assert found == ["APPROVE", "VETO", "REVIEW"]

    def test_an_approval_in_one_chain_hides_no_veto_in_the_next(self):
        definition = tree("IF a THEN PROCEED\nELSE VETO\nIF b THEN PROCEED\nELSE VETO")
        assert [outcome(definition, a=1, b=each) for each in (0, 1)] == ["VETO", "APPROVE"]

    @pytest.mark.parametrize("result", ["DO NOT PROCEED", "pass it to legal", "think again"])
    def test_an_unclear_result_never_approves(self, result):
        assert outcome(tree(f"IF late THEN {result}"), late="yes") == Outcome.REVIEW

    def test_a_tree_that_can_approve_does_not_by_default(self):
        assert outcome(tree("IF ready THEN APPROVE"), ready="no") == Outcome.REVIEW
        assert outcome(tree("IF late THEN VETO"), late="no") == Outcome.APPROVE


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


class TestReference:
    def read(self, reference, name):
        return reading.read((reference / "heuristics" / name).read_bytes(), name=name)

    @pytest.mark.parametrize(
        ("name", "heuristics", "bad"),
        [("decision-heuristics-framework.md", 6, ["line 540"]), ("agent-quality-gate.md", 9, [])],
    )
    def test_every_block_is_imported_or_reported(self, reference, name, heuristics, bad):
        found = self.read(reference, name)
        lines = (reference / "heuristics" / name).read_text(encoding="utf-8").splitlines()
        starts = [number + 2 for number, line in enumerate(lines) if line == "```yaml"]
        assert [block.line for block in found] == starts
        assert sum(bool(block.definition) for block in found) == heuristics
        assert [block.problem.partition(":")[0] for block in found if block.problem] == bad

    def test_the_scope_block_gives_the_verdicts_of_its_examples(self, reference):
        found = self.read(reference, "decision-heuristics-framework.md")
        scope = next(block.definition for block in found if block.title == "SC_SCP_001")
        assert [
            outcome(scope, workflows_mapped=flows, agents_needed=agents, no_similar_squad="no")
            for flows, agents in [(54, 14), (25, 12), (6, 4), (3, 2)]
        ] == ["VETO", "VETO", "APPROVE", "APPROVE"]
