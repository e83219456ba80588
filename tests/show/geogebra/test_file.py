"""Files that Porism writes, read back and opened in real GeoGebra (Debian's geogebra, xvfb and xauth)."""

import cmath
import io
import os
import re
import shutil
import subprocess
import zipfile
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

import porism
from porism.api.describing import describe
from porism.api.sources import read_problem, text_in
from porism.figure import Figure, adopt, sample
from porism.show.geogebra.file import render
from porism.statement import Comparator, Comparison, Line, Relation, comparisons

CONSTRUCTIBLE = [
    "In triangle ABC, AB = AC, D is on BC, DE ⊥ AB at E and DF ⊥ AC at F. Prove that ∠BDE = ∠CDF.",
    "In triangle ABC, ∠B = 2∠C and AD bisects ∠BAC, with D on BC. Prove that AC = AB + BD.",
    "ABCD is a square. E is on BC and F is on CD, with ∠EAF = 45°. Prove that EF = BE + DF.",
    "ABCD is a parallelogram. E is on AB extended, with BE = AB. Prove that BD ∥ CE.",
    "AB is a diameter of circle O, and C is on the circle. The tangent at C meets line AB at P. Prove that OC ⊥ CP.",
    "A, B, C and D are concyclic. AC meets BD at P. Prove that PA·PC = PB·PD.",
    "In triangle ABC, D is on BC with BD = 2DC, and G is the centroid of triangle ABC. Prove that GD ∥ AC.",
    "In quadrilateral ABCD, AC bisects ∠BAD and ∠B + ∠D = 180°. Prove that CB = CD.",
    "ABCDE is a regular pentagon. Prove that AC = BD.",
    "In triangle ABC, AB = 3, BC = 4 and ∠B = 90°. M is the midpoint of AC. Find BM.",
]
UNCONSTRUCTIBLE = "P is inside equilateral triangle ABC, with PA = 3, PB = 4 and PC = 5. Find ∠APB."
MEDIAN = "AD is a median of triangle ABC. Prove that AB + AC > 2AD."


def xml_of(data):
    return ElementTree.fromstring(zipfile.ZipFile(io.BytesIO(data)).read("geogebra.xml"))


def equations(facts):
    rows = (row for fact in facts if isinstance(fact, Relation | Comparison) for row in comparisons(fact))
    return [row for row in rows if row.comparator is Comparator.EQ]


@pytest.fixture(scope="module")
def drawings():
    return [describe(text).drawing for text in CONSTRUCTIBLE]


@pytest.fixture(scope="module")
def median():
    return porism.prove(MEDIAN, budget=20_000)


@pytest.mark.parametrize("index", range(len(CONSTRUCTIBLE)))
def test_a_construction_reads_back_to_the_same_equations(drawings, index):
    drawing = drawings[index]
    xml = text_in(render(drawing))
    back = read_problem(xml, goal_required=False)
    assert "Not constructed" not in xml
    assert not any("Skipped" in note for note in back.notes)
    for point, z in drawing.figure.points.items():
        assert complex(*back.figure[point]) == pytest.approx(z, abs=1e-6)
    assert all(map(adopt(back.statement, back.figure).holds, back.statement.goals))
    # Nothing is lost: the givens hold in another figure of what was read.
    others = sample(back.statement, seed=1, count=4)
    assert any(all(map(figure.holds, equations(drawing.statement.givens))) for figure in others)
    # Nothing is gained: another figure of the givens meets what was read.
    another = sample(drawing.statement, seed=2, count=1)[0]
    shared = replace(back.statement, givens=tuple(equations(back.statement.givens)))
    assert adopt(shared, {p: (z.real, z.imag) for p, z in another.points.items()})


def test_givens_that_cannot_be_constructed_are_named_in_the_file():
    texts = [e.get("exp") for e in xml_of(render(describe(UNCONSTRUCTIBLE).drawing)).iter("expression")]
    start = next(i for i, text in enumerate(texts) if "Not constructed" in text)
    assert [text.strip('" ') for text in texts[start + 1 :]] == ["PC = 5"]


def test_auxiliary_lines_are_constructed_dashed_and_coloured(median):
    root = xml_of(median.to_ggb())
    (new,) = median.drawing.auxiliary_points
    assert [c.get("name") for c in root.iter("command") if c.find("output").get("a0") == new] == ["Mirror"]
    styles = {
        (e.find("lineStyle").get("type"), e.find("objColor").get("r")) for e in root.iterfind(".//*[@type='segment']")
    }
    assert styles == {("0", "26"), ("15", "194")}


def test_every_point_is_within_the_window(drawings):
    for drawing in drawings:
        root = xml_of(render(drawing))
        view = {name: float(value) for name, value in root.find(".//coordSystem").items()}
        for z in drawing.figure.points.values():
            assert 0 < view["xZero"] + z.real * view["scale"] < 800
            assert 0 < view["yZero"] - z.imag * view["scale"] < 600


def test_a_name_stays_text(drawings):
    drawing = drawings[0]
    named = replace(drawing.statement, lines=(Line('<b>"&\x01', ("A", "B")),))
    assert xml_of(render(replace(drawing, statement=named))).find(".//caption").get("val") == "<b>″&"


def test_a_result_with_no_figure_has_no_file():
    with pytest.raises(ValueError, match="no figure"):
        porism.prove("Nothing at all.").to_ggb()


# GeoGebra takes a second or two to start, so many constructions go into one file, each with its labels prefixed.
_LABEL = re.compile(r'"[^"]*"|(?<![A-Za-z])([A-Z]|[sclα]|text|goal|answer)(?![A-Za-z])')


def prefix(index):
    return "Q" + chr(97 + index // 26) + chr(97 + index % 26)


def in_geogebra(files, folder, drag=0.0):
    """The state of each file's objects once GeoGebra has loaded it, its free points moved by `drag` of its size."""
    root, rng, labels = xml_of(files[0]), Random(0), []
    body = root.find("construction")
    body.clear()
    for index, data in enumerate(files):
        own = xml_of(data).find("construction")
        made = {output.get("a0") for output in own.iter("output")}
        points = {e.get("label"): e.find("coords") for e in own.iterfind("element[@type='point']")}
        places = {label: complex(float(at.get("x")), float(at.get("y"))) for label, at in points.items()}
        for label in (label for label in points if label not in made):
            z = places[label] + cmath.rect(drag * Figure(places).size, rng.uniform(0, 7))
            points[label].attrib.update(x=repr(z.real), y=repr(z.imag))
        labels.append([element.get("label") for element in own.iter("element")])
        for element in own.iter():
            for name in (name for name in element.keys() if re.fullmatch(r"label|exp|a\d", name)):  # noqa: SIM118
                element.set(name, _LABEL.sub(lambda m, i=index: prefix(i) * bool(m[1]) + m[0], element.get(name)))
        body.extend(own)
    with zipfile.ZipFile(folder / "all.ggb", "w") as archive:
        archive.writestr("geogebra.xml", ElementTree.tostring(root, encoding="utf-8"))
    options = ["--showSplash=false", "--versionCheckAllow=off", "--language=en", "--regressionFile=out.txt"]
    run = ["timeout", "100", "geogebra", *options, "all.ggb"]
    subprocess.run(["xvfb-run", "-a", *run], cwd=folder, check=True, capture_output=True, env=_in_utf8())
    lines = (folder / "out.txt").read_text("utf-8").splitlines()
    states = {m[1]: line.rpartition("= ")[2] for line in lines if (m := re.match(r"[\w ]*? (Q\S+?):? ", line))}
    return [{label: states.get(prefix(i) + label) for label in own} for i, own in enumerate(labels)]


def _in_utf8():
    return os.environ | {"LC_ALL": "C.UTF-8"}


def figure_in(states, names):
    def place(name):
        x, y, *z = map(float, states[re.sub(r"(\d+)('*)", r"\2_\1", name)].split())
        return complex(x, y) / (z[0] if z else 1)

    return Figure({name: place(name) for name in names})


needs_geogebra = pytest.mark.skipif(
    not (shutil.which("geogebra") and shutil.which("xvfb-run")), reason="needs Debian's geogebra, xvfb and xauth"
)


@needs_geogebra
def test_geogebra_opens_every_object_in_its_place(drawings, median, tmp_path):
    every = [*drawings, describe(UNCONSTRUCTIBLE).drawing]
    opened = in_geogebra([*map(render, every), median.to_ggb()], tmp_path)
    for drawing, states in zip([*every, median.drawing], opened, strict=True):
        assert all(state and "undefined" not in state for state in states.values()), states
        assert states.get("goal", "true") == "true"
        assert figure_in(states, drawing.figure.points).points == pytest.approx(drawing.figure.points, abs=1e-4)


@needs_geogebra
def test_the_givens_and_the_goal_stay_true_when_dragged_in_geogebra(drawings, tmp_path):
    for drawing, states in zip(drawings, in_geogebra(list(map(render, drawings)), tmp_path, drag=0.02), strict=True):
        figure = figure_in(states, drawing.figure.points)
        assert figure.points != pytest.approx(drawing.figure.points, abs=1e-3)
        assert all(figure.holds(row, 1e-5) for row in equations(drawing.statement.givens))
        assert states.get("goal", "true") == "true"
