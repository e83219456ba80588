"""Proves in Lean that comparisons clash. Chains of equal measures are terms; the rest is a lemma about numbers."""

from collections.abc import Sequence
from fractions import Fraction

from porism.systeme import formulas as f
from porism.systeme.engine.solvers import Session
from porism.systeme.formulas import Term
from porism.systeme.lean.grounding import axiom_at, parts_of
from porism.systeme.lean.polynomials import Polynomial, Relation, excess, is_unknown, plus, relation, respelt
from porism.systeme.lean.positivity import Certificate, Constraint, Factor, Positivity

_RELATIONS = {"=": "Eq", "≠": "Ne", "<": "LT.lt", "≤": "LE.le"}
_OPERATIONS = {"+": "Calc.add", "-": "Calc.sub", "*": "Calc.mul"}
_MOST_SPLITS = 4


class Uncertified(ValueError):
    """A step that the checker accepted, but for which no explicit proof was found."""


class _Chains:
    """Equations between unknowns, and a proof that each unknown equals the first of its class."""

    def __init__(self) -> None:
        self._links: dict[Term, list[tuple[Term, str]]] = {}
        self._routes: dict[Term, tuple[Term, str | None]] = {}

    def link(self, left: Term, right: Term, proof: str) -> None:
        self._links.setdefault(left, []).append((right, f"(Eq.symm {proof})"))
        self._links.setdefault(right, []).append((left, proof))

    def link_spellings(self, term: Term) -> None:
        while isinstance(term, f.Length | f.Area) and term != respelt(term):
            if isinstance(term, f.Length):
                equation, proof = axiom_at("segment_symmetric", (term.a, term.b))
            else:
                turned = term.a != min(term.a, term.b, term.c)
                equation, proof = axiom_at("area_symm_1" if turned else "area_symm_2", (term.a, term.b, term.c))
            assert isinstance(equation, f.Compare)
            self.link(term, equation.right, proof)
            term = equation.right

    def carried(self, term: Term) -> tuple[Term, str | None]:
        """The term with each unknown replaced, and a proof that the two are equal unless they are the same."""
        if isinstance(term, f.Operation) and not is_unknown(term):
            (left, first), (right, second) = self.carried(term.left), self.carried(term.right)
            proof = f"({_OPERATIONS[term.operator]} {first or 'rfl'} {second or 'rfl'})" if first or second else None
            return f.Operation(term.operator, left, right), proof
        return self.route(term)

    def route(self, term: Term) -> tuple[Term, str | None]:
        if term not in self._routes:
            self._routes[term], reached = (term, None), [term]
            for near in reached:
                onward = self._routes[near][1]
                for far, step in self._links.get(near, ()):
                    if far not in self._routes:
                        self._routes[far] = term, f"(Eq.trans {step} {onward})" if onward else step
                        reached.append(far)
        return self._routes[term]


def _by_one_chain(known: Sequence[tuple[Relation, str]]) -> str | None:
    """Where equations join the two sides of a `≠` or a `<`, no lemma is needed. Each lemma costs Lean some 50 ms."""
    chains = _Chains()
    for each, proof in known:
        if each.sign == "=":
            chains.link(each.left, each.right, proof)
        for side in (each.left, each.right):
            if isinstance(side, f.Operation) and side.operator == "+":
                chains.link(side, f.Operation("+", side.right, side.left), "Calc.add_comm")
    for each, proof in known:
        if each.sign in "≠<" and chains.route(each.right)[0] == each.right == chains.route(each.left)[0]:
            return f"({proof if each.sign == '≠' else f'Calc.ne_of_lt {proof}'} {chains.route(each.left)[1] or 'rfl'})"
    return None


def _general(term: Term, unknowns: dict[Term, int] | None) -> Term:
    """With a variable for each unknown; or, to sort by shape, the same variable for all."""
    if is_unknown(term):
        return f.Real("x" if unknowns is None else f"x{unknowns.setdefault(term, len(unknowns))}")
    if isinstance(term, f.Operation):
        return f.Operation(term.operator, _general(term.left, unknowns), _general(term.right, unknowns))
    return term


def _shape(each: Relation) -> tuple[str, str, str]:
    return each.sign, str(_general(each.left, None)), str(_general(each.right, None))


def _text(each: Relation) -> str:
    equation = f.Compare("=" if each.sign == "≠" else each.sign, each.left, each.right)
    return str(f.Not(equation) if each.sign == "≠" else equation)


class Arithmetic:
    """The lemmas about numbers that one file needs. Clashes of one shape share a lemma."""

    def __init__(self, solver: Session) -> None:
        self._solver = solver
        self._names: dict[tuple[Relation, ...], str] = {}
        self.lemmas: dict[str, str] = {}

    def absurdity(self, clashing: Sequence[tuple[f.Compare, bool, str]]) -> str:
        """A proof of False from comparisons, each affirmed or denied, with their proofs."""
        chains, others = _Chains(), []
        for comparison, affirmed, proof in clashing:
            for term in parts_of(comparison):
                chains.link_spellings(term)
            each = relation(comparison, affirmed)
            if each.sign == "=" and is_unknown(each.left) and is_unknown(each.right):
                chains.link(each.left, each.right, proof)
            elif affirmed or each.sign == "≠":
                others.append((each, proof))
            else:
                others.append((each, f"(Calc.{'le_of_not_lt' if each.sign == '≤' else 'lt_of_not_le'} {proof})"))
        carried = []
        for each, proof in others:
            (left, first), (right, second) = chains.carried(each.left), chains.carried(each.right)
            if first or second:
                proof = f"(Calc.carry {_RELATIONS[each.sign]} {proof} {first or 'rfl'} {second or 'rfl'})"
            if each.sign in "=≠" and _shape(each)[1] < _shape(each)[2]:
                left, right, proof = right, left, f"({_RELATIONS[each.sign]}.symm {proof})"
            carried.append((Relation(left, each.sign, right), proof))
        if chained := _by_one_chain(carried):
            return chained
        carried.sort(key=lambda pair: _shape(pair[0]))
        unknowns: dict[Term, int] = {}
        premises = tuple(Relation(_general(r.left, unknowns), r.sign, _general(r.right, unknowns)) for r, _ in carried)
        return f"({self._lemma(premises, len(unknowns))} {' '.join(proof for _, proof in carried)})"

    def _lemma(self, premises: tuple[Relation, ...], count: int) -> str:
        if premises not in self._names:
            name = f"Calc.clash_{len(self._names) + 1}"
            variables = f" {{{' '.join(f'x{i}' for i in range(count))} : ℝ}}" if count else ""
            binders = " ".join(f"(h{i} : {_text(each)})" for i, each in enumerate(premises))
            numbering: dict[Term, int] = {f.Real(f"x{i}"): i for i in range(count)}
            constraints: list[Constraint] = [(each.sign, excess(each, numbering)) for each in premises]
            proof = "by grind only"
            if any(len(monomial) > 1 for _, p in constraints for monomial in p):
                if (certified := self._certified(constraints, _MOST_SPLITS)) is None:
                    raise Uncertified(f"no certificate was found that these clash: {', '.join(map(_text, premises))}")
                proof = f"\n  {certified}"
            self.lemmas[name] = f"theorem {name}{variables} {binders} : False := {proof}".replace(" \n", "\n")
            self._names[premises] = name
        return self._names[premises]

    def _certified(self, constraints: list[Constraint], splits: int) -> str | None:
        search = Positivity(constraints, self._solver)
        if certificate := search.vanishing():
            return _Sum(constraints).vanishing(certificate)
        if certificate := search.positive():
            return _Sum(constraints).positive(certificate)
        for place, (sign, p) in enumerate(constraints):
            if sign == "≠" and splits:
                cases = []
                for side in (p, plus({}, p, -1)):
                    case = self._certified([*constraints[:place], ("<", side), *constraints[place + 1 :]], splits - 1)
                    if case is None:
                        return None
                    cases.append(f"(fun h{place} => {case})")
                return f"Or.elim (Calc.lt_or_gt h{place})\n  {cases[0]}\n  {cases[1]}"
        return None


def _real(p: Polynomial) -> str:
    parts = [" * ".join([str(abs(c))] * (abs(c) != 1 or not m) + [f"x{v}" for v in m]) for m, c in p.items()]
    signed = (f"{'-' if c < 0 else '+'} {part}" for c, part in zip(p.values(), parts, strict=True))
    return f"({' '.join(['0', *signed]).removeprefix('0 + ')} : ℝ)"


class _Sum:
    """Writes a certificate. All that it leaves to a tactic is an identity of polynomials."""

    def __init__(self, constraints: Sequence[Constraint]) -> None:
        self._signs = [sign for sign, _ in constraints]

    def _factor(self, factor: Factor, kind: str) -> str:
        if not isinstance(factor, int):
            return f"(Calc.square {_real(factor)})"
        own = {"<": "pos", "≤": "nonneg", "≠": "nonzero"}[self._signs[factor]]
        return f"(Calc.{own} h{factor})" if own == kind else f"(Calc.{kind}_of_pos (Calc.pos h{factor}))"

    def _product(self, count: int, factors: Sequence[Factor], kind: str) -> str:
        number = f"(Calc.number {_real({(): Fraction(count)})} {count - 1} rfl)"
        proofs = [number if kind == "pos" else f"(Calc.{kind}_of_pos {number})"] * (count > 1 or not factors)
        whole, *others = proofs + [self._factor(factor, kind) for factor in factors]
        for proof in others:
            whole = f"(Calc.mul_{kind} {whole} {proof})"
        return whole

    def _closed(self, proof: str, cofactors: dict[int, Polynomial]) -> str:
        for place, cofactor in cofactors.items():
            proof = f"(Calc.add_zero {proof} {_real(cofactor)} h{place})"
        return f"Calc.zero {proof} (by clear {' '.join(f'h{i}' for i in range(len(self._signs)))}; grind only)"

    def vanishing(self, certificate: Certificate) -> str:
        return self._closed(self._product(*certificate.products[0], "nonzero"), certificate.cofactors)

    def positive(self, certificate: Certificate) -> str:
        first, *others = certificate.products
        proof = self._product(*first, "pos")
        for other in others:
            proof = f"(Calc.add_pos {proof} {self._product(*other, 'nonneg')})"
        return self._closed(f"(Calc.nonzero_of_pos {proof})", certificate.cofactors)
