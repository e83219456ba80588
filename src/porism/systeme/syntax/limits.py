"""How large a script, a statement or a formula may be."""

from math import log10

from porism.systeme import formulas as f
from porism.systeme.formulas import Proposition, Term

LONGEST_TEXT = 500_000  # characters of one file
DEEPEST = 160  # levels of brackets, operators and tactic blocks; also the variables after one quantifier
DEEPEST_IFF = 4  # ↔ within ↔, each level of which is gone through several times
DEEPEST_SCOPE = 50  # namespaces and sections
MOST_OPEN = 500  # namespaces
DEEPEST_IMPORT = 100
MOST_OBJECTS = 500  # bound in one formula, or at hand in one goal
MOST_GOALS = 512
LARGEST_FORMULA = 20_000  # relations, measures, numbers and operators, with powers written out
LONGEST_NUMERAL = 40
HIGHEST_POWER = 8
MOST_DIGITS = 1000  # of a coefficient, if a term were multiplied out

LONGEST_STATEMENT = 1 << 16  # characters of one to be compared or proved
MOST_VARIABLES = 60  # of one to be compared or proved
MOST_CLAUSES = 150  # of one to be compared


def excess(formula: Proposition | Term) -> str | None:
    """The limit that the formula passes, if any. Rewriting can make a small text stand for a vast formula."""
    waiting, size, objects = [formula], 0, 0
    calculations: list[f.Compare | f.Operation] = [formula] if isinstance(formula, f.Operation) else []
    while waiting:
        part, size = waiting.pop(), size + 1
        if size > LARGEST_FORMULA:
            return f"this formula has more than {LARGEST_FORMULA:,} parts"
        if isinstance(part, _JOINED):
            waiting += part.left, part.right
            if isinstance(part, f.Compare):
                calculations.append(part)
        elif isinstance(part, _WITH_BODY):
            waiting.append(part.body)
            objects += 0 if isinstance(part, f.Not) else len(part.variables)
    if objects > MOST_OBJECTS:
        return f"this formula has more than {MOST_OBJECTS} variables"
    if any(max(_digits(part)) > MOST_DIGITS for part in calculations):
        return f"the numbers here would have more than {MOST_DIGITS:,} digits"
    return None


_JOINED = f.And, f.Or, f.Implies, f.Iff, f.Compare, f.Operation
_WITH_BODY = f.Not, f.Forall, f.Exists


def _digits(term: Term | f.Compare) -> tuple[float, float]:
    """Bounds on the logarithms of a numerator and a denominator, with each unknown taken as 1."""
    if isinstance(term, f.Number):
        return log10(abs(term.value.numerator) or 1), log10(term.value.denominator)
    if not isinstance(term, f.Operation | f.Compare):
        return 0, 0
    (p, q), (r, s) = _digits(term.left), _digits(term.right)
    if term.operator == "*":
        return p + r, q + s
    return (p + s, q + r) if term.operator == "/" else (max(p + s, r + q) + log10(2), q + s)
