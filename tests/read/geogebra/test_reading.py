from pathlib import Path

import pytest

import porism
from porism.api.sources import read_problem
from porism.figure import adopt, sample
from porism.read import Unreadable
from porism.read.geogebra.reading import read_geogebra
from porism.statement import write

from .files import archive, body, ggb

SHARED = Path(__file__).parents[4] / "shared/data/geogebra"
TRIANGLE = "A@0,0; B@7,0; C@2,5; "


def said(script, **options):
    statement = read_problem(ggb(script), **options).statement
    return "; ".join(map(write, statement.givens)) + " => " + "; ".join(map(write, statement.goals))


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("D=Midpoint[A,B]; p=Prove[Distance[A, D] ≟ Distance[D, B]]", "midpoint(D,A,B) => AD = DB"),
        ("D=Point[Segment[A, B]]@3,0; p=AreCollinear[A,D,C]", "distinct(A,B); on_segment(A,D,B) => collinear(A,D,C)"),
        ("D=Point[Line[A, B]]@3,0; p:=D == C", "distinct(A,B); collinear(A,B,D) => DC = 0"),
        ("D=Point[Ray[A, B]]@3,0; p:=D ≠ B", "same_ray(A,B,D) => distinct(D,B)"),
        (
            "f=Line[A,B]; g=OrthogonalLine[C,f]; D=Intersect[f,g]; p:=Segment[C, D]² < 2Segment[A, B]",
            "collinear(A,B,D); perpendicular(C,D,A,B) => CD^2 < 2*AB",
        ),
        (
            "f=AngularBisector[A,C,B]; D=Intersect[f,Line[A, B]]; p:=D ≟ Midpoint[A, B]",
            "bisects(D,A,C,B); between(A,D,B); midpoint(P,A,B) => DP = 0",
        ),
        (
            "c=Circle[A,B,C]; D=Point[c]@9,9; O=Center[c]; p:=O ≟ D",
            "concyclic(A,B,C,D); circumcentre(O,A,B,C) => OD = 0",
        ),
        ("c=Circle[A,B]; f=Tangent[B,c]; D=Point[f]@7,3; p:=D ∈ c", "touches(D,B,A) => on_circle(D,A,B)"),
        ("c=Circle[A,2.5]; D=Point[c]@0,2.5; p:=D ≟ B", "AD = 5/2 => DB = 0"),
        ("q,f,g,h,i,D,E=Polygon[A,B,4]; p:=f ⊥ g", "square(A,B,D,E) => perpendicular(A,B,B,D)"),
        (
            "D=Translate[C,Vector[A, B]]; p:=Area[A, B, C] ≟ Area[B, C, D]",
            "parallelogram(A,B,D,C) => area(A,B,C) = area(B,C,D)",
        ),
        ("D=Point[Segment[A, B],0]; p:=D ≟ C", " => AC = 0"),
        ("D=Dilate[B,1 / 3,A]; p:=D ≟ C", "between(A,D,B); AD = 1/3*AB => DC = 0"),
        (
            "D=Rotate[B,60°,A]; E=Rotate[B,-(π / 3),A]; p:=D ≟ E",
            "equilateral(A,B,D); equilateral(A,B,E); opposite_sides(D,E,A,B) => DE = 0",
        ),
        ("α=Angle[B,A,C]; p:=α ≟ π / 2", "distinct(B,A); distinct(A,C) => ∠BAC = pi / 2*(180° / pi)"),
        ("α=Angle[C,A,B]; p:=α > 200°", "distinct(C,A); distinct(A,B) => 360° - ∠CAB > 200°"),
        ("p=Prove[AreParallel[Line[A, B], Line[C, B]]]", "distinct(A,B); distinct(C,B) => collinear(C,B,A)"),
    ],
)
def test_a_construction_says_what_its_commands_do(script, expected):
    assert said(TRIANGLE + script) == expected


@pytest.mark.parametrize(
    "script",
    [
        "p=AreConcurrent[LineBisector[A, B],LineBisector[B, C],LineBisector[C, A]]",
        "p=AreConcurrent[AngularBisector[A, B, C],AngularBisector[B, C, A],AngularBisector[C, A, B]]",
        "f,g=AngularBisector[Line[A, B],Line[A, C]]@-5,7.385,0@7.385,5,0; p:=f ⊥ g",
        "D@9,4; f,g=AngularBisector[Line[A, B],Line[C, D]]@0,1,0@1,0,0; p:=f ⊥ g",
        "c=Incircle[A,B,C]; D=Intersect[c,Line[B, C],1]; p:=Distance[Center[c], Line[A, B]] ≟ Distance[Center[c], D]",
        "p=AreCollinear[TriangleCenter[A, B, C, 2],TriangleCenter[A, B, C, 4],TriangleCenter[A, B, C, 5]]",
        "c=Circle[A,C]; f,g=Tangent[B,c]; p:=Distance[B, Intersect[c, f]] ≟ Distance[B, Intersect[c, g]]",
        "c=Circle[A,C]; f,g=Tangent[Line[B, C],c]; p=AreCollinear[A,Intersect[c, f],Intersect[c, g]]",
        "c=Semicircle[A,B]; D=Point[c]@3,4; p:=Line[A, D] ⊥ Line[D, B]",
        "c=CircumcircleArc[A,C,B]; D=Point[c]@4,6; p=AreCongruent[Angle[A, C, B],Angle[A, D, B]]",
        "c=CircleArc[A,B,C]; D=Point[c]@6,3; p:=A ∈ LineBisector[B, D]",
        "f=Mirror[Line[A, C],Line[A, B]]; p:=Mirror[Midpoint[A, C], Line[A, B]] ∈ f",
        "c=Circle[A,C]; k=Mirror[Line[B, C],c]; p:=Mirror[Midpoint[B, C], c] ∈ k",
        "c=Circle[A,C]; f=Polar[B,c]; D=Point[f]@4,4; p:=B ∈ Polar[D, c]",
        "q=Polygon[A,B,C]; p=AreCongruent[q,Rotate[q, 40°, A]]",
        "q=Polygon[A,B,C]; p:=Perimeter[Dilate[q, -3, A]] ≟ 3Perimeter[q] ∧ Area[Mirror[q, C]] ≟ q",
        "D=Rotate[B,2 * Angle[B, A, C],A]; p:=D ≟ Mirror[B, Line[A, C]]",
        "p:=Line[C, Vector[B - A]] ∥ Line[A, B]",
        "D:=B + (C - A); E:=(B + C) / 2; p=AreCollinear[A,E,D]",
        "D=Point[xAxis]@3,0; E=Point[yAxis]@0,2; O=Intersect[xAxis,yAxis]; p:=Line[O, D] ⊥ Line[O, E]",
        "p:=Angle[Line[A, B], Line[A, C]] ≟ Angle[B, A, C]",
    ],
)
def test_a_true_claim_holds_in_the_drawing_and_in_every_figure_of_the_givens(script):
    reading = read_problem(ggb(TRIANGLE + script))
    figures = [adopt(reading.statement, reading.figure), *sample(reading.statement, seed=0, count=4)]
    assert len(figures) > 1
    assert all(figure.holds(goal) for figure in figures for goal in reading.statement.goals)


def test_what_merely_looks_true_is_not_given():
    result = porism.prove(ggb("A@0,3; B@-2,0; C@2,0; t=Polygon[A,B,C]"), goal="AB = AC", budget=800)
    assert result.verdict == "false"


def test_a_point_that_only_looks_to_be_on_a_circle_is_not_the_contact():
    assert said("A@0,0; B@5,0; C@3,4; c=Circle[A,B]; f=Tangent[C,c]; p:=C ∈ c ∧ B ∈ f").startswith(
        "tangent(C,P,A,B) =>"
    )


def test_a_point_of_a_bisector_may_be_on_either_side_of_the_vertex():
    assert "∠BAD = ∠DAC" in said(TRIANGLE + "D=Point[AngularBisector[B, A, C]]@3,2; p:=D ≟ A")


def test_the_two_intersections_differ_and_one_that_is_a_known_point_is_that_point():
    script = "A@0,0; B@5,0; c=Circle[A,B]; f=Line[A,B]; C,D=Intersect[c,f]@5,0@-5,0; p=AreCollinear[A,C,D]"
    assert said(script) == "on_circle(D,A,B); collinear(A,B,D); distinct(B,D) => collinear(A,B,D)"
    assert "C is constructed to be the point B." in read_problem(ggb(script)).notes
    assert said(script, goal="AC = AD").endswith("=> AB = AD")


@pytest.mark.parametrize(
    ("line", "first", "second"), [("Line[C, D]", (-3, 4), (3, 4)), ("Line[B, D]", (5, 0), (4, 3))], ids=["new", "known"]
)
def test_intersections_with_no_stored_place_run_along_the_line_but_for_a_known_point(line, first, second):
    points = f"A@0,0; B@5,0; C@-9,4; D@{11 / 3},4; "
    script = f"{points}c=Circle[A,B]; E=Intersect[c,{line},1]; F=Intersect[c,{line},2]; p:=E ≟ F"
    figure = read_geogebra(ggb(script)).figure
    assert (*figure["E"], *figure["F"]) == pytest.approx((*first, *second))


def test_a_regular_polygon_that_once_had_more_sides_keeps_its_vertices_labels():
    script = TRIANGLE + "q,f,g,h,i,j,D,E,F=Polygon[A,B,4]; "
    assert said(script + "p=AreCollinear[A,D,E]") == "square(A,B,D,E) => collinear(A,D,E)"
    for gone in ("p:=j ⊥ f", "p:=F ≟ A"):
        with pytest.raises(Unreadable, match=r"depends on [jF]"):
            said(script + gone)


def test_an_arc_that_allows_outlying_intersections_is_met_along_its_whole_circle():
    xml = ggb(TRIANGLE + "c=CircumcircleArc[A,C,B]; D=Intersect[c,LineBisector[A, B],1]@3.5,5; p:=D ≟ C")
    outlying = xml.replace('label="c">', 'label="c"><outlyingIntersections val="true"/>')
    confined, free = (set(map(write, read_geogebra(each).statement.givens)) for each in (xml, outlying))
    assert confined - free == {"same_side(D,C,A,B)"}


def test_the_image_of_a_segment_is_a_whole_line_if_the_file_says_so():
    xml = ggb(TRIANGLE + "f=Mirror[Segment[A, B],C]; D=Point[f]@0,10; p:=D ≟ C")
    segment = xml.replace('type="line" label="f"', 'type="segment" label="f"')
    assert "on_segment" in " ".join(map(write, read_geogebra(segment).statement.givens))
    assert "on_segment" not in " ".join(map(write, read_geogebra(xml).statement.givens))


def test_only_what_the_goal_depends_on_is_given_unless_the_whole_is_asked_for():
    script = TRIANGLE + "D=Midpoint[A,B]; E=Midpoint[A,C]; k=Ellipse[A,B,C]; F=Point[k]"
    assert said(script, goal="2AD = AB") == "midpoint(D,A,B) => 2*AD = AB"
    assert said(script, goal_required=False) == "midpoint(D,A,B); midpoint(E,A,C) => "
    notes = read_problem(ggb(script), goal_required=False).notes
    assert notes == ("Skipped k, F: I cannot read the command Ellipse(point, point, point).",)
    with pytest.raises(Unreadable, match="depends on k, and I cannot read the command Ellipse"):
        said(script, goal="AF = BF")


def test_a_goal_in_words_may_name_the_files_lines_and_circles():
    script = TRIANGLE + "c=Circle[A,B]; f=Line[A,B]; g=OrthogonalLine[B,f]; D=Point[g]@7,2"
    assert said(script, goal="line g is perpendicular to line f").endswith("=> perpendicular(B,P,A,B)")
    assert said(script, goal="BD is tangent to circle A").endswith(("=> touches(D,B,A)", "=> tangent(B,D,A,B)"))
    assert read_problem(ggb(script), goal="求证：AB⊥BD").lang == "zh"


def test_a_goal_in_words_leaves_out_only_the_positions_in_which_it_says_nothing():
    script = TRIANGLE + "t=Polygon[A,B,C]; D=Midpoint[A,B]; E=Midpoint[A,C]"
    assert said(script, goal="DE ∥ BC").endswith("triangle(D,E,B); distinct(B,C) => parallel(D,E,B,C)")
    assert said(script, goal="∠B = ∠ADE").endswith("distinct(D,E) => ∠ABC = ∠ADE")
    assert said(script, goal="A, B and C are not collinear").startswith(" => ")


def test_labels_become_names_and_the_change_is_reported():
    reading = read_problem(ggb("A_{1}@0,0; Top@1,3; C'_2=Midpoint[A_{1},Top]"), goal_required=False)
    assert list(map(write, reading.statement.givens)) == ["midpoint(C2',A1,A)"]
    assert reading.notes == ("Labels are respelled: A_{1} as A1, Top as A, C'_2 as C2'.",)


def test_the_drawing_is_the_figure_and_is_mended_where_it_must_be():
    goal = "D=Midpoint[A,B]@3,1; p:=Distance[A, D] ≟ Distance[B, D]"
    reading = read_problem(ggb("A@1,1; B@7,3; " + goal))
    assert reading.figure == {"A": (1, 1), "B": (7, 3), "D": (4, 2)}
    assert "worked out again: D" in reading.notes[0]
    flat = read_problem(ggb("A@0,0; B@1,0; C@3,0; c=Circle[A,B,C]; p:=Center[c] ≟ A"))
    assert flat.figure is None
    assert "drawn afresh" in flat.notes[-1]


def test_a_tool_of_the_users_is_expanded(tmp_path):
    inner = body("X@0,0; Y@1,0; Z=Midpoint[X,Midpoint[X, Y]]")
    macro = f'<macro cmdName="Quarter"><macroInput a0="X" a1="Y"/><macroOutput a0="Z"/>{inner}</macro>'
    members = {"geogebra.xml": ggb(TRIANGLE + "D=Quarter[A,B]"), "geogebra_macro.xml": f"<geogebra>{macro}</geogebra>"}
    (path := tmp_path / "no suffix").write_bytes(archive(members))
    assert porism.prove(path, goal="AB = 4AD", budget=800).verdict == "proved"


DOUBLING = "f0=Segment[A,B]; " + "".join(f"f{i + 1}:=f{i} + f{i}; " for i in range(60)) + "p:=f60 ≟ 1"
LOOP = f'<macro cmdName="M"><macroInput a0="X"/><macroOutput a0="Y"/>{body("X@0,0; Y=M[X]")}</macro></geogebra>'


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        (ggb(TRIANGLE + "f=Line[A,B]"), "asks for nothing"),
        (ggb(TRIANGLE, "3.2"), "version 4 or later"),
        (ggb(TRIANGLE)[:-30], "cut short"),
        ('<!DOCTYPE geogebra [<!ENTITY a "b">]><geogebra/>', "entities"),
        ('<?xml version="1.0"?><svg/>', "not a GeoGebra file"),
        (ggb(TRIANGLE + "D:=(x(A), 2); p:=D ≟ A"), "depends on D"),
        (ggb(TRIANGLE + "D:=B - A; p:=Line[C, D] ∥ Line[A, B]"), "used as a point"),
        (ggb(TRIANGLE + "p:=Line[C, 2 (B - A)] ∥ Line[A, B]"), "takes it for a point"),
        (ggb(TRIANGLE + "p=Prove[Z ≟ A]"), "the name Z"),
        (ggb(TRIANGLE + "p=Prove[A]"), "command Prove"),
        (ggb(TRIANGLE + "A=Midpoint[B,C]"), "defines A twice"),
        (ggb(TRIANGLE + f"p=Prove[{'(' * 500}A{')' * 500}]"), "nested"),
        (ggb(TRIANGLE + DOUBLING), "symbols"),
        *((ggb(TRIANGLE + DOUBLING.replace("Segment[A,B]", "AreEqual[A,B]").replace("+", s)), "symbols") for s in "∧∨"),
        (ggb(TRIANGLE + "p:=((9^12)^12)^12 ≟ 1"), "digits"),
        (ggb(TRIANGLE + "p:=Area[Polygon[A, B, 1000000]] ≟ 1"), "number of sides"),
        (ggb("".join(f"P{i}@{i},0;" for i in range(5000))), "more than 2000 objects"),
        (ggb(TRIANGLE + "D=M[A]; p:=D ≟ A").replace("</geogebra>", LOOP), "nested more than 4"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(xml, cause):
    result = porism.prove(xml)
    assert result.verdict == "unreadable"
    assert cause in result.message


@pytest.mark.skipif(not SHARED.exists(), reason="the GeoGebra 5.2 files are not beside this checkout")
def test_files_saved_by_geogebra_are_read_whole_with_their_drawings():
    readings = [read_problem(path, goal_required=False) for path in SHARED.glob("*.ggb")]
    assert readings
    assert all(reading.figure and reading.statement.givens for reading in readings)
    assert not [note for reading in readings for note in reading.notes if "Skipped" in note or "again" in note]
