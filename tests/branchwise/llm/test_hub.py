import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from branchwise.llm.builtin import choices, hub
from branchwise.llm.builtin.choices import CannotInstall

CONTENT = bytes(range(256)) * 4000


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        state = self.server
        choice = next((each for each in state.serves if each.repository in self.path), None)
        if choice is None:
            return self.send_error(403)
        if "/api/" in self.path:
            lfs = {"oid": hashlib.sha256(CONTENT).hexdigest()}
            entries = [{"path": name, "size": len(CONTENT), "lfs": lfs} for name in choice.files]
            return self.reply(200, json.dumps(entries).encode())
        start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
        state.starts.append(start)
        if state.ignores_ranges:
            return self.reply(200, state.content)
        return self.reply(206, state.content[start:], stop_at=state.breaks_at)

    def reply(self, status, body, stop_at=None):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:stop_at])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def mock_hub(settings):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.serves, server.starts = [choices.QWEN, choices.SMOLLM], []
        server.content, server.breaks_at, server.ignores_ranges = CONTENT, None, False
        settings.MODEL_HUB = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def download(path):
    return hub.download(hub.best_offer().files[0], path, on_progress=lambda done: None)


def test_the_stronger_model_is_offered_where_the_hub_serves_it(mock_hub):
    assert (hub.best_offer().choice, hub.best_offer().size) == (choices.QWEN, len(CONTENT))
    mock_hub.serves = [choices.SMOLLM]
    assert hub.best_offer().choice == choices.SMOLLM
    mock_hub.serves = []
    with pytest.raises(CannotInstall, match="does not serve"):
        hub.best_offer()


@pytest.mark.parametrize("ignores_ranges", [False, True])
def test_an_interrupted_download_goes_on_from_where_it_stopped(mock_hub, tmp_path, ignores_ranges):
    mock_hub.breaks_at = 300_000
    with pytest.raises(CannotInstall, match="broke off"):
        download(tmp_path / "weights")
    mock_hub.breaks_at, mock_hub.ignores_ranges = None, ignores_ranges

    download(tmp_path / "weights")

    assert mock_hub.starts == [0, 300_000]
    assert (tmp_path / "weights").read_bytes() == CONTENT


def test_a_damaged_download_is_discarded(mock_hub, tmp_path):
    mock_hub.content = CONTENT[::-1]
    with pytest.raises(CannotInstall, match="damaged"):
        download(tmp_path / "weights")
    assert not (tmp_path / "weights").exists()
