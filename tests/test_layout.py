import ast
import subprocess
import sys
from pathlib import Path

import pytest

import porism

TRUSTED = ("statement", "theorems", "proof", "kernel")


def imported(source):
    for node in ast.walk(ast.parse(source.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


@pytest.mark.parametrize("package", TRUSTED)
def test_a_trusted_package_imports_only_the_standard_library_and_other_trusted_ones(package):
    sources = list((Path(porism.__file__).parent / package).rglob("*.py"))
    allowed = tuple(f"porism.{name}" for name in TRUSTED)
    foreign = {
        name
        for source in sources
        for name in imported(source)
        if name.partition(".")[0] not in sys.stdlib_module_names and not name.startswith(allowed)
    }
    assert sources
    assert not foreign


def test_the_package_and_its_command_load_nothing_heavy_until_it_is_used():
    code = "import sys, porism, porism.cli.app; porism.Result; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "clingo", "highspy", "lark", "z3", "flint", "docx"} & set(loaded)


def test_every_exported_name_exists_and_no_other_does():
    assert all(getattr(porism, name) for name in porism.__all__)
    assert not hasattr(porism, "Drawing")
