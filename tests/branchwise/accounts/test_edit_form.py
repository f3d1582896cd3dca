"""A form on a page that has gone stale changes only what the person changed in it."""

from functools import partial

import pytest
from django.urls import reverse

from branchwise.llm.models import ActiveModel
from decisions.log import actions as log
from research import settings
from research.models import WebAccess
from tests.support.approvals import gate
from tests.support.cast import at_once, browser_of, room
from tests.support.crawler import page_of
from tests.support.records import imported, madr


def test_an_untouched_score_keeps_what_was_given_since(cast):
    decision = cast.decision({"Kafka": None})
    first, second = (f"score_{each.pk}" for each in decision.criteria.all()[:2])
    decision.criteria.update(scale="low-medium-high")
    cast.score(decision, 1, 6, by=cast.member, reason="From the grid")
    fields = {first: "9", f"{first}_reason": "", second: "", f"{second}_reason": ""}
    untouched = f"{first}_reason {second} {second}_reason"

    url = reverse("assess", args=[decision.pk, 1])
    reply = browser_of(cast.member).post(url, {**fields, "untouched": untouched})

    assert reply.status_code == 204
    cells = room(decision).ranking.by_number[1].cells[:2]
    assert [(c.value, c.reason) for c in cells] == [(9, "From the grid"), (6, "From the grid")]


@pytest.mark.parametrize(
    ("where", "kept"), [("grid", (7, "Proven")), ("score", (7, "Proven")), ("reason", (6, "New"))]
)
def test_a_save_that_arrives_during_a_blind_vote_keeps_the_rest_of_its_cell(cast, where, kept):
    decision = cast.decision({"Kafka": None, "NATS": 5})
    cast.score(decision, 1, 6, by=cast.member, reason="Proven")
    criterion = decision.criteria.first().pk
    score, reason = f"score_{criterion}", f"score_{criterion}_reason"
    panel = reverse("assess", args=[decision.pk, 1])
    url, fields = {
        "grid": (reverse("assess_cell", args=[decision.pk, 1, criterion]), {"entry": "7"}),
        "score": (panel, {score: "7", reason: "Proven", "untouched": reason}),
        "reason": (panel, {score: "6", reason: "New", "untouched": score}),
    }[where]
    cast.open_round(decision)

    assert browser_of(cast.member).post(url, fields).status_code == 204

    cell = room(decision).ranking.by_number[1].cells[0]
    assert (cell.value, cell.reason) == kept


def filed(cast, **fields):
    """The page showed the tags “a, b”. A colleague has since set “a, c” and an owner."""
    imported(cast, {"0001-queue.md": madr("A queue")})
    record = cast.team.records.get()
    about = {"actor": cast.admin, "record_id": record.pk}
    log.file_under(**about, tags=["a", "c"], decision_type="", owner=cast.admin)
    shown = {"tags": "a, b", "initial-tags": "a, b", "decision_type": "", "owner": ""}
    reply = browser_of(cast.member).post(reverse("file_under", args=[record.pk]), shown | fields)
    assert reply.status_code == 204
    record.refresh_from_db()
    return record.tags, record.owner


def test_a_new_owner_leaves_a_colleagues_tags(cast):
    untouched = "tags decision_type"
    assert filed(cast, owner=cast.member.pk, untouched=untouched) == (["a", "c"], cast.member)


def test_edited_tags_are_merged_with_a_colleagues(cast):
    assert filed(cast, tags="b, d", untouched="decision_type owner") == (["d", "c"], cast.admin)


def test_an_untouched_setting_keeps_what_another_admin_set(cast):
    browser, url = browser_of(cast.admin), reverse("web_access", args=[cast.team.pk])
    browser.post(url, {"allowed_hosts": "wiki.internal"})
    stale = {"provider": "", "url": "", "allowed_hosts": ""}
    assert browser.post(url, {**stale, "untouched": "allowed_hosts key"}).status_code == 204
    assert list(settings.web_access().allowed_hosts) == ["wiki.internal"]


def opened(person, page, action):
    """The form as it is drawn now. Gives a way to send it later, with some fields changed."""
    browser = browser_of(person)
    (form,) = page_of(browser.get(page)).xpath("//form[@action=$url]", url=action)
    shown = {e.name: "" for e in form.inputs if e.get("type") == "hidden"} | dict(
        form.form_values()
    )
    visible = {each.name for each in form.inputs if each.get("type") != "hidden"}

    def send(**changed):
        untouched = " ".join(visible - changed.keys())
        return browser.post(action, shown | changed | {"untouched": untouched})

    return send


def test_a_status_that_was_set_meanwhile_is_shown_before_it_is_replaced(cast):
    (record,) = imported(cast, {"0001-queue.md": madr("A queue")})
    send = opened(cast.member, record.get_absolute_url(), reverse("set_status", args=[record.pk]))
    send(status="deprecated", why="Old")
    refusal = send(status="rejected", why="Bad")
    assert refusal.status_code == 409 and "Deprecated" in refusal.text
    (version,) = page_of(refusal).xpath("//input/@value")
    assert send(status="rejected", why="Bad", version=version).status_code == 204


def test_a_model_that_was_chosen_meanwhile_stays(cast, server):
    send = opened(cast.admin, reverse("model"), reverse("connect_model"))
    ActiveModel(1, "openai", server.url, "theirs").save()
    refusal = send(url=server.url, model="mine")
    assert refusal.status_code == 409 and "theirs at" in refusal.text
    assert ActiveModel.objects.get().name == "theirs"


def web_form(cast):
    page, url = (reverse(e, args=[cast.team.pk]) for e in ("research_settings", "web_access"))
    return opened(cast.admin, page, url)


def test_a_private_host_that_was_removed_meanwhile_stays_removed(cast):
    web_form(cast)(allowed_hosts="a.internal\r\nb.internal")
    send = web_form(cast)
    send(allowed_hosts="a.internal\r\nc.internal")
    send(allowed_hosts="a.internal\r\nb.internal\r\nd.internal")
    assert settings.web_access().allowed_hosts == ["a.internal", "d.internal", "c.internal"]


def test_a_key_goes_to_no_search_service_that_was_set_meanwhile(cast, server):
    send = web_form(cast)
    WebAccess(pk=1, provider="searxng", url=server.url).save()
    assert send(key="for-another").status_code == 409


def test_an_approver_who_was_added_meanwhile_stays(cast):
    found = gate(cast)
    url = reverse("team_gate", args=[found.team_id, found.pk])
    send = opened(cast.admin, url, url)
    send(approver="Sam")
    send(approver="Max")
    assert {each.user for each in found.gate_members.all()} == {cast.stakeholder, cast.member}


def test_an_untouched_name_keeps_the_teams_new_one(cast):
    page, url = (reverse(each, args=[cast.team.pk]) for each in ("people", "rename_team"))
    send = opened(cast.admin, page, url)
    send(name="Payments")
    assert send().status_code == 204
    cast.team.refresh_from_db()
    assert cast.team.name == "Payments"


def saved_together(cast, url, shown, *changes):
    """Each change comes from a browser of its own, which left the other fields as shown."""
    sent = [shown | each | {"untouched": " ".join(shown.keys() - each.keys())} for each in changes]
    at_once(*(partial(browser_of(cast.admin).post, url, each) for each in sent))


def test_saves_of_one_gate_at_the_same_moment_all_count(committed_cast):
    found = gate(committed_cast)
    url = reverse("team_gate", args=[found.team_id, found.pk])
    shown = {"checkpoint": "approve", "quorum": "1", "deadline_hours": "", "author_may_sign": ""}
    changes = ({"quorum": "2"}, {"deadline_hours": "48"}, {"author_may_sign": "on"})
    saved_together(committed_cast, url, shown, *changes)
    found.refresh_from_db()
    assert (found.quorum, found.deadline_hours, found.author_may_sign) == (2, 48, True)


def test_tags_added_at_the_same_moment_are_all_kept(committed_cast):
    (record,) = imported(committed_cast, {"0001-queue.md": madr("A queue")})
    changes = ({"tags": tag, "initial-tags": ""} for tag in "abc")
    saved_together(committed_cast, reverse("file_under", args=[record.pk]), {}, *changes)
    record.refresh_from_db()
    assert sorted(record.tags) == ["a", "b", "c", "events"]
