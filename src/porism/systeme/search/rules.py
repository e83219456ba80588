"""Theorems and construction axioms in the shape that the search applies."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from porism.systeme import formulas as f
from porism.systeme.anatomy import Measure, is_plain, opened, parts, pieces
from porism.systeme.axioms import Family, axioms
from porism.systeme.formulas import Proposition, Sort, Variable


def topics(formulas: Iterable[Proposition]) -> frozenset[str]:
    """What is spoken of, beyond equal lengths and angles."""
    found = set()
    for piece in (piece for formula in formulas for piece in pieces(formula)):
        if isinstance(piece, f.Area):
            found.add("area")
        elif isinstance(piece, f.Compare) and piece.operator != "=":
            found.add("order")
        elif isinstance(piece, f.Operation) and isinstance(piece.left, Measure) and piece.operator in "*/":
            found.add("product")
    return frozenset(found)


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    variables: tuple[Variable, ...]
    premises: tuple[Proposition, ...]
    sought: tuple[Variable, ...]
    gives: tuple[Proposition, ...]
    implicit: tuple[bool, ...] = ()
    silent: bool = False  # the engine applies it unasked

    @cached_property
    def about(self) -> frozenset[str]:
        """The topics that every one of its conclusions needs."""
        return frozenset.intersection(*(topics([given]) for given in self.gives))


@dataclass(frozen=True, eq=False)
class Use:
    """A rule applied to objects, with names for those that it makes."""

    rule: Rule
    arguments: tuple[str, ...]
    made: tuple[str, ...] = ()

    def _at(self, formulas: tuple[Proposition, ...]) -> tuple[Proposition, ...]:
        bound = (variable.name for variable in (*self.rule.variables, *self.rule.sought))
        names = dict(zip(bound, (*self.arguments, *self.made), strict=False))
        return tuple(f.substitute(formula, names) for formula in formulas)

    @cached_property
    def premises(self) -> tuple[Proposition, ...]:
        return self._at(self.rule.premises)

    @cached_property
    def gives(self) -> tuple[Proposition, ...]:
        return self._at(self.rule.gives)

    @property
    def variables(self) -> tuple[Variable, ...]:
        return tuple(Variable(name, old.sort) for name, old in zip(self.made, self.rule.sought, strict=True))

    @property
    def term(self) -> str:
        hidden = {place for place, implicit in enumerate(self.rule.implicit) if implicit}
        return " ".join([self.rule.name, *(name for place, name in enumerate(self.arguments) if place not in hidden)])

    @property
    def tactic(self) -> str:
        names = ", ".join(self.made)
        naming = f" as ({names})" if len(self.made) > 1 else f" as {names}" if names else ""
        return f"euclid_apply ({self.term}){naming}"


def rule_of(name: str, statement: Proposition, implicit: tuple[bool, ...] = (), *, silent: bool = False) -> Rule | None:
    """None unless the statement is `∀ objects, premises → ∃ objects, conclusions` with no other quantifier."""
    variables, body = opened(f.Forall, statement)
    premise, body = (body.left, body.right) if isinstance(body, f.Implies) else (f.TRUE, body)
    sought, body = opened(f.Exists, body)
    bound = variables + sought
    if any(v.sort is Sort.REAL for v in bound) or len({v.name for v in bound}) < len(bound):
        return None
    if not (is_plain(premise) and is_plain(body) and parts(body)):
        return None
    return Rule(name, variables, parts(premise), sought, parts(body), implicit, silent)


@cache
def axiom_rules() -> dict[str, Rule]:
    """The axioms that construct, and those on the areas of figures, which the model of a figure does not build in."""
    found = {}
    for name, axiom in axioms().items():
        rule = rule_of(name, axiom.statement, silent=axiom.family in (Family.METRIC, Family.TRANSFER))
        if rule is None or axiom.family in (Family.DERIVED, Family.UNIGEO):
            continue
        if rule.sought and not rule.silent and len(axiom.parameters) == len(rule.variables):
            found[name] = rule
        elif name == "rectangle_area":
            found[name] = Rule(name, rule.variables, rule.premises, (), rule.gives)
        elif rule.silent and "area" in rule.about and len(rule.variables) >= 6:
            found[name] = rule
    return found
