"""GeoGebra files: an archive's raw bytes, XML to pack into one, or the tests' short script for that XML."""

import ast
import runpy
from pathlib import Path

from porism.read import Unreadable
from porism.read.geogebra.document import unpacked
from porism.read.geogebra.reading import read_geogebra
from porism.show.readback import read_back
from porism.statement import Find, well_formed

TESTS = Path(__file__).parents[2] / "tests/read/geogebra"
FILES = runpy.run_path(str(TESTS / "files.py"))
TRIANGLE = "A@0,0; B@7,0; C@2,5; "
COMMANDS = """Point PointIn Midpoint Center ClosestPoint Centroid TriangleCenter Vertex Intersect Segment Line Ray
OrthogonalLine LineBisector AngularBisector Tangent Polar Circle Incircle Semicircle CircumcircleArc CircleArc Polygon
Vector Mirror Rotate Dilate Translate Distance Length Radius Area Perimeter Angle InteriorAngles Prove AreCollinear
AreConcyclic AreConcurrent AreParallel ArePerpendicular AreCongruent AreEqual IsTangent sqrt sin tan"""
WORDS = [
    *(f"{name}[" for name in COMMANDS.split()),
    *"≟≠≤∈∥⊥∧∨¬°²πα",
    *("xAxis", "NaN", "1E300", "@0,0", ",A,B", "; D=", "; p:=", '<angleStyle val="2"/>', '<value val="1"/>', ' a2="A"'),
]
MACRO = (
    '<macro cmdName="Half"><macroInput a0="A" a1="B"/><macroOutput a0="M"/>'
    f"{FILES['body']('A@0,0; B@1,1; M=Midpoint[A,B]')}</macro></geogebra>"
)
SLIDER = '<element type="numeric" label="n"><value val="2.5"/><show object="false"/></element><element'


def seeds():
    nodes = ast.walk(ast.parse((TESTS / "test_reading.py").read_bytes()))
    texts = (node.value for node in nodes if isinstance(node, ast.Constant))
    yield from ((TRIANGLE + text).encode() for text in texts if isinstance(text, str) and "=" in text and "[" in text)
    xml = FILES["ggb"](TRIANGLE + "D=Half[A,B]; c=Circle[D,n]; E=Point[c]@6,0; p=AreCollinear[A,D,E]")
    xml = xml.replace("</geogebra>", MACRO).replace("<element", SLIDER, 1)
    yield xml.encode()
    yield FILES["archive"]({"geogebra.xml": xml, "geogebra_macro.xml": xml})


def _packed(data):
    if data.startswith(b"PK"):
        return data
    xml = data if data.startswith(b"<") else FILES["ggb"](data.decode(errors="replace"))
    return FILES["archive"]({"geogebra.xml": xml})


def read(data):
    try:
        archive = _packed(data)
    except (IndexError, ValueError):  # a script with an empty label, or half a place
        return
    options = [{}, {"goal_required": False}, {}, {"goal": "AB = CD"}][len(data) % 4]
    try:
        statement = read_geogebra(unpacked(archive), **options).statement
    except Unreadable as refusal:
        assert str(refusal)
        return
    assert all(isinstance(fact, Find) or well_formed(fact) for fact in (*statement.givens, *statement.goals))
    read_back(statement, "en")
