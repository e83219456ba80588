"""From a GeoGebra file to the steps of its construction."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, tostring

from porism.read.archives import open_archive, parse_xml
from porism.read.errors import Unreadable
from porism.read.geogebra.expressions import Call, Expression, Unsupported, labels_in, parse

MAX_STEPS = 2000
NOWHERE = complex(math.nan, math.nan)


@dataclass(frozen=True, slots=True)
class Stored:
    """What the file records of an object's present state."""

    kind: str = ""
    coordinates: tuple[float, float, float] = (math.nan, math.nan, math.nan)  # homogeneous, of a point or a line
    value: float = math.nan
    shown: bool = True
    angle_range: str = "0"  # 0: anticlockwise, up to 360°; 1: never reflex; 2: always reflex
    outlying: bool = False  # whether a segment, ray or arc is met along its whole line or circle

    @property
    def place(self) -> complex:
        x, y, z = self.coordinates
        return complex(x / z, y / z) if z and max(abs(x / z), abs(y / z)) < 1e12 else NOWHERE


@dataclass(frozen=True, slots=True)
class Step:
    """Defines its labels, some of which may be empty. A free object has no definition."""

    labels: tuple[str, ...]
    definition: Expression | Unsupported | None

    @property
    def inputs(self) -> Iterable[str]:
        return labels_in(self.definition) if isinstance(self.definition, str | Call) else ()


@dataclass(frozen=True)
class Construction:
    steps: tuple[Step, ...]
    stored: Mapping[str, Stored]
    macros: Mapping[str, Macro] = field(default_factory=dict)

    def needed_for(self, labels: Iterable[str], given: Iterable[str] = ()) -> set[str]:
        """The labels, and all that they are constructed from, going back no further than those given."""
        needed, given = set(labels), set(given)
        for step in reversed(self.steps):
            if any(label in needed and label not in given for label in step.labels):
                needed.update(step.inputs)
        return needed


@dataclass(frozen=True, slots=True)
class Macro:
    """A tool that the user made."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    construction: Construction


def unpacked(data: bytes) -> str:
    """The XML in a .ggb file, with its macros."""
    members = open_archive(data, "GeoGebra")
    if "geogebra.xml" not in members:
        advice = " For a Word file of problems, use porism worksheet." if "word/document.xml" in members else ""
        raise Unreadable(f"This archive is not a GeoGebra file: it holds no geogebra.xml.{advice}")
    root = _root(members["geogebra.xml"])
    if macros := members.get("geogebra_macro.xml"):
        root.extend(_root(macros).findall("macro"))
    return tostring(root, encoding="unicode")


def _root(xml: str | bytes) -> Element:
    root = parse_xml(xml, "this GeoGebra file")
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    if root.tag != "geogebra":
        raise Unreadable(f"This XML is not a GeoGebra file: it begins with <{root.tag[:40]}>.")
    return root


def read_construction(xml: str) -> Construction:
    root = _root(xml)
    if re.match(r"[0-3](?![0-9])", version := root.get("format", "")):
        raise Unreadable(f"This file is from GeoGebra {version[:10]}. Open it in version 4 or later and save it again.")
    if sum(element.tag in ("command", "expression", "element") for element in root.iter()) > 2 * MAX_STEPS:
        raise Unreadable(f"This GeoGebra file has more than {MAX_STEPS} objects, the most that I read.")
    macros = {
        macro.get("cmdName", ""): Macro(
            _listed(macro.find("macroInput")), _listed(macro.find("macroOutput")), _construction(macro, {})
        )
        for macro in root.findall("macro")
    }
    return _construction(root, macros)


def _listed(element: Element | None) -> tuple[str, ...]:
    attributes = {} if element is None else element.attrib
    return tuple(attributes.get(f"a{i}", "") for i in range(len(attributes)))


def _attribute(element: Element, tag: str, name: str) -> str:
    child = element.find(tag)
    return "" if child is None else child.get(name, "")


def _number(text: str) -> float:
    try:
        return value if math.isfinite(value := float(text)) else math.nan
    except ValueError:
        return math.nan


def _stored(element: Element) -> Stored:
    x, y, z = (_number(_attribute(element, "coords", axis)) for axis in "xyz")
    older_range = "1" if _attribute(element, "allowReflexAngle", "val") == "false" else "0"
    if _attribute(element, "forceReflexAngle", "val") == "true":
        older_range = "2"
    return Stored(
        element.get("type", ""),
        (x, y, z),
        _number(_attribute(element, "value", "val")),
        _attribute(element, "show", "object") != "false",
        _attribute(element, "angleStyle", "val") or older_range,
        _attribute(element, "outlyingIntersections", "val") == "true",
    )


def _construction(parent: Element, macros: Mapping[str, Macro]) -> Construction:
    body = parent.find("construction")
    if body is None:
        raise Unreadable("This GeoGebra file holds no construction.")
    stored = {element.get("label", ""): _stored(element) for element in body.findall("element")}
    steps, defined = list[Step](), set[str]()
    for element in body:
        if element.tag == "command":
            new = _command(element, stored)
        elif element.tag == "expression":
            new = [Step((element.get("label", ""),), _definition("", [element.get("exp", "")], stored))]
        elif element.tag == "element" and element.get("label", "") not in defined:
            new = [Step((element.get("label", ""),), None)]
        else:
            continue
        for label in (label for step in new for label in step.labels if label):
            if label in defined:
                raise Unreadable(f"This GeoGebra file defines {label[:40]} twice. Save it again from GeoGebra.")
            defined.add(label)
        steps += new
    return Construction(tuple(steps), stored, macros)


def _definition(command: str, inputs: Iterable[str], stored: Mapping[str, Stored]) -> Expression | Unsupported:
    try:
        arguments = tuple(text if text in stored else parse(text) for text in inputs)
    except Unsupported as unsupported:
        return Unsupported(f"the command {command[:40]} with {unsupported}") if command else unsupported
    return Call(command, arguments) if command else arguments[0]


def _command(element: Element, stored: Mapping[str, Stored]) -> list[Step]:
    name, inputs, outputs = element.get("name") or "?", _listed(element.find("input")), _listed(element.find("output"))
    definition = _definition(name, inputs, stored)
    if name != "Polygon" or not all(stored.get(label, Stored()).kind == "point" for label in inputs):
        return [Step(outputs, definition)]
    # A side depends on its own ends, and not on the other vertices.
    sides = zip(outputs[1:], inputs, inputs[1:] + inputs[:1], strict=False)
    return [Step(outputs[:1], definition), *(Step((side,), Call("Segment", (a, b))) for side, a, b in sides)]
