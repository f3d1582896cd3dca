import io
import json
import logging

import pytest

from branchwise.server.monitoring import logs


class Log(io.StringIO):
    @property
    def entries(self):
        return [json.loads(line) for line in self.getvalue().splitlines()]


@pytest.fixture
def log(monkeypatch, caplog):
    """What a web process would write at the level that says most, through the real handler."""
    (handler,) = (each for each in logging.getLogger().handlers if each.name == "stderr")
    monkeypatch.setattr(handler, "stream", Log())
    monkeypatch.setattr(logs, "_service", "web")
    caplog.set_level(logging.DEBUG)
    return handler.stream
