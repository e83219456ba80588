"""The ground facts that a step may use: instances of the axioms, and what the engine takes for granted."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, islice, product

from porism.systeme import formulas as f
from porism.systeme.axioms import axioms
from porism.systeme.engine import Instance
from porism.systeme.engine.outcomes import HOLE, WITNESS
from porism.systeme.formulas import Proposition, Sort, Term, Variable
from porism.systeme.lean.names import SLOT, object_name, written
from porism.systeme.lean.prelude import field_name

Proved = tuple[Proposition, str]

_MOST_WITNESSES = 200  # choices for one instance
_ZERO = f.Number(Fraction(0))


def axiom_at(name: str, objects: Sequence[str]) -> Proved:
    statement = axioms()[name].statement
    if isinstance(statement, f.Forall):
        names = dict(zip((variable.name for variable in statement.variables), objects, strict=True))
        statement = f.substitute(statement.body, names)
    return statement, f"({' '.join([field_name(name), *map(object_name, objects)])})"


def substitution(equation: f.Same, within: Proposition | Term, hole: str) -> Proved:
    """That the right side of the equation may replace the left, where `hole` stands."""
    a, b = object_name(equation.left), object_name(equation.right)
    names = [{hole: name} for name in (equation.left, equation.right, SLOT)]
    if isinstance(within, Term):
        old, new, general = (f.substitute_term(within, each) for each in names)
        proof = f"(@congrArg {equation.sort} ℝ {a} {b} (fun {object_name(SLOT)} => {written(general)}))"
        return f.Implies(equation, f.Compare("=", old, new)), proof
    before, after, motive = (f.substitute(within, each) for each in names)
    proof = f"(@Eq.subst {equation.sort} (fun {object_name(SLOT)} => {written(motive)}) {a} {b})"
    return f.Implies(equation, f.Implies(before, after)), proof


def instantiated(instance: Instance, witnesses: Sequence[Variable]) -> Iterator[Proved]:
    """An object that the engine left unnamed may be any witness of its sort."""
    unnamed = {name: sort for name, sort in instance.objects if name.startswith(WITNESS)}
    ranges = [[witness.name for witness in witnesses if witness.sort is sort] for sort in unnamed.values()]
    for choice in islice(product(*ranges), _MOST_WITNESSES):
        names = dict(zip(unnamed, choice, strict=True))
        objects, within = [names.get(name, name) for name in instance.arguments], instance.within
        if within is None:
            yield axiom_at(instance.axiom, objects)
        else:
            within = f.substitute_term(within, names) if isinstance(within, Term) else f.substitute(within, names)
            yield substitution(f.Same(instance.objects[0][1], *objects), within, HOLE)


def parts_of(term: Term | f.Compare) -> Iterator[Term]:
    if isinstance(term, Term):
        yield term
    if isinstance(term, f.Operation | f.Compare):
        yield from parts_of(term.left)
        yield from parts_of(term.right)


def symmetries(atoms: Iterable[Proposition]) -> Iterator[Proved]:
    """What joins the spellings of these atoms and of their angles, and what their quotients mean."""
    present = dict.fromkeys(atoms)
    terms = {term: None for atom in present if isinstance(atom, f.Compare) for term in parts_of(atom)}
    for term in terms:
        if isinstance(term, f.Angle) and term.a < term.c and f.Angle(term.c, term.b, term.a) in terms:
            yield axiom_at("angle_symm", (term.a, term.b, term.c))
    yield from _quotients([term for term in terms if isinstance(term, f.Operation) and term.operator == "/"])
    for atom in present:
        match atom:
            case f.Same(sort, a, b) if a == b:
                yield atom, f"(@rfl {sort} {object_name(a)})"
            case f.Same(sort, a, b) if (turned := f.Same(sort, b, a)) in present:
                yield f.Implies(atom, turned), f"(@Eq.symm {sort} {object_name(a)} {object_name(b)})"
            case f.Atom("between", points) if len(set(points)) < 3 or f.Atom("between", points[::-1]) in present:
                yield axiom_at("between_symm", points)
            case f.Atom("sameSide", (a, b, line)) if f.Atom("sameSide", (b, a, line)) in present:
                yield axiom_at("same_side_symm", (a, b, line))
            case f.Atom("intersectsLine", lines) if f.Atom("intersectsLine", lines[::-1]) in present:
                yield axiom_at("intersection_symm", lines)


def _real(*terms: Term) -> str:
    return " ".join(f"({written(term)})" for term in terms)


def _quotients(quotients: Sequence[f.Operation]) -> Iterator[Proved]:
    for quotient in quotients:
        vanishes, given = f.Compare("=", quotient.right, _ZERO), _real(quotient.left, quotient.right)
        restored = f.Compare("=", f.Operation("*", quotient, quotient.right), quotient.left)
        yield f.Implies(f.Not(vanishes), restored), f"(Calc.quotient {given})"
        yield f.Implies(vanishes, f.Compare("=", quotient, _ZERO)), f"(Calc.over_zero {given})"
    for one, other in combinations(quotients, 2):
        tops, bottoms = f.Compare("=", one.left, other.left), f.Compare("=", one.right, other.right)
        proof = f"(Calc.same_quotient {_real(one.left, other.left, one.right, other.right)})"
        yield f.Implies(tops, f.Implies(bottoms, f.Compare("=", one, other))), proof


def rewritings(atoms: Iterable[Proposition], facts: Sequence[Proposition]) -> Iterator[Proved]:
    """Each fact with one side of an equation of objects put for the other throughout, as `rw` and `subst` do."""
    for atom in atoms:
        if isinstance(atom, f.Same) and atom.left != atom.right:
            for equation in (atom, f.Same(atom.sort, atom.right, atom.left)):
                for fact in facts:
                    if equation.left in f.free_names(fact):
                        yield substitution(equation, fact, equation.left)


def inhabitant(sort: Sort) -> str:
    return "⟨0⟩" if sort is Sort.REAL else f"Calc.some_{sort.lower()}"
