"""Carry out the steps of a construction that are wanted, in the file's order."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from porism.read.errors import Unreadable
from porism.read.geogebra import amounts, commands, lines
from porism.read.geogebra.document import Construction, Macro, Step, Stored
from porism.read.geogebra.expressions import Call, Expression, Unsupported
from porism.read.geogebra.objects import Amount, Round, Straight, Value, Vector
from porism.read.geogebra.sketch import Sketch

MAX_OPERATIONS = 20_000
MAX_MACRO_DEPTH = 4

_ROUNDING = 1e-6  # as a share of the drawing's size


class Blocked(Unsupported):
    """An unsupported object, with its label, in the way of those that are constructed from it."""

    def __init__(self, label: str, cause: str) -> None:
        super().__init__(cause)
        self.label = label


class Evaluation:
    """The values of a construction's labels. A macro's body has one of its own for each use."""

    def __init__(self, sketch: Sketch, construction: Construction, caller: Evaluation | None = None) -> None:
        self.sketch, self.construction = sketch, construction
        self.outermost: Evaluation = caller.outermost if caller else self
        self.depth: int = caller.depth + 1 if caller else 0
        self.values: dict[str, Value] = {}
        self.blocked: dict[str, Blocked] = {}
        self.recomputed: list[str] = []
        self.operations = 0

    def run(self, wanted: Collection[str], drawn: Mapping[str, Stored]) -> None:
        """A step that fails may leave givens behind, so run again without those that were blocked."""
        for step in self.construction.steps:
            labels = [label for label in step.labels if label and label in wanted and label not in self.values]
            if not labels:
                continue
            try:
                found = self._outputs(step, [drawn.get(label, Stored()) for label in step.labels])
            except Unsupported as error:
                self.blocked |= dict.fromkeys(labels, _blocked(labels[0], error))
                continue
            for index, label in enumerate(step.labels):
                # A regular polygon makes all its vertices, and they keep their labels.
                if label in labels or (label and index < len(found) and isinstance(found[index], str)):
                    try:
                        self.values[label] = self._labelled(label, _chosen(found, index))
                        self._compare(label, drawn.get(label, Stored()))
                    except Unsupported as error:
                        self.values.pop(label, None)
                        self.blocked[label] = _blocked(label, error)

    def _compare(self, label: str, stored: Stored) -> None:
        value = self.values[label]
        gap = math.degrees(stored.value) - value.value if isinstance(value, Amount) and value.opening else 0
        if isinstance(value, str) and abs(self.sketch.at[value] - stored.place) > _ROUNDING * self.sketch.size:
            self.outermost.recomputed.append(label)
        elif abs(abs(gap) - 180) < _ROUNDING:
            # An angle of two lines turns on their directions, which GeoGebra may reverse in an image.
            raise Unsupported("an angle between lines whose directions I cannot tell")

    def _labelled(self, label: str, value: Value) -> Value:
        stored = self.construction.stored.get(label, Stored())
        if stored.kind in ("point", "vector") and isinstance(value, str) != (stored.kind == "point"):
            raise Unsupported("a vector used as a point, or a point as a vector")
        if isinstance(value, Vector):
            return replace(value, is_point=False)
        if isinstance(value, Straight | Round):
            return replace(value, outlying=stored.outlying)
        if stored.kind == "angle" and isinstance(value, Amount) and not value.opening:
            whole = 360 if value.degrees else math.tau
            low, high = {"1": (0, whole / 2), "2": (whole / 2, whole)}.get(stored.angle_range, (0, whole))
            if not low <= value.value <= high and stored.angle_range != "3":
                if not amounts.is_constant(value) or stored.angle_range != "0" or value.degrees != 1:
                    raise Unsupported("an angle that GeoGebra brings back into its range")
                turns = amounts.constant(360 * math.floor(value.value / 360), 1)
                return amounts.combined(self.sketch, "-", value, turns)
        return value

    def _outputs(self, step: Step, drawn: Sequence[Stored]) -> commands.Outputs:
        definition = step.definition
        if isinstance(definition, Unsupported):
            raise definition
        is_placed = isinstance(definition, Call) and definition.head == "," and len(definition.arguments) == 2
        if definition is None or (is_placed and all(label in ",-" for label in step.inputs)):
            return [self._free(step.labels[0])]
        return self._applied(definition, drawn) if isinstance(definition, Call) else [self.value(definition)]

    def _free(self, label: str) -> Value:
        stored = self.construction.stored.get(label, Stored())
        if stored.kind == "point":
            return self.sketch.point(stored.place)
        if stored.kind not in ("numeric", "angle") or math.isnan(stored.value):
            raise Unsupported(f"a free {stored.kind[:20] or 'object'}")
        is_angle = stored.kind == "angle"
        shown = f"{math.degrees(stored.value) if is_angle else stored.value:.12g}"
        written = f"{label} = {shown}{'°' * is_angle}"
        self.sketch.note(f"The number {written} is taken at its present value.", f"数值按当前的值处理：{written}．")
        return amounts.constant(Fraction(shown), int(is_angle))

    def value(self, expression: Expression) -> Value:
        if isinstance(expression, Fraction):
            return amounts.constant(expression)
        if isinstance(expression, Call):
            return _chosen(self._applied(expression, [Stored()]), 0)
        if expression in self.blocked:
            raise self.blocked[expression]
        if expression in self.values:
            return self.values[expression]
        if expression in ("xAxis", "yAxis"):
            return lines.axis(self.sketch, upright=expression == "yAxis")
        if expression in ("°", "π", "pi"):
            return amounts.DEGREE if expression == "°" else amounts.PI
        raise Unsupported(f"the name {expression[:40]}, which the file has not defined")

    def _applied(self, call: Call, drawn: Sequence[Stored]) -> commands.Outputs:
        self.outermost.operations += 1
        if self.outermost.operations > MAX_OPERATIONS:
            raise Unreadable(f"This construction takes more than {MAX_OPERATIONS:,} operations, the most that I do.")
        match call:
            case Call("/", (Call("+", (str(a), str(b))), half)) if half == 2 and isinstance(self.values.get(a), str):
                call = Call("Midpoint", (a, b))
            case Call(factor, (other,)) if isinstance(self.values.get(factor), Amount | Straight):
                call = Call("*", (factor, other))
        arguments = [self.value(argument) for argument in call.arguments]
        if macro := self.outermost.construction.macros.get(call.head):
            return self._expanded(macro, arguments, drawn)
        return commands.outputs(self.sketch, call.head, arguments, drawn)

    def _expanded(self, macro: Macro, arguments: Sequence[Value], drawn: Sequence[Stored]) -> commands.Outputs:
        if self.depth >= MAX_MACRO_DEPTH or len(arguments) != len(macro.inputs):
            raise Unsupported(f"a tool that has the wrong inputs, or is nested more than {MAX_MACRO_DEPTH} deep")
        self.outermost.operations += len(macro.construction.steps)
        body = Evaluation(self.sketch, macro.construction, self)
        body.values = dict(zip(macro.inputs, arguments, strict=True))
        body.run(
            macro.construction.needed_for(macro.outputs, macro.inputs), dict(zip(macro.outputs, drawn, strict=False))
        )
        if body.blocked:
            raise Unsupported(f"a tool that uses {next(iter(body.blocked.values()))}")
        return [body.value(label) for label in macro.outputs]


def _blocked(label: str, error: Unsupported) -> Blocked:
    return error if isinstance(error, Blocked) else Blocked(label, str(error))


def _chosen(found: commands.Outputs, index: int) -> Value:
    if index >= len(found):
        raise Unsupported("an output that its command does not define")
    output = found[index]
    return output() if callable(output) else output
