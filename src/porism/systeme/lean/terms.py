"""A refutation as a Lean term."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from porism.systeme.lean.facts import ALWAYS, NEVER, Atoms, Fact, Tree
from porism.systeme.lean.resolution import Clause, Conflict

_LONGEST_INLINE = 50  # characters, of a proof that gets no name


Keep = Callable[[int, str, str], None]  # given a literal, its name and the line that proves it


@dataclass(frozen=True, slots=True)
class Pen:
    """What the terms of one refutation are written with."""

    atoms: Atoms
    fresh: Callable[[], str]  # a new name for a hypothesis
    calculated: Callable[[Sequence[tuple[int, str]]], str]  # a proof of False from comparisons with their proofs
    denial: Fact  # of the claim
    keep: Keep  # takes each line that does not rest on the denial


class _Known:
    """Proves and denies trees, given proofs of some literals. Every term that it gives can stand as an argument."""

    def __init__(self, literals: Mapping[int, str], pen: Pen) -> None:
        self._literals, self._pen = literals, pen

    def value(self, tree: Tree) -> bool | None:
        if isinstance(tree, int):
            if tree == ALWAYS or tree in self._literals:
                return True
            return False if tree == NEVER or -tree in self._literals else None
        connective, left, right = tree[0], self.value(tree[1]), self.value(tree[2])
        if connective == "implies" and left is not None:
            left = not left
        decisive = connective != "and"
        return decisive if decisive in (left, right) else None if None in (left, right) else not decisive

    def proof(self, tree: Tree) -> str:
        if isinstance(tree, int):
            return "trivial" if tree == ALWAYS else self._literals[tree]
        connective, left, right = tree
        if connective == "and":
            second = self.proof(right)
            return f"⟨{self.proof(left)}, {second[1:-1] if second.startswith('⟨') else second}⟩"
        if connective == "or":
            return f"(Or.inl {self.proof(left)})" if self.value(left) else f"(Or.inr {self.proof(right)})"
        if right == NEVER:
            return self.denial(left)
        if self.value(right):
            return f"(fun _ => {self.proof(right)})"
        name = self._pen.fresh()
        return f"(fun {name} => False.elim {self.absurdity(left, name)})"

    def denial(self, tree: Tree) -> str:
        if isinstance(tree, int) and -tree in self._literals:
            return self._literals[-tree]
        name = self._pen.fresh()
        return f"(fun {name} => {self.absurdity(tree, name)})"

    def absurdity(self, tree: Tree, proof: str) -> str:
        """False, from a proof of a tree that is false."""
        if isinstance(tree, int):
            return proof if tree == NEVER else f"({self._literals[-tree]} {proof})"
        connective, left, right = tree
        if connective == "and":
            if self.value(left) is False:
                return self.absurdity(left, f"{proof}.1")
            return self.absurdity(right, f"{proof}.2")
        if connective == "or":
            return f"(Or.elim {proof} {self.denial(left)} {self.denial(right)})"
        return self.absurdity(right, applied(proof, self.proof(left)))

    def extracted(self, tree: Tree, proof: str, literal: int) -> str | None:
        """The literal, where it can be read off the tree with no supposition."""
        if tree == (literal if literal > 0 else ("implies", -literal, NEVER)):
            return proof
        if isinstance(tree, int):
            return None
        connective, left, right = tree
        if connective == "and":
            return self.extracted(left, f"{proof}.1", literal) or self.extracted(right, f"{proof}.2", literal)
        if connective == "implies" and left == -literal and self.value(right) is False:
            turned = proof.startswith("(@Eq.symm")
            return f"(Ne.symm {self.denial(right)})" if turned else f"(mt {proof} {self.denial(right)})"
        if connective == "implies":
            return self.extracted(right, applied(proof, self.proof(left)), literal) if self.value(left) else None
        if self.value(left) is False:
            return self.extracted(right, f"(Or.resolve_left {proof} {self.denial(left)})", literal)
        if self.value(right) is False:
            return self.extracted(left, f"(Or.resolve_right {proof} {self.denial(right)})", literal)
        return None


class _Block:
    """The lines under some suppositions. A literal or a learnt clause is written when it is first needed."""

    def __init__(self, pen: Pen, reasons: Mapping[int, Clause], outer: "_Block | None" = None) -> None:
        self._pen, self._reasons, self._outer = pen, reasons, outer
        self._proofs: dict[int, str] = {}
        self._lemmas: dict[Clause, str] = {}
        self._lines: list[str] = []
        self._lasting: set[int] = set()  # the literals that rest on no supposition

    def ended(self, clause: Clause) -> list[str]:
        last = self._absurdity(clause, {-x: self._literal(-x) for x in clause.literals})
        return [*self._lines, bare(last)]

    def _literal(self, literal: int) -> str:
        if literal not in self._proofs:
            if literal not in self._reasons and self._outer:
                return self._outer._literal(literal)
            self._proofs[literal] = self._propagated(literal, self._reasons[literal])
        return self._proofs[literal]

    def _propagated(self, literal: int, reason: Clause) -> str:
        known = {-x: self._literal(-x) for x in reason.literals if x != literal}
        if not (self._outer or reason.learnt or reason.fact is self._pen.denial) and self._lasting >= known.keys():
            self._lasting.add(literal)
        name = self._pen.fresh()
        if reason.fact and (proof := _Known(known, self._pen).extracted(reason.fact.tree, reason.fact.proof, literal)):
            if len(proof) <= _LONGEST_INLINE:
                return proof
            return self._written(literal, name, f"have {name} := {bare(proof)}")
        opening = f"have {name} : {self._pen.atoms.written(literal)} := {supposing(literal > 0, name)}"
        if reason.learnt and len(reason.literals) == 1:
            lines = self._inner(reason.learnt, {-literal: name})
            self._lines += [opening, *indented(lines)]
            return name
        return self._written(literal, name, f"{opening} {bare(self._absurdity(reason, known | {-literal: name}))}")

    def _written(self, literal: int, name: str, line: str) -> str:
        if literal in self._lasting:
            self._pen.keep(literal, name, line)
        else:
            self._lines.append(line)
        return name

    def _absurdity(self, clause: Clause, known: Mapping[int, str]) -> str:
        if clause.fact:
            return _Known(known, self._pen).absurdity(clause.fact.tree, clause.fact.proof)
        if clause.learnt:
            return f"({' '.join([self._lemma(clause, clause.learnt), *(known[-x] for x in clause.literals)])})"
        return self._pen.calculated([(-x, known[-x]) for x in clause.literals])

    def _lemma(self, clause: Clause, conflict: Conflict) -> str:
        if self._outer:
            return self._outer._lemma(clause, conflict)
        if clause not in self._lemmas:
            supposed = {-literal: self._pen.fresh() for literal in clause.literals}
            lines = self._inner(conflict, supposed)
            binders = " ".join(f"({name} : {self._pen.atoms.written(x)})" for x, name in supposed.items())
            name = self._lemmas[clause] = self._pen.fresh()
            self._lines += [f"have {name} {binders} : False :=", *indented(lines)]
        return self._lemmas[clause]

    def _inner(self, conflict: Conflict, supposed: dict[int, str]) -> list[str]:
        inner = _Block(self._pen, conflict.reasons, self._outer or self)
        inner._proofs = dict(supposed)
        return inner.ended(conflict.clause)


def bare(term: str) -> str:
    """Without the brackets round the whole."""
    depth = 0
    for place, sign in enumerate(term):
        depth += (sign == "(") - (sign == ")")
        if depth == 0:
            return term[1:-1] if place == len(term) - 1 and sign == ")" else term
    return term


def applied(function: str, argument: str) -> str:
    if (head := bare(function)).startswith("@Eq.symm"):
        return f"(Eq.symm {argument})"
    return f"({function if head.startswith('fun') else head} {argument})"


def supposing(positive: bool, name: str) -> str:
    """Opens a proof by contradiction."""
    return f"{'Classical.byContradiction ' * positive}fun {name} =>"


def indented(lines: Sequence[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def absurdity(conflict: Conflict, pen: Pen) -> list[str]:
    """The lines of a term that proves False."""
    return _Block(pen, conflict.reasons).ended(conflict.clause)
