"""Whether two propositions are the same by definition, and the values of placeholders that would make them so."""

from typing import TypeAlias

from porism.systeme import formulas as f
from porism.systeme.axioms import abbreviations
from porism.systeme.formulas import Proposition, Term
from porism.systeme.scripts.goals import opened

# No script can write a name that starts with one of these.
PLACEHOLDER = "?"
_BOUND = "#"

Values: TypeAlias = dict[str, str | Term]


def exposed(proposition: Proposition) -> Proposition:
    """The proposition with its outermost connective laid bare: an abbreviation is unfolded, and ¬p is p → False."""
    if isinstance(proposition, f.Not):
        return f.Implies(proposition.body, f.FALSE)
    if isinstance(proposition, f.Atom) and (definition := abbreviations().get(proposition.relation)):
        return f.substitute(definition[1], dict(zip(definition[0], proposition.arguments, strict=True)))
    return proposition


def filled(proposition: Proposition, values: Values) -> Proposition:
    if not values:
        return proposition
    names = {name: value for name, value in values.items() if isinstance(value, str)}
    reals = {name: value for name, value in values.items() if not isinstance(value, str)}
    return f.substitute(proposition, names, reals)


def has_placeholders(formula: Proposition | Term) -> bool:
    return any(name.startswith(PLACEHOLDER) for name in f.free_names(formula))


def same(one: Proposition, other: Proposition) -> bool:
    return one == other or _Matcher({}, unfolding=True).propositions(one, other)


def same_wording(one: Proposition, other: Proposition) -> bool:
    """Equality up to the names of bound variables."""
    return _Matcher({}, unfolding=False).propositions(one, other)


def match(pattern: Proposition, given: Proposition, values: Values) -> bool:
    """Extends `values` so that the pattern becomes the given proposition, or leaves them as they were."""
    matcher = _Matcher(dict(values), unfolding=True)
    if found := matcher.propositions(pattern, given):
        values.update(matcher.values)
    return found


def match_term(pattern: Term, given: Term) -> Values | None:
    matcher = _Matcher({}, unfolding=False)
    return matcher.values if matcher.terms(pattern, given) else None


class _Matcher:
    def __init__(self, values: Values, *, unfolding: bool) -> None:
        self.values = values
        self._unfolding = unfolding
        self._bound = 0

    def _names(self, patterns: tuple[str, ...], given: tuple[str, ...]) -> bool:
        for pattern, name in zip(patterns, given, strict=True):
            if pattern.startswith(PLACEHOLDER) and not name.startswith(_BOUND):
                if self.values.setdefault(pattern, name) != name:
                    return False
            elif pattern != name:
                return False
        return True

    def terms(self, pattern: Term, given: Term) -> bool:
        match pattern, given:
            case f.Real(name), _ if name.startswith(PLACEHOLDER):
                free = not any(other.startswith(_BOUND) for other in f.free_names(given))
                return free and self.values.setdefault(name, given) == given
            case f.Length(a, b), f.Length(x, y):
                return self._names((a, b), (x, y))
            case (f.Angle(a, b, c), f.Angle(x, y, z)) | (f.Area(a, b, c), f.Area(x, y, z)):
                return self._names((a, b, c), (x, y, z))
            case f.Operation(sign, p, q), f.Operation(other, r, s):
                return sign == other and self.terms(p, r) and self.terms(q, s)
        return pattern == given

    def propositions(self, pattern: Proposition, given: Proposition) -> bool:
        if isinstance(pattern, f.Atom) and isinstance(given, f.Atom) and pattern.relation == given.relation:
            return self._names(pattern.arguments, given.arguments)
        if self._unfolding:
            pattern, given = exposed(pattern), exposed(given)
        if type(pattern) is not type(given):
            return False
        match pattern, given:
            case f.Same(sort, a, b), f.Same(other_sort, x, y):
                return sort == other_sort and self._names((a, b), (x, y))
            case f.Compare(sign, p, q), f.Compare(other, r, s):
                return sign == other and self.terms(p, r) and self.terms(q, s)
            case f.Not(one), f.Not(another):
                return self.propositions(one, another)
            case (
                (f.And() | f.Or() | f.Implies() | f.Iff()) as first,
                (f.And() | f.Or() | f.Implies() | f.Iff()) as second,
            ):
                return self.propositions(first.left, second.left) and self.propositions(first.right, second.right)
            case (f.Forall() | f.Exists()) as binder, (f.Forall() | f.Exists()) as rival:
                self._bound += 1
                name = f"{_BOUND}{self._bound}"
                alike = binder.variables[0].sort == rival.variables[0].sort
                return alike and self.propositions(opened(binder, name), opened(rival, name))
        return pattern == given
