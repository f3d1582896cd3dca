import pytest


@pytest.fixture
def decision(cast, model):
    return cast.decision(must_haves=["EU only"])
