import json
import os
import re
import shutil
import sys
import tomllib
from pathlib import Path

import click
import pytest

import porism
from porism.api.sources import read_problem
from porism.intuition.teacher import read_library
from porism.systeme.lean.running import executable
from porism.theorems import rule_fields

from . import running
from .pages import PAGES, ROOT, Block, blocks, spans

SERVER = "http://127.0.0.1:8080/v1"
MODELS_READING = {
    "facts": "triangle(a,b,c). lengthOf(line(a,b)) == lengthOf(line(a,c)). "
    "goal(measureOf(angle(a,b,c)) == measureOf(angle(a,c,b)))."
}


def run_by_ci(text):
    script, readme = ((ROOT / name).read_text("utf-8") for name in (".ci/run", "README.md"))
    taken = [
        re.search(f"^python3 -m venv .*{word.strip(chr(34))}.*", readme, re.MULTILINE)[0]
        for word in re.findall(r"\$\(from_readme (.*)\)", script)
    ]
    assert [line for line in running.lines(text) if line not in taken and line not in script] == []


def checked(text):
    result = porism.check(text)
    assert result.valid, result.message


def entries(text):
    """A teacher's library, or an entry for the package's own tables, which is then tried as a teacher's would be."""
    tables = tomllib.loads(text)
    if not tables.keys() <= {"theorem", "template"}:
        ((name, entry),) = tables.items()
        assert rule_fields(name, entry)["given"]
        kind = "template" if "build" in entry else "theorem"
        text = re.sub("\nonce = .*", "", text).replace(f"[{name}]", f"[{kind}.{name}]")
    assert any(read_library(text))


ACTIONS = {
    "sh": running.shell,
    "sh options": running.options,
    "sh ci": run_by_ci,
    "python": lambda text: exec(text, {"__name__": "__main__"}),
    "prolog": read_problem,
    "jgex": read_problem,
    "lean": checked,
    "toml": entries,
    "json": json.loads,
    "jsonl": lambda text: [json.loads(line) for line in text.splitlines()],
}


def is_covered_elsewhere(block):
    """A drawing has nothing to run; generated text is compared by another test; a file is used by another block."""
    page = block.page.read_text("utf-8")
    if block.kind == "generated":
        return page.splitlines()[block.line - 2].startswith("<!-- generated:")
    users = [other for other in blocks(block.page) if other.kind in ("sh", "python")]
    return block.kind == "diagram" or (block.file is not None and any(block.file in user.text for user in users))


def shows(shown, printed):
    pattern = ".*".join(re.escape("".join(piece.split())) for piece in shown.split("..."))
    return re.fullmatch(pattern, "".join(printed.split())) is not None


@pytest.fixture
def follow(tmp_path, monkeypatch, capsys, scripted):
    """Does what a block says, as a reader would, in a folder that has the example files."""

    def run(block):
        text = block.text
        shutil.copytree(ROOT / "docs/examples", tmp_path, dirs_exist_ok=True)
        for other in blocks(block.page):
            if other.file:
                (tmp_path / other.file).write_text(other.text, "utf-8")
        for folder in ("benchmarks", "fuzz"):
            (tmp_path / folder).symlink_to(ROOT / folder)
        programs = [Path(sys.executable).parent]
        if block.kind in ("sh", "python"):
            if "LeanEuclid" in text:
                if not os.environ.get("PORISM_LEANEUCLID"):
                    pytest.skip("needs PORISM_LEANEUCLID, the path of a LeanEuclid checkout")
                (tmp_path / "LeanEuclid").symlink_to(Path(os.environ["PORISM_LEANEUCLID"]).resolve())
            if re.search("--certify|^lean ", text, re.MULTILINE):
                programs.append(Path(executable() or pytest.skip("needs Lean, on the path or in PORISM_LEAN")).parent)
            if SERVER in text:
                text = text.replace(SERVER, scripted([MODELS_READING]).url)
        monkeypatch.setenv("PATH", os.pathsep.join(map(str, programs)), prepend=os.pathsep)
        monkeypatch.setenv("PORISM_DEBUG", "1")  # so that an internal error does not pass for exit status 1
        monkeypatch.chdir(tmp_path)
        ACTIONS[block.kind](text)
        printed = capsys.readouterr().out
        assert block.printed is None or shows(block.printed, printed), f"it printed:\n{printed}"

    return run


BLOCKS = [block for page in PAGES for block in blocks(page)]


@pytest.mark.parametrize("block", [block for block in BLOCKS if block.kind in ACTIONS], ids=str)
def test_an_example_does_what_the_manual_shows(follow, block):
    follow(block)


def test_no_block_is_left_out():
    assert [str(block) for block in BLOCKS if block.kind not in ACTIONS and not is_covered_elsewhere(block)] == []


@pytest.mark.parametrize(
    ("kind", "text", "printed", "failure"),
    [
        ("sh", "porism verify missing.json", None, AssertionError),
        ("sh", "porism describe problem.txt  # exit status 1", None, AssertionError),
        ("sh", "false | cat\ntrue", None, AssertionError),
        ("python", "print(1, 2)", "... 1", AssertionError),
        ("sh options", "porism bench rows.jsonl --quickly", None, click.NoSuchOption),
        ("sh options", "python benchmarks/crowds.py --quickly", None, SystemExit),
        ("sh ci", "python3 -m venv elsewhere", None, AssertionError),
        ("lean", "theorem t : ∀ (a b : Point), a ≠ b := by sorry", None, AssertionError),
    ],
)
def test_a_false_example_fails(follow, kind, text, printed, failure):
    with pytest.raises(failure):
        follow(Block(PAGES[0], 1, kind, text, printed=printed))


def flags(words):
    declared, _ = running.command(words)
    members = declared.list_commands(None) if isinstance(declared, click.Group) else ()
    own = {flag for option in declared.params for flag in (*option.opts, *option.secondary_opts)}
    return own.union(*(flags([*words, member]) for member in members))


def test_every_command_and_option_named_in_passing_exists():
    anywhere, unknown = flags([]), []
    for page in PAGES:
        for span in spans(page, "code_inline"):
            if call := re.match(r"porism\b(?!\.)((?: [a-z]+\b)*)|--[a-z]", span.content):
                known = flags(call[1].split()) if call[1] else anywhere
                unknown += [
                    (page.name, flag) for flag in re.findall("--[a-z][a-z-]*", span.content) if flag not in known
                ]
    assert unknown == []
