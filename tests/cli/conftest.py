import os
import subprocess
import sys

import pytest


@pytest.fixture
def porism(tmp_path):
    """Runs the command as a user would, in an empty folder. No run may end in a traceback or an internal error."""

    def run(*arguments, stdin=b"", stdout=subprocess.PIPE, **environment):
        done = subprocess.run(
            [sys.executable, "-m", "porism", *arguments],
            cwd=tmp_path,
            input=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
            timeout=120,
        )
        out, err = ((stream or b"").decode() for stream in (done.stdout, done.stderr))
        assert not any(sign in err for sign in ("Traceback", "internal error", "Exception ignored")), err
        return subprocess.CompletedProcess(arguments, done.returncode, out, err)

    return run
