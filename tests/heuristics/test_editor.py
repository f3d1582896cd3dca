from dataclasses import replace
from decimal import Decimal

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import Role
from heuristics import actions, comparing, library
from heuristics.editor import buttons
from heuristics.editor.form import Editor
from heuristics.editor.sheet import Sheet
from heuristics.files import reading, writing
from heuristics.models import Draft, Heuristic
from tests.support.cast import browser_of
from tests.support.gating import proposed, sign, voted

SCOPE = library.shipped()["scope"]


@pytest.fixture
def sheet():
    return Sheet.of(SCOPE)


def mistakes(sheet):
    return {n: e[0] for form in Editor(sheet).forms() for n, e in form.errors.items()}


@pytest.mark.parametrize("definition", library.shipped().values(), ids=library.shipped())
def test_opening_a_heuristic_in_the_editor_changes_nothing(definition):
    assert Editor(Sheet.of(definition)).definition == definition


def test_nor_does_opening_one_that_was_imported(reference):
    for path in (reference / "heuristics").glob("*.md"):
        for block in reading.read(path.read_bytes(), name=path.name):
            if block.definition:
                edited = Editor(Sheet.of(block.definition)).definition
                assert comparing.between(block.definition, edited) == [], block.title


def test_a_sentence_becomes_a_condition_and_follows_a_renamed_fact(sheet):
    buttons.press(sheet, "add vetoes")
    rule, (_, parts, precedent) = sheet.rows("vetoes")[-1], sheet.rows("facts")
    buttons.press(sheet, f"add {rule}-clauses")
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
    buttons.press(sheet, f"reword vetoes {rule}")
    sheet.put(rule, {"when": when})
    assert mistakes(sheet) == {"when": cause}


def test_removing_a_fact_or_a_label_marks_the_rules_that_used_it(sheet):
    buttons.press(sheet, f"remove facts {sheet.rows('facts')[1]}")
    buttons.press(sheet, f"remove labels {sheet.rows('labels')[0]}")
    assert mistakes(sheet) == {"fact": "Choose a fact.", "then": "Choose an outcome."}


def test_a_double_click_adds_one_termination(sheet):
    for _ in range(2):
        buttons.press(sheet, "add termination")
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
    page = browser_of(cast.admin).get(draft_of(cast, pass_mark="0.99") + "effect/").text
    assert "2 of 3 decisions" in page and "Past one" in page and "Open one" in page


def test_publishing_makes_a_version_with_a_diff_and_a_way_back(cast):
    admin = browser_of(cast.admin)
    page = admin.post(draft_of(cast, pass_mark="0.9") + "publish/", {"based_on": 1})["HX-Redirect"]
    assert "0.7</del>" in admin.get(page).text
    admin.post(admin.post(f"{page}versions/1/")["HX-Redirect"], {"based_on": 2})
    versions = Heuristic.objects.get(key="readiness").versions.all()
    assert [str(each.definition.pass_mark) for each in versions] == ["0.70", "0.9", "0.70"]
    assert not Draft.objects.exists()


def test_publishing_over_an_unseen_version_is_refused_and_keeps_the_draft(cast):
    url = draft_of(cast, "scope", pass_mark="0.9")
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
    content = b"---\n".join([writing.write(changed), writing.write(new), b"a: [\n"])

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
    assert Editor.of(Draft.objects.get()).definition == changed
