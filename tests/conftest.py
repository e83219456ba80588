"""Model servers on loopback: a scripted one, and llama.cpp with a tiny model."""

import json
import os
import shutil
import socket
import subprocess
import threading
import time
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _no_hosted_model(monkeypatch):
    """No test may reach a server, or spend a key, that the environment names."""
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)


@dataclass
class Raw:
    status: int
    body: str
    headers: dict = field(default_factory=dict)


def completion(text, reason="stop"):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": reason}
    return Raw(200, json.dumps({"object": "chat.completion", "choices": [choice], "usage": {"total_tokens": 100}}))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with server.lock:
            server.requests.append(request)
            server.headers.append(dict(self.headers))
            script = server.script
            reply = script(request) if callable(script) else script[min(len(server.requests), len(script)) - 1]
        if reply is Scripted.hang:
            server.closing.wait(120)
            return
        if not isinstance(reply, Raw):
            reply = completion(reply if isinstance(reply, str) else json.dumps(reply))
        body = reply.body.encode()
        with suppress(OSError):
            self.send_response(reply.status)
            for name, value in (
                {"Content-Type": "application/json", "Content-Length": len(body)} | reply.headers
            ).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


class Scripted:
    """Starts a server from a list of replies, the last of which repeats, or from a function of the request."""

    hang = object()
    raw = Raw

    def __init__(self):
        self.servers = []

    @staticmethod
    def status(code, retry_after=None, message="scripted failure"):
        headers = {} if retry_after is None else {"Retry-After": retry_after}
        return Raw(code, json.dumps({"error": {"message": message}}), headers)

    @staticmethod
    def cut(text):
        return completion(text, "length")

    def __call__(self, script):
        from porism import Model

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.script, server.requests, server.headers = script, [], []
        server.lock, server.closing = threading.Lock(), threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.model = Model("scripted", server.url)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        self.servers.append(server)
        return server


@pytest.fixture
def scripted():
    yield (starter := Scripted())
    for server in starter.servers:
        server.closing.set()
        server.shutdown()
        server.server_close()


@contextmanager
def llama_server(name, *options):
    from porism import Model

    folder, program = Path(os.environ.get("PORISM_MODELS", "")), shutil.which("llama-server")
    if not (folder.parts and program):
        pytest.skip("needs llama-server on the path, and in PORISM_MODELS the folder that tests/tiny_models.py fills")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [program, "-m", f"{name}.gguf", "--host", "127.0.0.1", "--port", str(port), "--offline", *options]
    command += ["-t", "1", "-fa", "off", "-c", "8192", "-np", "1"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for _ in range(1200):
                assert process.poll() is None, "llama-server stopped"
                with suppress(OSError), direct.open(f"http://127.0.0.1:{port}/health", timeout=5):
                    break
                time.sleep(0.1)
            yield Model(name, f"http://127.0.0.1:{port}/v1", timeout=300)
        finally:
            process.kill()


@pytest.fixture(scope="session")
def llama():
    with llama_server("text") as model:
        yield model


@pytest.fixture(scope="session")
def llama_vision():
    with llama_server("vision", "--mmproj", "vision-projector.gguf") as model:
        yield model
