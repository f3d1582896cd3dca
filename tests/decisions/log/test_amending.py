from datetime import date, timedelta

import pytest
from django.utils import timezone

from branchwise.accounts.models import Membership, Role
from branchwise.common.errors import Refused
from decisions.approval import outcomes
from decisions.domain.meetings import MeetingOutcome
from decisions.log import actions, metrics
from decisions.models import Record
from decisions.review import meetings
from decisions.web.presenters import inbox
from tests.support.approvals import voted
from tests.support.cast import browser_of
from tests.support.records import accepted, found, imported, nygard


def adr_of(cast, record):
    where = f"/decisions/{record.decision_id}" if record.decision_id else f"/records/{record.pk}"
    return browser_of(cast.viewer).get(f"{where}/adr.md").text


def mark(cast, record, status, successor=None):
    actions.set_status(
        actor=cast.member, record_id=record.pk, status=status, successor=successor, why="Costs."
    )


def write_down(cast, **fields):
    given = {"title": "Poll", "choice": "Polling", "rationale": "Easy.", "decided_on": "2024-02-03"}
    return browser_of(cast.member).post(f"/teams/{cast.team.pk}/log/new/", given | fields)


def test_an_addendum_is_dated_signed_searched_and_leaves_the_text_alone(cast):
    record = accepted(cast)
    actions.add_addendum(actor=cast.member, record_id=record.pk, text="# Moved to *Dublin*")
    said = f"## Addenda\n\n- {timezone.localdate()}, Max: \\# Moved to \\*Dublin\\*\n"
    assert said in adr_of(cast, record)
    assert (Record.objects.get().body, found(cast, "dublin")) == (record.body, [1])


def test_superseding_shows_from_both_ends_and_can_be_taken_back(cast):
    (old,) = imported(cast, {"0001-a.md": nygard(1, "Use cron")})
    new = accepted(cast)
    mark(cast, old, "superseded", 2)
    assert "Superseded by [2. Use Kafka](0002-use-kafka.md)" in adr_of(cast, old)
    assert "Supersedes [1. Use cron](0001-use-cron.md)" in adr_of(cast, new)

    mark(cast, old, "accepted")
    assert "Supersedes" not in adr_of(cast, new)
    assert "Marked as accepted. Costs." in adr_of(cast, old)


@pytest.mark.parametrize(
    ("status", "successor", "why"),
    [
        ("superseded", 2, "itself"),
        ("superseded", 1, "Only an accepted record"),
        ("superseded", 7, "no record 7"),
        ("superseded", None, "Give the number"),
        ("draft", None, "cannot be marked"),
    ],
)
def test_a_status_that_makes_no_sense_is_refused(cast, status, successor, why):
    first, second = accepted(cast), accepted(cast)
    mark(cast, first, "superseded", 2)
    with pytest.raises(Refused, match=why):
        mark(cast, second, status, successor)


def test_a_past_decision_is_recorded_in_one_step_and_says_so(cast):
    (old,) = imported(cast, {"0003-a.md": nygard(3, "Use MySQL")})
    fields = {
        "title": "Keep orders in PostgreSQL",
        "choice": "PostgreSQL",
        "rationale": "We **know** it.\n\n# <i>Really</i>",
        "rivals": "MongoDB: our reports need joins\n\nCassandra",
        "decided_on": "2024-02-03",
        "deciders": "Ada, Lin",
        "supersedes": 3,
    }
    browser_of(cast.member).post(f"/teams/{cast.team.pk}/log/new/", fields)
    record = Record.objects.get(number=4, predecessors=old, recorded_on=date(2024, 2, 3))
    text = adr_of(cast, record)
    assert "We **know** it.\n\n### \\<i>Really" in text and "Max wrote this down on" in text
    assert found(cast, "why not mongodb", person="Lin") == [4]


def test_a_tag_that_nothing_has_any_longer_leaves_the_filter(cast):
    record, max_ = accepted(cast), browser_of(cast.member)
    for tags in ("evnts, core", "events, core"):
        max_.post(f"/records/{record.pk}/filing/", {"tags": tags})
    page = max_.get(f"/teams/{cast.team.pk}/log/").text
    assert 'value="events"' in page and "evnts" not in page


def test_a_rejected_decision_is_logged_and_keeps_its_number_when_it_is_accepted_after_all(cast):
    decision = voted(cast)
    ids = {"actor": cast.admin, "decision_id": decision.pk}
    meetings.start(**ids)
    outcomes.conclude(outcome=MeetingOutcome.REJECT, note="Polling will do.", **ids)
    assert found(cast, "polling", status="rejected") == [1]

    outcomes.reopen(**ids)
    assert "80" not in Record.objects.get(status="draft").body
    assert (accepted(cast).number, accepted(cast, decision).number) == (2, 1)


def test_the_survey_waits_on_people_and_shows_a_total_once_all_have_answered(cast):
    record = accepted(cast)
    sam = Membership.objects.get(user=cast.stakeholder)
    assert [each.label for each in inbox.for_member(sam)] == ["Rate your confidence"]
    seen = []
    for user, level in ((cast.admin, 5), (cast.viewer, 5), (cast.member, 2), (cast.stakeholder, 4)):
        browser_of(user).post(f"/records/{record.pk}/survey/", {"level": level})
        page = browser_of(cast.viewer).get(record.get_absolute_url()).text
        seen.append("are fairly or fully confident" in page)
    assert seen == [False, False, False, True] and "2 of 3 are" in page
    assert inbox.for_member(sam) == []


def test_the_six_measures_stand_against_their_targets(cast):
    assert [each.is_met for each in metrics.for_team(cast.team.pk)] == [None] * 6
    imported(cast, {"0001-a.md": nygard(1, "Use cron"), "0002-b.md": nygard(2, "Use at")})
    first, second = accepted(cast), accepted(cast, scores={"A": 8, "B": 7, "C": 6, "D": 5, "E": 4})
    second.decision.created_at -= timedelta(days=40)
    second.decision.save()
    mark(cast, first, "superseded", 4)
    # Six years on is no reversal.
    mark(cast, Record.objects.get(number=1), "superseded", 4)
    for user in (cast.admin, cast.member, cast.stakeholder, cast.person("Lin", Role.MEMBER)):
        actions.answer_survey(actor=user, record_id=second.pk, level=4)
    assert [(each.figure, each.is_met) for each in metrics.for_team(cast.team.pk)] == [
        ("4", True),
        ("25%", False),
        ("0%", False),
        ("100%", True),
        ("20 days", False),
        ("0%", False),
    ]


def test_a_rejected_decision_cannot_be_superseded_and_so_come_to_be_accepted(cast):
    ids = {"actor": cast.admin, "decision_id": voted(cast).pk}
    meetings.start(**ids)
    outcomes.conclude(outcome=MeetingOutcome.REJECT, note="Polling will do.", **ids)
    assert "never accepted" in write_down(cast, supersedes=1).text
    assert Record.objects.get().status == "rejected"


def test_a_past_decision_that_is_sent_twice_is_recorded_once(cast):
    pages = {write_down(cast)["HX-Redirect"] for _ in range(2)}
    assert pages == {Record.objects.get().get_absolute_url()}


def test_a_past_decision_that_is_sent_again_with_a_predecessor_supersedes_it(cast):
    (old,) = imported(cast, {"0001-a.md": nygard(1, "Use cron")})
    sent = [write_down(cast), write_down(cast, supersedes=1), write_down(cast, supersedes=1)]
    old.refresh_from_db()
    assert {each["HX-Redirect"] for each in sent} == {old.successor.get_absolute_url()}


def test_a_past_decision_does_not_take_the_place_of_a_successor(cast):
    old, new = imported(
        cast, {"0001-a.md": nygard(1, "Use cron"), "0002-b.md": nygard(2, "Use at")}
    )
    mark(cast, old, "superseded", 2)
    assert "already superseded by “2. Use at”" in write_down(cast, supersedes=1).text
    assert new.predecessors.get() == old


def test_a_deprecated_record_which_can_take_no_triggers_is_not_counted_as_lacking_them(cast):
    mark(cast, accepted(cast), "deprecated")
    assert metrics.for_team(cast.team.pk)[2].is_met is None


def test_an_addendum_keeps_its_lines_and_paragraphs(cast):
    record = accepted(cast)
    actions.add_addendum(actor=cast.member, record_id=record.pk, text="Two:\n\n- a\n# b")
    assert "Max: Two:\n\n  \\- a  \n  \\# b\n" in adr_of(cast, record)
