"""The facts at hand in one branch of a proof, and the lines that prove what follows from them."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import product
from math import prod

from porism.systeme import formulas as f
from porism.systeme.engine import Instance
from porism.systeme.formulas import Proposition, Term, Variable
from porism.systeme.lean import grounding
from porism.systeme.lean.arithmetic import Uncertified
from porism.systeme.lean.facts import Fact, normal
from porism.systeme.lean.names import argument, object_name, written
from porism.systeme.lean.refuter import Refuter
from porism.systeme.lean.terms import applied, bare, indented, supposing
from porism.systeme.scripts.goals import opened
from porism.systeme.scripts.matching import exposed

_MOST_INSTANCES = 3000  # of one universal fact, as in the engine
_ROUNDS = 4  # of quantifiers and rewriting


@dataclass(slots=True)
class Line:
    """A tactic, with the tactics under it. One that gives names is left out if nothing uses them."""

    text: list[str]
    gives: tuple[str, ...] = ()
    block: "list[Line]" = field(default_factory=list)


class Scope:
    def __init__(self, refuter: Refuter) -> None:
        self.lines: list[Line] = []
        self.fresh = refuter.fresh
        self._refuter = refuter
        self._proofs: dict[Proposition, str] = {}
        self._facts: dict[Proposition, Fact] = {}
        self._premises: dict[Proposition, Proposition] = {}  # the latest known to imply each conclusion
        self._witnesses: dict[Proposition, str | Term] = {}
        self._variables: list[Variable] = []
        self._chosen: dict[Proposition, Variable] = {}  # for a quantifier: its example, or its exception

    def inner(self) -> "Scope":
        scope = copy(self)
        vars(scope).update({key: value.copy() for key, value in vars(self).items() if isinstance(value, list | dict)})
        scope.lines = []
        return scope

    def declare(self, variable: Variable) -> None:
        self._variables.append(variable)

    def offer(self, proposition: Proposition, proof: str) -> None:
        """Adds what may be cited, but is no hypothesis."""
        self._proofs.setdefault(key := normal(proposition), proof)
        if isinstance(key, f.Implies | f.Not):
            premise, conclusion = (key.left, key.right) if isinstance(key, f.Implies) else (key.body, f.FALSE)
            self._premises[conclusion] = premise

    def assume(self, proposition: Proposition, proof: str) -> None:
        key = normal(proposition)
        if isinstance(key, f.And):
            self._proofs.setdefault(key, proof)
            if proof.count(".") > 2 or proof.startswith("("):
                proof = self._have(proof)
            self.assume(key.left, f"{proof}.1")
            self.assume(key.right, f"{proof}.2")
        elif key not in self._facts:
            self.offer(key, proof)
            self._facts[key] = self._refuter.atoms.fact(key, proof)

    def witness(self, claim: f.Exists, value: str | Term) -> None:
        self._witnesses[normal(claim)] = value

    def some(self, variable: Variable) -> str:
        """An object of the sort, for an argument that does not matter."""
        return f"(Classical.choice {grounding.inhabitant(variable.sort)})"

    def _have(self, proof: str) -> str:
        name = self.fresh()
        self.lines.append(Line([f"have {name} := {bare(proof)}"], (name,)))
        return name

    def _looked_up(self, key: Proposition) -> str | None:
        if key in self._proofs or key == f.TRUE:
            return self._proofs.get(key, "trivial")
        if isinstance(key, f.And) and (left := self._looked_up(key.left)) and (right := self._looked_up(key.right)):
            return _pair(left, right)
        return None

    def keep(self, claim: Proposition, instances: Sequence[Instance]) -> None:
        """Proves the claim, and makes it a hypothesis."""
        self.proved(claim, instances)
        waiting = [normal(claim)]
        while waiting:
            if proof := self._proofs.get(key := waiting.pop()):
                self.assume(key, proof)
            elif isinstance(key, f.And):
                waiting += [key.right, key.left]

    def proved(self, claim: Proposition, instances: Sequence[Instance] = ()) -> str:
        """A proof that can stand as an argument, after the lines that it needs. Raises `Uncertified`."""
        key = normal(claim)
        if found := self._looked_up(key):
            return found
        if (premise := self._premises.get(key)) and (given := self._looked_up(premise)):
            self.assume(key, name := self._have(applied(self._proofs[normal(f.Implies(premise, key))], given)))
            return name
        if isinstance(key, f.And):
            both = shape if isinstance(shape := exposed(claim), f.And) else key  # abbreviations are quicker for Lean
            return _pair(self.proved(both.left, instances), self.proved(both.right, instances))
        name = self.fresh()
        opening = f"have {name} : {written(claim)} :="
        if isinstance(key, f.Exists) and (value := self._witnesses.get(key)):
            text = [f"{opening} {_pair(argument(value), self.proved(opened(key, value), instances))}"]
        else:
            denied = key.body if isinstance(key, f.Not) else f.Not(key)
            first, *more = self._absurdity(self._refuter.atoms.fact(denied, name), instances)
            if key in self._proofs:  # it was reached with no use of its denial
                return self._proofs[key]
            opening += f" {supposing(not isinstance(key, f.Not), name)}"
            text = [opening, *indented([first, *more])] if more or len(first) > 40 else [f"{opening} {first}"]
        self.lines.append(Line(text, (name,)))
        self.assume(key, name)
        return name

    def _absurdity(self, denial: Fact, instances: Sequence[Instance]) -> list[str]:
        """First with the instances alone; then, round by round, with quantifiers opened and equals replaced."""
        extra: dict[Proposition, str] = {}
        for round_ in range(_ROUNDS):
            chosen = list(self._chosen.values())
            extra.update(each for instance in instances for each in grounding.instantiated(instance, chosen))
            facts = self._refuter.completed([denial, *self._facts.values()], extra.items())
            if lines := self._refuter.absurdity(facts, denial, self._keep_literal):
                return lines
            count = len(extra), len(self._chosen)
            literals = dict.fromkeys(x for fact in facts for clause in fact.clauses for x in clause)
            atoms = [(self._refuter.atoms.named[abs(x)], x > 0) for x in literals]
            extra.update(self._quantifiers(atoms))
            if not instances and round_ < 2:
                stated = [denial.proposition, *self._facts]
                extra.update(grounding.rewritings((atom for atom, sign in atoms if sign), stated))
            if count == (len(extra), len(self._chosen)):
                break
        raise Uncertified(f"no explicit proof was found of {_affirmed(denial.proposition)}")

    def _keep_literal(self, literal: int, name: str, line: str) -> None:
        atom = self._refuter.atoms.named[abs(literal)]
        self.lines.append(Line([line], (name,)))
        self.assume(atom if literal > 0 else f.Not(atom), name)

    def _quantifiers(self, atoms: Iterable[tuple[Proposition, bool]]) -> Iterator[grounding.Proved]:
        binders = [(atom, sign) for atom, sign in atoms if isinstance(atom, f.Forall | f.Exists)]
        for binder, sign in binders:
            if isinstance(binder, f.Exists) == sign:
                self._choose(binder)
        for binder, sign in binders:
            ranges = [[v.name for v in self._variables if v.sort is bound.sort] for bound in binder.variables]
            if isinstance(binder, f.Exists) == sign or prod(map(len, ranges)) > _MOST_INSTANCES:
                continue
            for choice in product(*ranges):
                body = f.substitute(binder.body, dict(zip((v.name for v in binder.variables), choice, strict=True)))
                objects = list(map(object_name, choice))
                if sign:
                    yield f.Implies(binder, body), f"(fun (h0 : {written(binder)}) => h0 {' '.join(objects)})"
                else:
                    made = f"(⟨{', '.join(objects)}, h0⟩ : {written(binder)})"
                    yield f.Implies(body, binder), f"(fun (h0 : {written(body)}) => {made})"

    def _choose(self, binder: f.Forall | f.Exists) -> None:
        """Names an object that is an example if there is one, or an exception if there is one."""
        if binder in self._chosen:
            return
        name, bound = self.fresh(), binder.variables[0]
        chosen = self._chosen[binder] = Variable(f"w✝{name}", bound.sort)
        self.declare(chosen)
        body, new = opened(binder, chosen.name), object_name(chosen.name)
        lemma = "Calc.witness" if isinstance(binder, f.Exists) else "Calc.exception"
        source = f"{lemma} {grounding.inhabitant(bound.sort)} fun ({new} : {bound.sort}) => {written(body)}"
        self.obtain(new, name, f"({source})")
        self.assume(f.Implies(binder, body) if isinstance(binder, f.Exists) else f.Implies(body, binder), name)
        if isinstance(inner := normal(body), f.Forall | f.Exists) and type(inner) is type(binder):
            self._choose(inner)

    def obtain(self, variable: str, name: str, source: str) -> None:
        self.lines.append(Line([f"refine Exists.elim {source} fun {variable} {name} => ?_"], (variable, name)))


def _pair(left: str, right: str) -> str:
    return f"⟨{left}, {right[1:-1] if right.startswith('⟨') else right}⟩"


def _affirmed(denial: Proposition) -> Proposition:
    return denial.body if isinstance(denial, f.Not) else f.Not(denial)
