"""What every Lean file begins with: the language of System E, and its axioms as the fields of a structure."""

from functools import cache

from porism.systeme.axioms import Family, abbreviations, axioms
from porism.systeme.formulas import RELATIONS, Atom, Proposition, Sort

END = "-- end of prelude"

_OPENING = """\
-- System E of Avigad, Dean and Mumma, in the notation of LeanEuclid. For Lean 4.33, with no library.
-- A theorem below holds in every `Plane` that satisfies `SystemE`. Its ℝ is any ordered field.
set_option autoImplicit false
set_option linter.all false
set_option linter.unusedVariables false
set_option linter.unusedSectionVars false
set_option maxHeartbeats 0
set_option maxRecDepth 100000

namespace Porism

class Plane where
  Point : Type
  Line : Type
  Circle : Type
  ℝ : Type
  [field : Lean.Grind.Field ℝ]
  [le : LE ℝ]
  [lt : LT ℝ]
  [lawful : Std.LawfulOrderLT ℝ]
  [linear : Std.IsLinearOrder ℝ]
  [ordered : Lean.Grind.OrderedRing ℝ]
  length : Point → Point → ℝ
  angle : Point → Point → Point → ℝ
  area : Point → Point → Point → ℝ
  rightAngle : ℝ"""

_NOTATION = """
export Plane (Point Line Circle ℝ)
attribute [implicit_reducible, instance] Plane.field Plane.le Plane.lt
attribute [instance] Plane.lawful Plane.linear Plane.ordered
variable [Plane]

notation:max "|(" a "─" b ")|" => Plane.length a b
notation:71 "∠ " a:max ":" b:max ":" c:max => Plane.angle a b c
notation:max "Triangle.area" " (△ " a:max ":" b:max ":" c:max ")" => Plane.area a b c
notation:max "∟" => Plane.rightAngle
"""
_OF_TRIANGLES = (
    'notation:max "(△ " a:max ":" b:max ":" c:max ").{0}" " (△ " d:max ":" e:max ":" f:max ")" => {0} a b c d e f'
)


def field_name(axiom: str) -> str:
    """A field's name has no dot."""
    return axiom.rpartition(".")[2]


def _definition(relation: str, parameters: tuple[str, ...], meaning: Proposition | str) -> list[str]:
    sorts = RELATIONS[relation]
    head = str(Atom(relation, parameters)).split()[0]
    name = f"Plane.{sorts[0]}.{head.partition('.')[2]}" if "." in head else relation
    binders = " ".join(f"({parameter} : {sort})" for parameter, sort in zip(parameters, sorts, strict=True))
    written = [_OF_TRIANGLES.format(relation)] if head == "(△" else []
    return [f"abbrev {name} {binders} : Prop := {meaning}", *written]


@cache
def prelude() -> str:
    """The same text for every file. All that it assumes is generated from the table of axioms."""
    primitive = {name: sorts for name, sorts in RELATIONS.items() if name not in abbreviations()}
    lines = [_OPENING, *(f"  {name} : {' → '.join([*sorts, 'Prop'])}" for name, sorts in primitive.items()), _NOTATION]
    for name, sorts in primitive.items():
        letters = {Sort.POINT: iter("abc"), Sort.LINE: iter("LM"), Sort.CIRCLE: iter("αβ")}
        parameters = tuple(next(letters[sort]) for sort in sorts)
        lines += _definition(name, parameters, f"Plane.{name} {' '.join(parameters)}")
    for name, (parameters, meaning) in abbreviations().items():
        lines += _definition(name, parameters, meaning)
    fields = (axiom for axiom in axioms().values() if axiom.family is not Family.DERIVED)
    lines += ["", "class SystemE : Prop where", *(f"  {field_name(a.name)} : {a.statement}" for a in fields)]
    return "\n".join([*lines, "", "variable [SystemE]", "open SystemE", END, ""])
