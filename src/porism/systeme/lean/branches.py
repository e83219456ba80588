"""The moves of one proof as Lean tactics."""

import re
from collections.abc import Callable, Iterable, Sequence

from porism.systeme import formulas as f
from porism.systeme.formulas import Proposition, Variable
from porism.systeme.lean.arithmetic import Uncertified
from porism.systeme.lean.names import argument, comment, object_name, written
from porism.systeme.lean.prelude import field_name
from porism.systeme.lean.refuter import Refuter
from porism.systeme.lean.scope import Line, Scope
from porism.systeme.lean.terms import applied, bare, indented
from porism.systeme.scripts import derivation as d
from porism.systeme.scripts.goals import opened
from porism.systeme.scripts.library import Theorem
from porism.systeme.scripts.matching import PLACEHOLDER, exposed

_WORD = re.compile(r"«[^»]*»|[^\s()⟨⟩,.:─|¬]+")
_DOTTED = re.compile(r"[^\s()⟨⟩,]+")


def comments_above(source: Sequence[str], line: int) -> list[str]:
    """The comment lines that stand directly above a line, which is counted from 1."""
    first = line - 1
    while first > 0 and source[first - 1].lstrip().startswith("--"):
        first -= 1
    return [comment(text.lstrip()[2:]) for text in source[first : line - 1]]


def names_in(lines: Iterable[str]) -> set[str]:
    """The global names that Lean text may cite."""
    code = (line for line in lines if not line.lstrip(" ·").startswith("--"))
    return {re.sub(r"(?:\.[12])+$", "", word) for line in code for word in _DOTTED.findall(line)}


def _pruned(lines: Sequence[Line], used: set[str]) -> list[str]:
    """The text of the lines that are needed. Adds the names that they use to `used`."""
    kept: list[str] = []
    for line in reversed(lines):
        if line.gives and used.isdisjoint(line.gives):
            continue
        block = indented(_pruned(line.block, used))
        used.update(word for text in line.text if not text.startswith("--") for word in _WORD.findall(text))
        kept[:0] = ["·" + block[0][1:], *block[1:]] if line.text == ["·"] else line.text + block
    return kept


class Branches:
    def __init__(
        self, theorem: Theorem, moves: Iterable[tuple[int, d.Move]], refuter: Refuter, cite: Callable[[Theorem], str]
    ) -> None:
        self._theorem, self._refuter, self._cite = theorem, refuter, cite
        self._source = theorem.module.text.split("\n")
        self._line = theorem.declaration.line
        self._moves: dict[int, list[d.Move]] = {}
        for branch, move in moves:
            self._moves.setdefault(branch, []).append(move)

    def tactics(self) -> list[str]:
        assert self._theorem.statement
        try:
            return _pruned(self._branch(0, Scope(self._refuter), self._theorem.statement), set())
        except Uncertified as error:
            raise Uncertified(f"{self._theorem.declaration.name}, line {self._line}: {error}") from None

    def _branch(self, branch: int, scope: Scope, target: Proposition) -> list[Line]:
        for move in self._moves.get(branch, ()):
            if isinstance(move, d.Introduced):
                target = self._introduced(move.value, scope, target)
            elif isinstance(move, d.Split):
                return self._split(move, scope, target)
            else:
                self._made(move, scope)
        proof = scope.proved(target)
        if scope.lines and (last := scope.lines[-1]).block and last.gives == (proof,):
            return [*scope.lines[:-1], *last.block]
        return [*scope.lines, Line([f"exact {bare(proof)}"])]

    def _introduced(self, value: Variable | Proposition, scope: Scope, target: Proposition) -> Proposition:
        name = object_name(value.name) if isinstance(value, Variable) else scope.fresh()
        if scope.lines and scope.lines[-1].text[-1].startswith("intro "):
            scope.lines[-1].text[-1] += f" {name}"
        else:
            scope.lines.append(Line([f"intro {name}"]))
        shape = exposed(target)
        if isinstance(value, Variable):
            assert isinstance(shape, f.Forall)
            scope.declare(value)
            return opened(shape, value.name)
        assert isinstance(shape, f.Implies)
        scope.assume(value, name)
        return shape.right

    def _split(self, move: d.Split, scope: Scope, target: Proposition) -> list[Line]:
        proof, name = scope.proved(move.fact), scope.fresh()
        scope.lines.append(Line([f"refine Or.elim {proof} (fun {name} => ?_) (fun {name} => ?_)"]))
        for branch, case in ((move.left, move.fact.left), (move.right, move.fact.right)):
            inner = scope.inner()
            inner.assume(case, name)
            scope.lines.append(Line(["·"], block=self._branch(branch, inner, target)))
        return scope.lines

    def _made(self, move: d.Move, scope: Scope) -> None:
        match move:
            case d.Reached(line) if line != self._line:
                self._line = line
                scope.lines.append(Line([*comments_above(self._source, line), comment(self._source[line - 1])]))
            case d.Derived(claim, instances):
                scope.keep(claim, instances)
            case d.Witnessed(claim, value):
                scope.witness(claim, value)
            case d.Specialised(fact, value):
                idle = str(value).startswith(PLACEHOLDER)
                given = scope.some(fact.variables[0]) if idle else argument(value)
                scope.offer(opened(fact, value), applied(scope.proved(fact), given))
            case d.Obtained(fact, variable):
                proof, name = scope.proved(fact), scope.fresh()
                scope.obtain(object_name(variable), name, proof)
                scope.declare(Variable(variable, fact.variables[0].sort))
                scope.assume(opened(fact, variable), name)
            case d.Cited(statement, None):
                law = Scope(self._refuter)
                scope.offer(statement, self._shown(statement, scope, self._law(statement, law)))
            case d.Cited(statement, source) if source:
                scope.offer(statement, f"({field_name(source) if isinstance(source, str) else self._cite(source)})")
            case d.Shown(claim, branch):
                scope.assume(claim, self._shown(claim, scope, self._branch(branch, scope.inner(), claim)))

    def _shown(self, claim: Proposition, scope: Scope, block: list[Line]) -> str:
        name = scope.fresh()
        scope.lines.append(Line([f"have {name} : {written(claim)} := by"], (name,), block))
        return name

    def _law(self, statement: Proposition, scope: Scope) -> list[Line]:
        while isinstance(statement, f.Forall):
            statement = self._introduced(statement.variables[0], scope, statement)
        return self._branch(-1, scope, statement)
