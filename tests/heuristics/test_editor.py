from dataclasses import replace
from decimal import Decimal
from importlib import import_module

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile

from branchwise.accounts.models import Role
from heuristics import actions, presenters, validation
from heuristics.definition import Definition, Fact, Limit, Rule
from heuristics.editor import views
from heuristics.editor.draft import DraftFields
from heuristics.editor.form import Editor
from heuristics.files import native, reader
from heuristics.models import Draft, Heuristic
from tests.support.approvals import proposed, sign, voted
from tests.support.cast import browser_of
from tests.support.heuristic_files import only, outcome

SCOPE = actions.shipped()["scope"]


@pytest.fixture
def sheet():
    return DraftFields.from_definition(SCOPE)


def mistakes(sheet):
    return {n: e[0] for form in Editor(sheet).forms() for n, e in form.errors.items()}


@pytest.mark.parametrize("definition", actions.shipped().values(), ids=actions.shipped())
def test_opening_a_heuristic_in_the_editor_changes_nothing(definition):
    assert Editor(DraftFields.from_definition(definition)).definition == definition


def test_nor_does_opening_one_that_was_imported(reference):
    for path in (reference / "heuristics").glob("*.md"):
        for block in reader.read(path.read_bytes(), name=path.name):
            if block.definition and (
                flaws := list(validation.dead_rule_problems(block.definition))
            ):
                assert (
                    flaws[0].cause[1:]
                    in mistakes(DraftFields.from_definition(block.definition))["when"]
                )
            elif block.definition:
                edited = Editor(DraftFields.from_definition(block.definition)).definition
                assert presenters.changes_between(block.definition, edited) == [], block.title


def test_a_sentence_becomes_a_condition_and_follows_a_renamed_fact(sheet):
    views.press(sheet, "add vetoes")
    rule, (_, parts, precedent) = sheet.rows("vetoes")[-1], sheet.rows("facts")
    views.press(sheet, f"add {rule}-clauses")
    first, second = sheet.rows(f"{rule}-clauses")
    sheet.put(first, {"fact": parts, "operator": ">", "value": "workflows affected"})
    sheet.put(second, {"fact": precedent, "operator": "==", "value": "no"})
    sheet.put(rule, {"joiner": "OR"})
    sheet.put(parts, {"key": "parts"})
    vetoes = Editor(sheet).definition.vetoes
    assert vetoes[-1].when == "parts > workflows_mapped OR domain_precedent == no"
    assert vetoes[1].when == "parts >= 8"


@pytest.mark.parametrize(
    ("when", "cause"),
    [
        ("agents_needed >", "At character 16, it ends where it needs a fact or a value."),
        ("NOT agent_needed", "At character 5, no fact is named agent_needed. Is it agents_needed?"),
    ],
)
def test_a_mistake_in_a_condition_is_shown_at_its_place(sheet, when, cause):
    rule = sheet.rows("vetoes")[0]
    views.press(sheet, f"reword vetoes {rule}")
    sheet.put(rule, {"when": when})
    assert mistakes(sheet) == {"when": cause}


def test_removing_a_fact_or_a_label_marks_the_rules_that_used_it(sheet):
    views.press(sheet, f"remove facts {sheet.rows('facts')[1]}")
    views.press(sheet, f"remove labels {sheet.rows('labels')[0]}")
    assert mistakes(sheet) == {"fact": "Choose a fact.", "then": "Choose an outcome."}


def test_a_double_click_adds_one_termination(sheet):
    for _ in range(2):
        views.press(sheet, "add termination")
    assert len(sheet.rows("termination")) == 1


def draft_of(cast, key="readiness", **own):
    actions.stock(cast.team.pk)
    heuristic = Heuristic.objects.get(key=key)
    draft = actions.revise(actor=cast.admin, team_id=cast.team.pk, heuristic_id=heuristic.pk)
    browser_of(cast.admin).post(draft.get_absolute_url(), draft.fields | own)
    return draft.get_absolute_url()


@pytest.mark.parametrize("weight", ["2000000", "1e999", "1e-999", "NaN"])
def test_an_absurd_weight_is_marked_and_the_draft_still_opens(cast, weight):
    url = draft_of(cast, pass_mark="1e-999")
    draft = Draft.objects.get()
    fields = draft.fields | {f"{draft.fields['facts'][0]}-weight": weight}
    assert ("Criteria", 2) in browser_of(cast.admin).post(url, fields).context["page"].steps


def test_before_publishing_it_shows_which_past_and_open_decisions_would_change(cast):
    sign(cast.stakeholder, proposed(cast, question="Past one"))
    voted(cast, question="Open one")
    voted(cast, votes=(2, 2), question="Vetoed anyway")
    page = browser_of(cast.admin).get(draft_of(cast, pass_mark="99%") + "effect/").text
    assert "2 of 3 decisions" in page and "Past one" in page and "Open one" in page


def test_publishing_makes_a_version_with_a_diff_and_a_way_back(cast):
    admin = browser_of(cast.admin)
    page = admin.post(draft_of(cast, pass_mark="90%") + "publish/", {"based_on": 1})["HX-Redirect"]
    assert "70%</del>" in admin.get(page).text
    admin.post(admin.post(f"{page}versions/1/")["HX-Redirect"], {"based_on": 2})
    versions = Heuristic.objects.get(key="readiness").versions.all()
    assert [str(each.definition.pass_mark) for each in versions] == ["0.70", "0.9", "0.70"]
    assert not Draft.objects.exists()


def test_publishing_over_an_unseen_version_is_refused_and_keeps_the_draft(cast):
    url = draft_of(cast, "scope", pass_mark="90%")
    theirs = replace(SCOPE, pass_mark=Decimal("0.5"))
    other = cast.person("Abe", Role.ADMIN)
    actions.publish(actor=other, team_id=cast.team.pk, definition=theirs, based_on=1)
    assert (
        "Abe has just published"
        in browser_of(cast.admin).post(f"{url}publish/", {"based_on": 1}).text
    )
    assert "may undo some of it" in browser_of(cast.admin).get(f"{url}publish/").text
    assert browser_of(other).get(url).status_code == 404


def test_an_import_is_previewed_and_never_replaces_a_heuristic_in_use(cast):
    changed, new = replace(SCOPE, name="Scope, ours"), replace(SCOPE, id="mine", name="<b>Mine</b>")
    content = b"---\n".join([native.write(changed), native.write(new), b"a: [\n"])

    def send(**fields):
        file = SimpleUploadedFile("ours.yaml", content)
        url = f"/teams/{cast.team.pk}/heuristics/import/"
        return browser_of(cast.admin).post(url, {"file": file, **fields})

    preview = send()
    assert "&lt;b&gt;Mine" in preview.text and "Cannot be read" in preview.text
    assert not Heuristic.objects.filter(key="mine").exists()
    send(previewed=preview.context["digest"], ticked=[0, 1])
    assert Heuristic.objects.get(key="mine").latest.definition == new
    assert Heuristic.objects.get(key="scope").latest.number == 1
    assert Editor.from_draft(Draft.objects.get()).definition == changed


def veto_on(sheet, fact, **clause):
    views.press(sheet, "add vetoes")
    (row,) = sheet.rows(f"{sheet.rows('vetoes')[-1]}-clauses")
    sheet.put(row, {"fact": sheet.rows("facts")[fact], **clause})


def test_a_yes_or_no_fact_is_offered_only_is_and_is_not(sheet):
    veto_on(sheet, 2)
    operator = Editor(sheet).rules["vetoes"][-1].clauses[0]["operator"]
    assert (operator.value(), list(dict(operator.field.choices))) == ("==", ["==", "!="])


@pytest.mark.parametrize(("operator", "value"), [("<", "no"), (">", "yes")])
def test_a_sentence_that_can_never_hold_is_a_mistake(sheet, operator, value):
    veto_on(sheet, 2, operator=operator, value=value)
    assert mistakes(sheet)["when"].startswith("This can never hold: ")
    assert Editor(sheet).definition is None


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"vetoes": (Rule("fit > 1", "VETO"),)}, "“Fit” goes from 0 to 1"),
        ({"vetoes": (Rule("fit > 0.6 AND fit < 0.4", "VETO"),)}, "can never hold"),
        ({"vetoes": (Rule("fit == 'low'", "VETO"),)}, "no answer can equal the text “low”"),
        ({"vetoes": (Rule("fit < 0.2 OR 'n/a' == fit", "VETO"),)}, "equal the text “n/a”"),
        ({"branches": (Rule("fit < 0.5"), Rule("fit < 0.2", "VETO"))}, "An earlier branch"),
        ({"facts": (Fact("fit", "Fit", limit=Limit.FLOOR, threshold="0"),)}, "No value can miss"),
    ],
)
def test_whatever_else_can_never_fire_is_a_mistake_and_its_file_still_opens(changes, cause):
    definition = replace(Definition("fit", "Fit", facts=(Fact("fit", "Fit"),)), **changes)
    assert cause in " ".join(mistakes(DraftFields.from_definition(definition)).values())
    (block,) = reader.read(native.write(definition), name="a.yaml")
    assert block.definition == definition and cause.casefold() in block.warnings[0].casefold()


def test_thousands_typed_into_a_sentence_stay_thousands(sheet):
    veto_on(sheet, 1, operator=">", value="1,200")
    assert Editor(sheet).definition.vetoes[-1].condition.right.value == 1200


def test_an_admin_gives_an_imported_threshold_its_direction_and_its_unit_stays():
    sheet = DraftFields.from_definition(only("thresholds: {lag: 2 s}"))
    assert outcome(Editor(sheet).definition, lag=1) == "REVIEW"
    sheet.put(sheet.rows("facts")[0], {"limit": "ceiling"})
    assert outcome(Editor(sheet).definition, lag="900 ms") == "APPROVE"


def test_edit_opens_the_latest_version_after_an_abandoned_going_back(cast):
    admin = browser_of(cast.admin)
    page = admin.post(draft_of(cast, pass_mark="90%") + "publish/", {"based_on": 1})["HX-Redirect"]
    assert len({admin.post(f"{page}versions/1/")["HX-Redirect"] for _ in range(2)}) == 1
    opened = admin.get(admin.post(f"{page}edit/")["HX-Redirect"])
    assert opened.context["editor"].definition.pass_mark == Decimal("0.9")


@pytest.mark.parametrize(("own", "opens"), [({}, "0.5"), ({"pass_mark": "90%"}, "0.9")])
def test_after_a_colleagues_version_edit_resumes_only_a_draft_with_work_in_it(cast, own, opens):
    draft_of(cast, "scope", **own)
    theirs = replace(SCOPE, pass_mark=Decimal("0.5"))
    other = cast.person("Abe", Role.ADMIN)
    actions.publish(actor=other, team_id=cast.team.pk, definition=theirs, based_on=1)
    opened = browser_of(cast.admin).get(draft_of(cast, "scope"))
    assert opened.context["editor"].definition.pass_mark == Decimal(opens)


@pytest.mark.parametrize("typed", ["85%", "85", "85 %"])
def test_a_share_is_edited_as_a_percentage_and_filed_from_0_to_1(typed):
    sheet = DraftFields.from_definition(actions.shipped()["readiness"])
    total, clause = sheet.rows("facts")[0], sheet.rows(f"{sheet.rows('vetoes')[0]}-clauses")[0]
    names = ["pass_mark", f"{total}-threshold", f"{clause}-value"]
    assert [sheet.fields[each] for each in names] == [["70%"], ["65%"], ["40%"]]
    sheet.put("", dict.fromkeys(names, typed))
    edited = Editor(sheet).definition
    filed = (str(edited.pass_mark), edited.facts[0].threshold, edited.vetoes[0].when)
    assert filed == ("0.85", "0.85", "total < 0.85")


@pytest.mark.parametrize(("typed", "either"), [("1", "1% or 100%"), ("0,5", "0.5% or 50%")])
def test_a_share_that_could_be_on_either_scale_is_asked_about(sheet, typed, either):
    sheet.put("", {"pass_mark": typed})
    assert f"could mean {either}." in mistakes(sheet)["pass_mark"]


def test_a_draft_from_before_percentages_keeps_its_shares(cast):
    definition = actions.shipped()["readiness"]
    sheet = DraftFields.from_definition(definition)
    total, clause = sheet.rows("facts")[0], sheet.rows(f"{sheet.rows('vetoes')[0]}-clauses")[0]
    sheet.put("", {"pass_mark": "0.70", f"{total}-threshold": "0.65", f"{clause}-value": "0.40"})
    Draft.objects.create(team=cast.team, author=cast.admin, fields=sheet.fields)
    import_module("heuristics.migrations.0002_percentages_in_drafts").write_as_percentages(
        apps, None
    )
    assert Editor(DraftFields(Draft.objects.get().fields)).definition == definition
