"""The records that a decision's page calls similar."""

import pytest

from decisions.domain import relevance
from decisions.knowledge import records
from tests.support.records import imported, nygard


def test_a_record_that_only_shares_some_words_is_not_called_similar(cast):
    calls = nygard(1, "Video calls", text="The web client can store recorded sessions.")
    imported(cast, {"0001-calls.md": calls, "0002-sessions.md": nygard(2, "Web sessions")})
    decision = cast.decision({}, question="Where should we store web sessions?")
    assert [each.title for each in records.similar_to(decision)] == ["Web sessions"]


@pytest.mark.parametrize(("likeness", "is_close"), [(0.35, False), (0.65, True)])
def test_the_nearest_record_of_a_log_must_also_be_near(likeness, is_close):
    assert relevance.is_close([], 1, likeness) == is_close
