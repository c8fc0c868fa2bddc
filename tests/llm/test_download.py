"""The real Hub client, against a stand-in for the Hub on loopback that can stall and refuse."""

import hashlib
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from lara_tui.domain.errors import Cancelled, LaraError, UsageError
from lara_tui.domain.event import Noted, Watch
from lara_tui.llm.catalogue import find_entry
from lara_tui.llm.download import pull
from lara_tui.llm.embedder import LocalEmbedder

pytestmark = pytest.mark.usefixtures("cache")

WEIGHTS = b"GGUF" + bytes(range(256)) * 50_000
CHUNK = 10 * 1024**2  # what the client writes at a time


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests += 1
        self.start(self.server.status, len(WEIGHTS))

    def do_GET(self):
        offset = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        self.server.offsets.append(offset)
        self.start(206 if offset else 200, len(WEIGHTS) - offset)
        if offset:
            self.wfile.write(WEIGHTS[offset:])
        else:
            self.wfile.write(WEIGHTS[: CHUNK + 1000])
            self.server.over.wait()

    def start(self, status, length):
        self.send_response(status)
        self.send_header("Content-Length", length)
        self.send_header("ETag", hashlib.sha256(WEIGHTS).hexdigest())
        self.send_header("X-Repo-Commit", "0" * 40)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.status, server.offsets, server.requests = 200, [], 0
        server.over = threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=10**12))
        yield server
        server.over.set()
        server.shutdown()


def test_a_cancelled_download_resumes(hub):
    watch = Watch(lambda event: "10 of 2380 MB" in event.message and watch.cancel())
    with pytest.raises(Cancelled):
        pull("qwen3-4b", watch)
    assert not find_entry("qwen3-4b").installed
    assert pull("qwen3-4b", Watch()).read_bytes() == WEIGHTS
    pull("qwen3-4b", Watch())
    assert hub.offsets == [0, CHUNK]


def test_a_refusal_names_the_other_way(hub):
    hub.status = 403
    with pytest.raises(LaraError, match=r"HTTP 403.*lara models import"):
        pull("qwen3-4b", Watch())


def test_a_full_disk_is_noticed_first(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1024**3))
    with pytest.raises(LaraError, match="room for 1024 MB"):
        pull("qwen3-4b", Watch())
    assert hub.requests == 0


def test_an_unknown_name_lists_the_catalogue():
    with pytest.raises(UsageError, match="qwen3-4b"):
        pull("qwen", Watch())


def test_offline_the_embedder_fails_once_and_says_where_its_files_go(monkeypatch, cache):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    events, embedder = [], LocalEmbedder()
    for _ in range(2):
        with pytest.raises(LaraError, match="cannot be reached") as raised:
            embedder.embed(["water"], Watch(events.append))
    assert str(cache) in raised.value.remedy
    assert sum(isinstance(event, Noted) for event in events) == 1
    assert not embedder.loaded
