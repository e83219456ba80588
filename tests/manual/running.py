"""Runs the manual's shell commands. A plain `porism` line runs in this process, which saves the time to start one."""

import argparse
import os
import re
import runpy
import shlex
import signal
import subprocess
import sys
import urllib.request
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile
from unittest.mock import patch

import click

from porism.cli.app import app, run


def lines(script):
    return [line for line in script.replace("\\\n", " ").splitlines() if shlex.split(line, comments=True)]


def _status(line):
    shown = re.search(r"# exit status (\d+)", line)
    return int(shown[1]) if shown else 0


def _is_plain(line):
    unquoted = re.sub(r""""[^"$`]*"|'[^']*'""", "", line).partition(" #")[0]
    return line.startswith("porism ") and not set(unquoted) & set("|&;<>$`*{(")


@contextmanager
def _started(command, **options):
    """A process, with all that it starts in a group of their own, which is killed afterwards."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def _in_bash(script):
    checked = "".join(f"{line}\n[ $? = {_status(line)} ] || exit 1\n" for line in lines(script))
    with TemporaryFile("w+", encoding="utf-8") as printed:
        with _started(["bash", "-o", "pipefail", "-c", checked], stdout=printed) as bash:
            status = bash.wait(300)
        printed.seek(0)
        print(printed.read(), end="")
    assert status == 0, "a line ended with another status than the page shows"


@cache  # several pages show the same line
def _serve(*words):
    with _started([*words, "--host", "127.0.0.1", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address, timeout=120) as page:
            assert b"Porism" in page.read()


def _in_process(words):
    try:
        with patch.object(sys, "argv", words):
            run()
    except SystemExit as ending:
        return ending.code or 0
    return 0


def shell(script):
    if not all(map(_is_plain, lines(script))):
        return _in_bash(script)
    for line in lines(script):
        words = shlex.split(line, comments=True)
        if words[1] == "serve":
            _serve(*words)
        else:
            assert _in_process(words) == _status(line), line


def command(words):
    """The command that the words after `porism` name, and the words that are left for it."""
    found = app
    while isinstance(found, click.Group) and words and words[0].isalpha():
        name, *words = words
        found = found.get_command(click.Context(found), name)
        assert found, f"porism has no command {name}"
    return found, words


class _Parsed(Exception):
    pass


def _script_takes(path, arguments):
    source = Path(path).read_text("utf-8")
    if "argparse" not in source:
        runpy.run_path(path)  # its imports, without its work
        assert all(f'"{word}"' in source for word in arguments if word.startswith("--"))
        return
    parse = argparse.ArgumentParser.parse_args

    def parse_and_stop(parser):
        parse(parser, arguments)
        raise _Parsed

    with patch.object(argparse.ArgumentParser, "parse_args", parse_and_stop), suppress(_Parsed):
        runpy.run_path(path, run_name="__main__")


def options(script):
    """Each command parses its options, and does no work."""
    for line in lines(script):
        match shlex.split(line.removesuffix("&"), comments=True):
            case ["porism", *words]:
                declared, arguments = command(words)
                declared.make_context(declared.name, arguments).close()
            case ["dask", name, *arguments]:
                import_module(f"distributed.cli.dask_{name}").main.make_context(name, arguments).close()
            case ["python", path, *arguments]:
                _script_takes(path, arguments)
            case _:
                raise AssertionError(f"there is no way to check the options of: {line}")
