"""A script's names and comments, written so that Lean reads each as a name or a comment and nothing else."""

import re
from collections.abc import Collection
from dataclasses import replace

from porism.systeme import formulas as f
from porism.systeme.axioms import axioms
from porism.systeme.formulas import RELATIONS, Proposition, Term
from porism.systeme.lean.prelude import END, field_name

SLOT = "✝"  # the variable of a motive
_MARKS = r"[0-9'₀-₉]*"
_OURS = re.compile(r"h[0-9]+|ℝ")
# No word of Lean, of the prelude or of a written proof has one of these shapes.
_PLAIN = re.compile(
    rf"[A-Za-zα-κμ-ω]{_MARKS}|[A-Z][A-Z0-9'₀-₉]*|[A-Za-z]_\w*[^\W_]|(?!do|if|in|at|by|id|mt)[a-z]{{2}}{_MARKS}"
)
_TAKEN = re.compile(r"(?:Calc|Plane|SystemE|Porism|Lean|Classical|Or|Eq|Ne|Iff|LT|LE|False|Exists)(?:\..*)?")
_WORDS = frozenset({"rfl", "id", "mt", "trivial", "congrArg", *RELATIONS})


def object_name(name: str) -> str:
    """Different names stay different."""
    if name == SLOT:
        return "h0"
    if "✝" in name:
        return f"«{name.replace('✝', '†')}»"
    return name if _PLAIN.fullmatch(name) and not _OURS.fullmatch(name) else f"{name}_"


def theorem_name(name: str, taken: Collection[str]) -> str:
    """The script's own name, unless a proof needs it for something else."""
    name = "unnamed" if name == "example" else name
    if _TAKEN.fullmatch(name):
        name = f"Script.{name}"
    fields = {field_name(axiom) for axiom in axioms()}
    while _escaped(name) in taken or name in fields or name in _WORDS or _OURS.fullmatch(name):
        name += "'"
    return _escaped(name)


def _escaped(name: str) -> str:
    """Any part that might be a keyword goes between guillemets, which do not change the name."""
    doubtful = re.compile(r"[a-z]{2,8}|Sort|(?:declare|register|builtin|unif|nat|by|no|let|run|type|with)_.*")
    return ".".join(f"«{part}»" if doubtful.fullmatch(part) and part != "problem" else part for part in name.split("."))


def _renamed(proposition: Proposition) -> Proposition:
    match proposition:
        case f.Forall(variables, body) | f.Exists(variables, body):
            bound = tuple(replace(variable, name=object_name(variable.name)) for variable in variables)
            return type(proposition)(bound, _renamed(body))
        case f.Not(body):
            return f.Not(_renamed(body))
        case f.And() | f.Or() | f.Implies() | f.Iff():
            return type(proposition)(_renamed(proposition.left), _renamed(proposition.right))
    return f.substitute(proposition, {name: object_name(name) for name in f.free_names(proposition)})


def written(formula: Proposition | Term) -> str:
    if isinstance(formula, Term):
        return str(f.substitute_term(formula, {name: object_name(name) for name in f.free_names(formula)}))
    return str(_renamed(formula))


def argument(value: str | Term) -> str:
    return object_name(value) if isinstance(value, str) else f"({written(value)} : ℝ)"


def comment(text: str) -> str:
    line = "-- " + " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return line.replace(END[3:], END[3:].replace(" ", "-")).rstrip()
