"""Fills each `<!-- generated: NAME -->` … `<!-- end -->` of the pages afresh, and draws the README's figure."""

import re
from functools import partial
from pathlib import Path

from . import axioms, example, interface, jgex, knowledge, limits, phrases

ROOT = Path(__file__).parents[2]
_REGION = re.compile(r"^(<!-- generated: (.*?) -->\n).*?^(<!-- end -->)", re.DOTALL | re.MULTILINE)


def main() -> None:
    result = example.solved((ROOT / "README.md").read_text("utf-8"))
    writers = {
        "proof": partial(example.proof, result),
        "shared-options": interface.shared_options,
        **{f"command {name}": partial(interface.command, name) for name in interface.commands()},
        "signatures": interface.signatures,
        "theorems": knowledge.theorems,
        "constructions": knowledge.constructions,
        "templates": knowledge.templates,
        "sentences": phrases.sentences,
        "words": phrases.words,
        "jgex-constructions": jgex.constructions,
        "jgex-goals": jgex.goals,
        "axioms": axioms.rules,
        "limits": limits.limits,
    }
    pages = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md"))}
    marked = {region[2] for page in pages.values() for region in _REGION.finditer(page)}
    if unmatched := marked ^ writers.keys():
        raise SystemExit(f"These need both a writer here and a mark in a page: {', '.join(sorted(unmatched))}")
    for path, page in pages.items():
        fresh = _REGION.sub(lambda region: f"{region[1]}{writers[region[2]]()}\n{region[3]}", page)
        if fresh != page:
            path.write_text(fresh, "utf-8", newline="\n")
    (ROOT / "docs/median.svg").write_text(result.to_svg(), "utf-8", newline="\n")


main()
