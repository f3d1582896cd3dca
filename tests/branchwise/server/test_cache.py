from django.core.cache import cache

from branchwise.common.valkey import valkey
from decisions.web.live import room_keys
from decisions.web.presenters.decision import DecisionPresenter

# A pickle of a class whose module is gone.
MOVED = b"cdecisions.review.disputes\nDispute\n."


def test_what_the_first_release_left_in_the_cache_is_not_read(cast):
    decision = cast.decision()
    key = room_keys.room_key(decision.pk, "disputes", decision.revision, False)
    valkey().set(cache.make_key(key, version=1), MOVED)
    assert DecisionPresenter(decision).disputes == []
