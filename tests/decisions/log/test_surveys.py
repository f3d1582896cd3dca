"""The confidence survey shows no total that an answer could still move."""

import pytest
from django.utils import timezone

from branchwise.accounts.models import Role
from branchwise.common.errors import Refused
from decisions.log import metrics, surveys
from decisions.log.actions import answer_survey
from decisions.models import Record
from tests.support.cast import browser_of
from tests.support.records import accepted


@pytest.fixture
def record(cast):
    """Three of the four who may answer have."""
    record = accepted(cast)
    cast.nia = cast.person("Nia", Role.MEMBER)
    for user, level in ((cast.admin, 5), (cast.member, 4), (cast.stakeholder, 1)):
        answer_survey(actor=user, record_id=record.pk, level=level)
    return record


def shown(cast, record):
    """Whether the record's page has a total, and the log's figure."""
    page = browser_of(cast.viewer).get(record.get_absolute_url()).text
    return "are fairly or fully confident" in page, metrics.for_team(cast.team.pk)[3].figure


def test_no_total_is_shown_until_everyone_has_answered(cast, record):
    assert shown(cast, record) == (False, "")
    answer_survey(actor=cast.nia, record_id=record.pk, level=5)
    assert shown(cast, record) == (True, "75%")


def test_a_shown_total_is_moved_by_no_second_thought_and_no_newcomer(cast, record):
    answer_survey(actor=cast.nia, record_id=record.pk, level=5)
    for user in (cast.admin, cast.person("Lou", Role.MEMBER)):
        with pytest.raises(Refused, match="has closed"):
            answer_survey(actor=user, record_id=record.pk, level=1)
    assert shown(cast, record) == (True, "75%")


def test_after_two_weeks_it_closes_without_those_who_have_not_answered(cast, record):
    Record.objects.update(recorded_on=timezone.localdate() - surveys.DURATION)
    assert shown(cast, record) == (True, "66.7%")
    with pytest.raises(Refused, match="has closed"):
        answer_survey(actor=cast.nia, record_id=record.pk, level=1)
