"""The manual's list of axioms. `python -m docs.generate` brings `docs/reference/system-e.md` up to date."""

import sys
from pathlib import Path

from porism.systeme.axioms import Family, abbreviations, axioms
from porism.systeme.formulas import Atom

_MARK = "<!-- The rest of this page is generated from the table of axioms. -->"


def _row(*cells: object) -> str:
    return "| " + " | ".join(str(cell).replace("|", "\\|") for cell in cells) + " |"


def updated(page: str) -> str:
    """The page with its generated part written afresh."""
    lines = [_MARK, "", "## Repairs", "", "| Axiom | LeanEuclid's form | Why it is false |", "|---|---|---|"]
    lines += [_row(f"`{a.name}`", f"`{a.original}`", a.fault) for a in axioms().values() if a.original]
    lines += ["", "## Abbreviations", "", "| Abbreviation | Meaning |", "|---|---|"]
    lines += [_row(f"`{Atom(name, names)}`", f"`{meaning}`") for name, (names, meaning) in abbreviations().items()]
    for family in Family:
        title = "UniGeo" if family is Family.UNIGEO else family.capitalize()
        lines += ["", f"## {title} rules", "", "| Name | Statement |", "|---|---|"]
        lines += [_row(f"`{a.name}`", f"`{a.statement}`") for a in axioms().values() if a.family is family]
    return page.partition(_MARK)[0] + "\n".join(lines) + "\n"


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.write_text(updated(path.read_text(encoding="utf-8")), encoding="utf-8")
