"""System E's axioms, from their table."""

from porism.systeme.axioms import Family, abbreviations, axioms
from porism.systeme.formulas import Atom

from .markdown import table


def rules() -> str:
    repairs = [(f"`{a.name}`", f"`{a.original}`", a.fault) for a in axioms().values() if a.original]
    meanings = [(f"`{Atom(name, names)}`", f"`{meaning}`") for name, (names, meaning) in abbreviations().items()]
    parts = {
        "Repairs": table(["Axiom", "LeanEuclid's form", "Why it is false"], repairs),
        "Abbreviations": table(["Abbreviation", "Meaning"], meanings),
    }
    for family in Family:
        title = "UniGeo" if family is Family.UNIGEO else family.capitalize()
        rows = [(f"`{a.name}`", f"`{a.statement}`") for a in axioms().values() if a.family is family]
        parts[f"{title} rules"] = table(["Name", "Statement"], rows)
    return "\n\n".join(f"## {title}\n\n{body}" for title, body in parts.items())
