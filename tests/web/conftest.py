import re
import subprocess
import sys
from contextlib import contextmanager

import pytest


@contextmanager
def _serving(*options):
    pytest.importorskip("fastapi", reason="needs porism[web]")
    command = [sys.executable, "-m", "porism", "serve", "--port", "0", "--no-browser", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            yield process
        finally:
            process.terminate()


@pytest.fixture
def serving():
    """Starts `porism serve` with some options, as a context whose value is the process, with its `url`."""
    return _serving


@pytest.fixture(scope="session")
def site():
    """The address of a running tutor, with no final slash."""
    with _serving("--rate", "100000") as process:
        yield process.url
