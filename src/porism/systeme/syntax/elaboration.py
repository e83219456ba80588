"""From untyped trees to typed formulas: names are resolved and sorts checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeVar

from porism.systeme import formulas as f
from porism.systeme.formulas import Proposition, Sort, Term, Variable
from porism.systeme.syntax.expressions import Node, fault, node, past_limit
from porism.systeme.syntax.limits import DEEPEST, DEEPEST_IFF, HIGHEST_POWER, LONGEST_NUMERAL, excess

_SORTS = {"Point": Sort.POINT, "Line": Sort.LINE, "Circle": Sort.CIRCLE, "ℝ": Sort.REAL, "Real": Sort.REAL}
_OTHER_TYPES = frozenset({"Segment", "Angle", "Triangle", "ℕ", "ℤ", "ℚ", "Nat", "Int", "Rat", "Set", "List"})
_OTHER_FUNCTIONS = frozenset({"abs", "min", "max", "dist", "sqrt", "π", "Xor'", "Eq", "Ne", "Exists", "id"})
_MEMBERS = {
    "Point": ("onLine", "sameSide", "opposingSides", "onCircle", "insideCircle", "outsideCircle", "isCentre"),
    "Line": ("intersectsLine", "intersectsCircle"),
    "Triangle": ("congruent", "similar"),
}
_QUALIFIED = {f"{owner}.{name}": name for owner, names in _MEMBERS.items() for name in names}
_RELATIONS = {
    **{name: name for name in f.RELATIONS if name not in _QUALIFIED.values() and name != "circlesIntersect"},
    **_QUALIFIED,
    "Circle.intersectsCircle": "circlesIntersect",
}
_CONNECTIVES: Mapping[str, type[f.And | f.Or | f.Implies | f.Iff]] = {"∧": f.And, "∨": f.Or, "→": f.Implies, "↔": f.Iff}
_OPERATORS: Mapping[str, Literal["+", "-", "*", "/"]] = {"+": "+", "-": "-", "*": "*", "/": "/"}
_SHAPES = {"segment": "Segment", "△": "Triangle", "angle": "Angle"}
_CONSTRUCTORS = {"Segment.endpoints": ("segment", 2), "Triangle.ofPoints": ("△", 3), "Angle.ofPoints": ("angle", 3)}
_Formula = TypeVar("_Formula", bound=Proposition | Term)
_MEASURES = {"Segment.length": "segment", "Triangle.area": "△", "Angle.degree": "angle"}


@dataclass(slots=True)
class _Bound:
    """A bound variable, whose sort may have to be learned from its uses."""

    name: str
    sort: Sort | None


def within_limits(place: Node, formula: _Formula) -> _Formula:
    if cause := excess(formula):
        raise past_limit(place, cause)
    return formula


def ungrouped(tree: Node) -> Node:
    while tree.kind == "group":
        tree = tree.parts[0]
    return tree


def sort_named(tree: Node) -> Sort | None:
    """The sort that a type names, or None for a proposition."""
    tree = ungrouped(tree)
    if tree.kind == "name" and tree.text in _OTHER_TYPES:
        raise fault(tree, f"variables of type {tree.text} are not read", unsupported=True)
    return _SORTS.get(tree.text) if tree.kind == "name" else None


class Elaborator:
    """Reads trees in a scope, which maps each name as written to the variable that it stands for."""

    def __init__(self, scope: Mapping[str, Variable], opened: tuple[str, ...] = ()) -> None:
        self._scope: dict[str, Variable | _Bound] = dict(scope)
        self._opened = opened
        self._bound: dict[int, _Bound] = {}
        self._guessed: Node | None = None
        self._power = 1
        self._iffs = 0  # around the tree being read
        self.missing: Variable | None = None  # what would have to be in scope, after a fault for an unknown name

    def proposition(self, tree: Node) -> Proposition:
        # In `∃ x y, x ≠ y ∧ x.onLine L ...` a sort is used before it is learned, so read again.
        for _ in range(4):
            self._guessed = None
            result = self._proposition(tree)
            if self._guessed is None:
                return within_limits(tree, result)
        raise fault(self._guessed or tree, "the type of this variable cannot be inferred; write it, as in (a : Point)")

    def object(self, tree: Node, sort: Sort) -> str:
        tree = ungrouped(tree)
        if tree.kind == "typed" and sort_named(tree.parts[1]) == sort:
            return self.object(tree.parts[0], sort)
        if tree.kind in ("_", "?_"):
            raise fault(tree, f"write the {sort} here: a placeholder is not filled in", unsupported=True)
        if tree.kind != "name":
            raise fault(tree, f"expected the name of a {sort}")
        variable = self._scope.get(tree.text)
        if variable is None:
            self.missing = Variable(tree.text, sort)
            raise fault(tree, f'unknown identifier "{tree.text}": no {sort} of that name is in scope')
        if isinstance(variable, _Bound) and variable.sort is None:
            variable.sort = sort
        if variable.sort != sort:
            raise fault(tree, f'"{tree.text}" is a {variable.sort}, but a {sort} is expected')
        return variable.name

    def shape(self, tree: Node) -> tuple[str, tuple[str, ...]] | None:
        """The type (Segment, Angle or Triangle) and corners of a shape, or None if the tree is none."""
        tree = ungrouped(tree)
        if tree.kind == "typed" and tree.parts[1].text in _SHAPES.values():
            inner = self.shape(tree.parts[0])
            return inner if inner and inner[0] == tree.parts[1].text else None
        kind, corners = tree.kind, tree.parts
        if kind == "apply" and tree.parts[0].kind == "name" and tree.parts[0].text in _CONSTRUCTORS:
            (kind, count), corners = _CONSTRUCTORS[tree.parts[0].text], tree.parts[1:]
            if len(corners) != count:
                raise fault(tree, f"{tree.parts[0].text} takes {count} points")
        if kind not in _SHAPES:
            return None
        return _SHAPES[kind], tuple(self.object(corner, Sort.POINT) for corner in corners)

    def term(self, tree: Node) -> Term:
        return within_limits(tree, self._term(tree))

    def _term(self, tree: Node) -> Term:
        tree = ungrouped(tree)
        parts = tree.parts
        if shape := self.shape(tree):
            return _measure(*shape)
        match tree.kind:
            case "number":
                if len(tree.text) > LONGEST_NUMERAL:
                    raise past_limit(tree, f"this numeral is longer than {LONGEST_NUMERAL} digits")
                return f.Number(Fraction(tree.text))
            case "∟":
                return f.RightAngle()
            case "∠":
                return f.Angle(*(self.object(corner, Sort.POINT) for corner in parts))
            case "bars":
                shape = self.shape(parts[0])
                if shape is None or shape[0] != "Segment":
                    raise fault(tree, "a length is written |(a─b)|, with the brackets and with ─ (U+2500)")
                return _measure(*shape)
            case "typed":
                if sort_named(parts[1]) != Sort.REAL:
                    raise fault(parts[1], "a quantity has the type ℝ")
                return self._term(parts[0])
            case "negative":
                return f.Operation("-", f.Number(Fraction(0)), self._term(parts[0]))
            case "+" | "-" | "*" | "/":
                return f.Operation(_OPERATORS[tree.kind], self._term(parts[0]), self._term(parts[1]))
            case "^":
                return self._raised(*parts)
            case "name" if tree.text in self._scope:
                return f.Real(self.object(tree, Sort.REAL))
            case "name" | "apply" | "field":
                return self._measured(tree)
        raise fault(tree, "expected a quantity: a length, an angle, an area or a number", unsupported=tree.kind == "_")

    def _raised(self, base: Node, exponent: Node) -> Term:
        exponent = ungrouped(exponent)
        power = int(exponent.text) if exponent.kind == "number" and exponent.text in tuple("12345678") else 0
        if not 0 < power * self._power <= HIGHEST_POWER:
            raise past_limit(exponent, f"only whole powers from 1 to {HIGHEST_POWER} are read")
        self._power *= power
        product = factor = self._term(base)
        self._power //= power
        for _ in range(power - 1):
            product = f.Operation("*", product, factor)
        return product

    def _measured(self, tree: Node) -> Term:
        name, arguments = self._call(tree)
        if name == "Angle.Right" and not arguments:
            return f.RightAngle()
        if name in _MEASURES:
            shape = self.shape(arguments[0]) if len(arguments) == 1 else None
            if shape is None or shape[0] != _SHAPES[_MEASURES[name]]:
                raise fault(tree, f"{name} takes one {_SHAPES[_MEASURES[name]]}")
            return _measure(*shape)
        if name in _RELATIONS:
            raise fault(tree, f"{name} is a proposition, but a quantity is expected")
        raise _unknown(tree, name)

    def _call(self, tree: Node) -> tuple[str, list[Node]]:
        """The full name of the function that is applied, and its arguments, the one before the dot first."""
        arguments: list[Node] = []
        while tree.kind == "apply":
            tree, arguments = ungrouped(tree.parts[0]), [*tree.parts[1:], *arguments]
        if tree.kind == "name":
            first, dot, member = tree.text.partition(".")
            if first not in self._scope:
                known = (f"{space}.{tree.text}" for space in self._opened)
                return next((n for n in known if n in _RELATIONS or n in _MEASURES), tree.text), arguments
            if not dot:
                raise fault(tree, f'"{first}" is a variable, and cannot stand here')
            tree = node("field", tree, node("name", tree, text=first), text=member)
        if tree.kind != "field":
            raise fault(tree, "this cannot be applied to arguments")
        owner = tree.parts[0]
        if shape := self.shape(owner):
            return f"{shape[0]}.{tree.text}", [owner, *arguments]
        variable = self._scope.get(ungrouped(owner).text) if ungrouped(owner).kind == "name" else None
        if variable is None:
            raise fault(tree, f'".{tree.text}" must follow a point, a line, a circle or a triangle')
        sort = variable.sort or (Sort.POINT if tree.text in _MEMBERS["Point"] else Sort.LINE)
        return f"{'Real' if sort == Sort.REAL else sort}.{tree.text}", [owner, *arguments]

    def _proposition(self, tree: Node) -> Proposition:
        tree = ungrouped(tree)
        kind, parts = tree.kind, tree.parts
        if kind in _CONNECTIVES:
            self._iffs += kind == "↔"
            if self._iffs > DEEPEST_IFF:
                raise past_limit(tree, f"↔ is nested more than {DEEPEST_IFF} deep")
            joined = _CONNECTIVES[kind](self._proposition(parts[0]), self._proposition(parts[1]))
            self._iffs -= kind == "↔"
            return joined
        match kind:
            case "¬":
                return f.Not(self._proposition(parts[0]))
            case "=":
                return self._equation(tree)
            case "≠":
                return f.Not(self._equation(tree))
            case "<" | "≤" | ">" | "≥":
                left, right = self._sides(tree)
                left, right = (left, right) if kind in "<≤" else (right, left)
                return f.Compare("<" if kind in "<>" else "≤", left, right)
            case "≅" | "~":
                return self._atom(tree, "Triangle.congruent" if kind == "≅" else "Triangle.similar", list(parts))
            case "∀" | "∃":
                return self._quantified(tree)
            case "name" if tree.text in ("True", "False") and tree.text not in self._scope:
                return f.Truth(tree.text == "True")
            case "name" | "apply" | "field":
                return self._atom(tree, *self._call(tree))
        raise fault(tree, "expected a proposition", unsupported=kind == "_")

    def _atom(self, tree: Node, name: str, arguments: list[Node]) -> Proposition:
        if name == "Not" and len(arguments) == 1:
            return f.Not(self._proposition(arguments[0]))
        if name in ("And", "Or", "Iff") and len(arguments) == 2:
            return self._proposition(node({"And": "∧", "Or": "∨", "Iff": "↔"}[name], tree, *arguments))
        if name not in _RELATIONS:
            raise _unknown(tree, name)
        relation = _RELATIONS[name]
        if name.startswith("Triangle."):
            shapes = [shape[1] for shape in map(self.shape, arguments) if shape and shape[0] == "Triangle"]
            if len(shapes) != 2 or len(arguments) != 2:
                raise fault(tree, f"{name} takes two triangles, as in (△ a:b:c).{relation} (△ d:e:f)")
            return f.Atom(relation, shapes[0] + shapes[1])
        sorts = f.RELATIONS[relation]
        if len(arguments) != len(sorts):
            raise fault(tree, f"{name} takes {len(sorts)} arguments ({', '.join(sorts)}), not {len(arguments)}")
        return f.Atom(relation, tuple(map(self.object, arguments, sorts)))

    def _variable(self, tree: Node) -> Variable | _Bound | None:
        tree = ungrouped(tree)
        if tree.kind == "typed" and tree.parts[1].text in ("Point", "Line", "Circle"):
            self.object(tree, _SORTS[tree.parts[1].text])
            return self._variable(tree.parts[0])
        return self._scope.get(tree.text) if tree.kind == "name" else None

    def _equation(self, tree: Node) -> Proposition:
        variables = [self._variable(side) for side in tree.parts]
        sort = next((variable.sort for variable in variables if variable and variable.sort), None)
        if sort is None and all(variables):
            self._guessed = tree
            return f.TRUE
        if sort is None or sort == Sort.REAL:
            return f.Compare("=", *self._sides(tree))
        return f.Same(sort, self.object(tree.parts[0], sort), self.object(tree.parts[1], sort))

    def _sides(self, tree: Node) -> tuple[Term, Term]:
        """Lean makes every leaf real if one is. If none is, the comparison is not about real numbers."""
        sides = self._term(tree.parts[0]), self._term(tree.parts[1])
        leaves, signs, waiting = set(), set(), list(tree.parts)
        while waiting:
            part = ungrouped(waiting.pop())
            if part.kind in ("+", "-", "*", "/", "^", "negative"):
                signs.add(part.kind)
                waiting += part.parts[:1] if part.kind == "^" else part.parts
            else:
                shape = self.shape(part)
                leaves.add(shape[0] if shape else "number" if part.kind == "number" else "real")
        if "real" in leaves or (leaves == {"number"} and signs <= {"+", "*", "^"}):
            return sides
        if leaves == {"Triangle"} and not signs and tree.kind in "<>":
            return sides
        if leaves == {"number"}:
            raise fault(tree, "Lean reads these numerals as whole numbers; write (… : ℝ)", unsupported=True)
        cause = "this compares shapes, not their sizes; write |(a─b)| for a length and Triangle.area for an area"
        raise fault(tree, cause, unsupported=not signs and len(leaves) == 1 and tree.kind in "=≠")

    def _quantified(self, tree: Node) -> Proposition:
        if len(tree.parts) - 1 > DEEPEST:
            raise past_limit(tree, f"more than {DEEPEST} variables are bound here")
        outer = dict(self._scope)
        layers: list[tuple[Node, _Bound | Proposition]] = []
        for binder in tree.parts[:-1]:
            name = binder.parts[0].text
            sort = sort_named(binder.parts[1]) if len(binder.parts) > 1 else None
            if sort is None and len(binder.parts) > 1:
                layers.append((binder, self._proposition(binder.parts[1])))
                self._scope.pop(name, None)
            else:
                self._scope[name] = bound = self._bound.setdefault(id(binder), _Bound(name, sort))
                layers.append((binder, bound))
        body = self._proposition(tree.parts[-1])
        self._scope = outer
        quantifier = f.Forall if tree.kind == "∀" else f.Exists
        for binder, layer in reversed(layers):
            if not isinstance(layer, _Bound):
                body = f.Implies(layer, body) if tree.kind == "∀" else f.And(layer, body)
            elif layer.sort is None:
                self._guessed = binder
            elif isinstance(body, quantifier) and all(v.name != layer.name for v in body.variables):
                body = quantifier((Variable(layer.name, layer.sort), *body.variables), body.body)
            else:
                body = quantifier((Variable(layer.name, layer.sort),), body)
        return body


def _measure(shape: str, corners: tuple[str, ...]) -> Term:
    return f.Length(*corners) if shape == "Segment" else f.Area(*corners) if shape == "Triangle" else f.Angle(*corners)


def _unknown(tree: Node, name: str) -> Exception:
    space, dot, _ = name.partition(".")
    if name in _OTHER_FUNCTIONS or (dot and space in ("Real", "Set", "Nat", "Finset", "List", "EuclideanGeometry")):
        return fault(tree, f'"{name}" is outside System E and is not read', unsupported=True)
    return fault(tree, f'unknown identifier "{space if dot and len(space) < 4 else name}"')
