import re
import shutil
import subprocess
import sys

import pytest

from porism.statement import Predicate, parse_fact

from .pages import PAGES, ROOT

RENEW = "is stale. Renew it with: python -m docs.generate"
NUMBER = r"-?\d+(?:\.\d+)?"


def test_the_generated_parts_are_current(tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs", ignore=shutil.ignore_patterns("median.svg", "__pycache__"))
    pages = {page.relative_to(ROOT): page.read_text("utf-8") for page in PAGES if "benchmarks" not in page.parts[-3:-1]}
    for name, text in pages.items():
        emptied = re.sub(r"(?ms)(^<!-- generated: [^\n]*\n).*?(^<!-- end -->)", r"\1\2", text)
        (tmp_path / name).write_text(emptied, "utf-8")
    subprocess.run([sys.executable, "-m", "docs.generate"], cwd=tmp_path, check=True)

    for name, text in pages.items():
        assert text.splitlines() == (tmp_path / name).read_text("utf-8").splitlines(), f"{name} {RENEW}"
    # Another machine's arithmetic may move a point by a hair.
    kept, fresh = ((folder / "docs/median.svg").read_text("utf-8") for folder in (ROOT, tmp_path))
    assert re.split(NUMBER, kept) == re.split(NUMBER, fresh), f"The README's figure {RENEW}"
    old, new = ([float(number) for number in re.findall(NUMBER, svg)] for svg in (kept, fresh))
    assert old == pytest.approx(new, abs=1), f"The README's figure {RENEW}"


def test_the_notation_of_the_tables_shows_every_relation():
    table = (ROOT / "docs/reference/theorems.md").read_text("utf-8").partition("| Relation |")[2].partition("\n\n")[0]
    assert {parse_fact(fact).predicate for fact in re.findall("`(.*?)`", table)} == set(Predicate)
