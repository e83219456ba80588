"""Every construction, declared once: its form, its drawing, its facts and what it needs."""

from __future__ import annotations

from cmath import rect
from dataclasses import replace
from functools import partial
from math import pi, radians, sqrt

from porism.read.jgex import loci, sketches
from porism.read.jgex.construction import Construction, Kind
from porism.read.jgex.loci import Line, Ring, line, meet, parallel, perpendicular, ring

shape = partial(Construction, Kind.SHAPE)
random = partial(Construction, Kind.RANDOM)
fixed = partial(Construction, Kind.FIXED)
either = partial(Construction, Kind.EITHER)
locus = partial(Construction, Kind.LOCUS)

_ABC = "triangle(A,B,C)"
_CONVEX = "convex(A,B,C,D)"
_BASE_ANGLES = "equal_angles(B,A,B,C,C,B,C,A)"
_EQUILATERAL = (
    "triangle({0},{1},{2}); {0}{1} = {1}{2}; {1}{2} = {2}{0}; "
    "equal_angles({0},{1},{0},{2},{2},{0},{2},{1}); equal_angles({2},{0},{2},{1},{1},{2},{1},{0}); "
    "∠{0}{1}{2} = 60°; ∠{1}{2}{0} = 60°; ∠{2}{0}{1} = 60°"
)
_RECTANGLE = (
    "rectangle({0},{1},{2},{3}); perpendicular({0},{1},{1},{2}); perpendicular({0},{1},{0},{3}); "
    "perpendicular({0},{3},{3},{2}); {0}{1} = {2}{3}; {0}{3} = {1}{2}; {0}{2} = {1}{3}"
)
_SQUARE = _RECTANGLE + "; {0}{1} = {1}{2}; perpendicular({0},{2},{1},{3})"
_BISECTORS = "equal_angles(A,B,A,{0},A,{0},A,C); equal_angles(C,A,C,{0},C,{0},C,B); equal_angles(B,C,B,{0},B,{0},B,A); "
_INCENTRE = _BISECTORS + "inside({0},A,B,C)"
_EXCENTRE = _BISECTORS + "inside_angle({0},B,A,C); opposite_sides({0},A,B,C)"
_CONTACTS = (
    "; collinear(X,B,C); perpendicular(I,X,B,C); collinear(Y,C,A); perpendicular(I,Y,C,A); "
    "collinear(Z,A,B); perpendicular(I,Z,A,B); IX = IY; IY = IZ"
)
_MIDPOINTS = "midpoint(X,B,C); midpoint(Y,C,A); midpoint(Z,A,B); "
_TANGENT = (
    "on_circle({0},O,A); on_circle({1},W,B); perpendicular({0},O,{0},{1}); perpendicular({1},W,{1},{0}); "
    "{2}(O,W,{0},{1})"
)
_ALIKE = "equal_angles(A,B,A,C,P,Q,P,R); equal_angles(B,A,B,C,Q,P,Q,R)"
_REVERSED = "equal_angles(A,B,A,C,P,R,P,Q); equal_angles(B,A,B,C,Q,R,Q,P)"

# fmt: off
_SHAPES = (
    shape("a = free a", "any point", lambda rng: (sketches.scattered(rng),)),
    shape("a b = segment a b", "any two points", lambda rng: (-0.6, 0.6), drawn="AB"),
    shape("c a b = between c a b", "a segment AB, and C inside it",
          lambda rng: (rng.uniform(-0.7, 0.7), -0.8, 0.8), "between(A,C,B)", drawn="AB"),
    shape("a b c = triangle a b c", "any triangle", sketches.triangle, _ABC, polygon="ABC"),
    shape("a b c = acute_triangle a b c", "an acute triangle",
          lambda rng: sketches.triangle(rng, 1.5), "acute(A,B,C)", polygon="ABC"),
    shape("a b c = r_triangle a b c", "a triangle with a right angle at A",
          lambda rng: (0, 1, 1j * sketches.side(rng)), f"{_ABC}; perpendicular(A,B,A,C)", polygon="ABC"),
    shape("a b c = iso_triangle a b c", "a triangle with AB = AC",
          lambda rng: (0, 1, rect(1, rng.uniform(0.4, 2.3))), f"{_ABC}; AB = AC; {_BASE_ANGLES}", polygon="ABC"),
    shape("a b c = risos a b c", "a triangle with AB = AC and a right angle at A", lambda rng: (0, 1, 1j),
          f"{_ABC}; perpendicular(A,B,A,C); AB = AC; {_BASE_ANGLES}; ∠ABC = 45°; ∠ACB = 45°", polygon="ABC"),
    shape("a b c = ieq_triangle a b c", "an equilateral triangle",
          lambda rng: (0, 1, rect(1, pi / 3)), _EQUILATERAL.format(*"ABC"), polygon="ABC"),
    shape("a b c = triangle12 a b c", "a triangle with AC = 2 AB",
          lambda rng: (0, 0.7, rect(1.4, rng.uniform(0.4, 2.3))), f"{_ABC}; AC = 2*AB", polygon="ABC"),
    shape("a b c d = quadrangle a b c d", "a convex quadrilateral",
          lambda rng: sketches.convex(rng, 4), _CONVEX, polygon="ABCD"),
    shape("a b c d = eq_quadrangle a b c d", "a convex quadrilateral with AD = BC",
          sketches.equal_sides, f"{_CONVEX}; AD = BC", polygon="ABCD"),
    shape("a b c d = eqdia_quadrangle a b c d", "a convex quadrilateral with AC = BD",
          sketches.equal_diagonals, f"{_CONVEX}; AC = BD", drawn="AC BD", polygon="ABCD"),
    shape("a b c d = trapezoid a b c d", "a convex quadrilateral with AB ∥ CD",
          lambda rng: sketches.trapezoid(rng, rng.uniform(-0.8, 0.8)), f"{_CONVEX}; aligned(A,B,C,D)", polygon="ABCD"),
    shape("a b c d = r_trapezoid a b c d", "the same, with a right angle at A", lambda rng: sketches.trapezoid(rng, 0),
          f"{_CONVEX}; aligned(A,B,C,D); perpendicular(A,B,A,D)", polygon="ABCD"),
    shape("a b c d = iso_trapezoid a b c d", "an isosceles trapezoid with AB ∥ CD", sketches.isosceles_trapezoid,
          f"{_CONVEX}; aligned(A,B,C,D); AD = BC; equal_angles(A,D,A,B,B,A,B,C)", polygon="ABCD"),
    shape("a b c d = rectangle a b c d", "a rectangle",
          lambda rng: sketches.rectangle(sketches.side(rng)), _RECTANGLE.format(*"ABCD"), polygon="ABCD"),
    shape("a b c d = isquare a b c d", "a square",
          lambda rng: sketches.rectangle(1), _SQUARE.format(*"ABCD"), polygon="ABCD"),
    shape("a b c d e = pentagon a b c d e", "a convex pentagon",
          lambda rng: sketches.convex(rng, 5), "convex(A,B,C,D,E)", polygon="ABCDE"),
)

_LOCI = (
    locus("x = on_line x a b", "on line AB", line, "collinear(X,A,B)", drawn="AB AX", along="AB"),
    locus("x = between_bound x a b", "inside segment AB",
          lambda a, b: Line(a, b - a, 0, 1), "between(A,X,B)", drawn="AB", along="AB"),
    locus("x = on_opline x a b", "on BA produced beyond A",
          lambda a, b: Line(a, a - b, 0), "between(X,A,B)", drawn="BX", along="AB"),
    locus("x = on_pline x a b c", "on the parallel to BC through A, which is not on BC",
          parallel, "aligned(X,A,B,C)", _ABC, drawn="XA BC", along="BC"),
    locus("x = on_pline0 x a b c", "the same, where A may be on BC",
          parallel, "aligned(X,A,B,C)", drawn="XA BC", along="BC"),
    locus("x = on_tline x a b c", "on the perpendicular to BC through A",
          perpendicular, "perpendicular(X,A,B,C)", drawn="XA BC", across="BC"),
    locus("x = lc_tangent x a o", "on the tangent at A to the circle with centre O",
          lambda a, o: perpendicular(a, a, o), "perpendicular(A,X,A,O)", drawn="XA", circles="OA", across="AO"),
    locus("x = on_bline x a b", "on the perpendicular bisector of AB",
          loci.mediator, "XA = XB; equal_angles(A,X,A,B,B,A,B,X)", drawn="XA XB", across="AB"),
    locus("x = angle_bisector x a b c", "on the line that bisects ∠ABC internally",
          loci.bisector, "equal_angles(B,A,B,X,B,X,B,C); opposite_sides(A,C,B,X)", _ABC, drawn="BA BC BX", along="BX"),
    locus("x = angle_mirror x a b c", "on the reflection of line BA in line BC",
          lambda a, b, c: Line(b, (c - b) ** 2 / (a - b)), "equal_angles(B,A,B,C,B,C,B,X)", _ABC,
          drawn="BA BC BX", along="BX"),
    locus("x = on_aline x a b c d e", "with ∡XAB = ∡CDE",
          lambda a, b, c, d, e: Line(a, (b - a) * (c - d) / (e - d)), "equal_angles(A,X,A,B,D,C,D,E)",
          "triangle(C,D,E)", drawn="AX AB DC DE", along="AX"),
    locus("x = on_aline0 x a b c d e f g", "with ∡(AB, CD) = ∡(EF, GX)",
          lambda a, b, c, d, e, f, g: Line(g, (f - e) * (d - c) / (b - a)), "equal_angles(A,B,C,D,E,F,G,X)",
          drawn="AB CD EF GX", along="GX"),
    locus("x = s_angle a b x #", "on ray BA turned anticlockwise about B by the angle",
          lambda a, b, n: Line(b, (a - b) * rect(1, radians(n)), 0), drawn="BA BX", along="BX"),
    locus("x = aconst a b c x #", "with ∡(AB, CX) equal to the angle",
          lambda a, b, c, n: Line(c, (a - b) * rect(1, radians(n))), drawn="AB CX", along="CX"),
    locus("x = on_circle x o a", "on the circle with centre O through A", ring, "on_circle(X,O,A)", circles="OA"),
    locus("x = on_circum x a b c", "on the circle through A, B and C", loci.circumcircle, "concyclic(A,B,C,X)", _ABC),
    locus("x = on_dia x a b", "on the circle with diameter AB",
          lambda a, b: ring((a + b) / 2, a), "perpendicular(X,A,X,B)", drawn="XA XB"),
    locus("x = eqdistance x a b c", "with XA = BC", lambda a, b, c: Ring(a, abs(b - c)), "XA = BC", drawn="XA BC"),
    locus("x = eqangle3 x a b d e f", "with ∡AXB = ∡EDF",
          lambda a, b, d, e, f: loci.arc(a, b, (f - d) / (e - d)), "equal_angles(X,A,X,B,D,E,D,F)",
          "triangle(D,E,F)", drawn="XA XB DE DF"),
    locus("x = on_aline2 x a b c d e", "with ∡AXB = ∡CDE",
          lambda a, b, c, d, e: loci.arc(a, b, (e - d) / (c - d)), "equal_angles(X,A,X,B,D,C,D,E)",
          "triangle(C,D,E)", drawn="XA XB DC DE"),
    locus("x = eqratio x a b c d e f g", "with AB : CD = EF : GX",
          lambda a, b, c, d, e, f, g: Ring(g, abs((e - f) * (c - d) / (a - b))), "AB*GX = CD*EF", drawn="GX"),
    locus("x = eqratio6 x a c e f g h", "with AX : CX = EF : GH",
          lambda a, c, e, f, g, h: loci.apollonius(a, c, abs((e - f) / (g - h))), "AX*GH = CX*EF", drawn="AX CX"),
    locus("x = rconst a b c x #", "with AB : CX equal to the number",
          lambda a, b, c, n: Ring(c, abs(a - b) / n), "{q}*AB = {p}*CX", drawn="AB CX"),
    locus("x = r2const a b c x #", "with AB² : CX² equal to the number",
          lambda a, b, c, n: Ring(c, abs(a - b) / sqrt(n)), "{q}*AB^2 = {p}*CX^2", drawn="AB CX"),
    locus("x = rconst2 x a b #", "with XA : XB equal to the number", loci.apollonius, "{q}*XA = {p}*XB", drawn="XA XB"),
    locus("x = lconst x a #", "with XA equal to the number", Ring, "XA = {n}", drawn="XA"),
    locus("x = l2const x a #", "with XA² equal to the number", lambda a, n: Ring(a, sqrt(n)), "XA^2 = {n}", drawn="XA"),
)

_POINTS = (
    fixed("x = midpoint x a b", "the midpoint of AB", lambda a, b: (a + b) / 2, "midpoint(X,A,B)", drawn="AB"),
    fixed("x = mirror x a b", "the reflection of A in B", lambda a, b: 2 * b - a, "midpoint(B,A,X)", drawn="AX"),
    fixed("x = foot x a b c", "the foot of the perpendicular from A to BC",
          lambda a, b, c: line(b, c).foot(a), "collinear(X,B,C); perpendicular(X,A,B,C)", _ABC, drawn="AX BC BX"),
    fixed("x = reflect x a b c", "the reflection of A in line BC", lambda a, b, c: 2 * line(b, c).foot(a) - a,
          "BA = BX; CA = CX; perpendicular(B,C,A,X); opposite_sides(A,X,B,C)", _ABC, drawn="AX BC"),
    fixed("x = circumcenter x a b c", "the circumcentre of ABC",
          lambda a, b, c: loci.circumcircle(a, b, c).centre, "circumcentre(X,A,B,C)", _ABC, circles="XA"),
    fixed("x = orthocenter x a b c", "the orthocentre of ABC",
          lambda a, b, c: loci.crossing(perpendicular(a, b, c), perpendicular(b, c, a)),
          "perpendicular(X,A,B,C); perpendicular(X,B,C,A); perpendicular(X,C,A,B)", _ABC, drawn="XA XB XC"),
    fixed("x = incenter x a b c", "the incentre of ABC",
          lambda a, b, c: sketches.tritangent(a, b, c, 1)[3], _INCENTRE.format("X"), _ABC, drawn="XA XB XC"),
    fixed("x = excenter x a b c", "the excentre of ABC opposite A",
          lambda a, b, c: sketches.tritangent(a, b, c, -1)[3], _EXCENTRE.format("X"), _ABC, drawn="XA XB XC"),
    fixed("x y z i = incenter2 x y z i a b c", "the incircle's points on BC, CA and AB, and its centre",
          lambda a, b, c: sketches.tritangent(a, b, c, 1), _INCENTRE.format("I") + _CONTACTS, _ABC,
          drawn="AB BC CA", circles="IX"),
    fixed("x y z i = excenter2 x y z i a b c", "the same for the excircle opposite A",
          lambda a, b, c: sketches.tritangent(a, b, c, -1), _EXCENTRE.format("I") + _CONTACTS, _ABC,
          drawn="BC AY AZ", circles="IX"),
    fixed("x y z i = centroid x y z i a b c", "the midpoints of BC, CA and AB, and the centroid",
          lambda a, b, c: (*sketches.midpoints(a, b, c), (a + b + c) / 3),
          _MIDPOINTS + "collinear(A,X,I); collinear(B,Y,I); collinear(C,Z,I)", _ABC, drawn="AB BC CA AX BY CZ"),
    fixed("x y z i = ninepoints x y z i a b c", "those midpoints, and the centre of the circle through them",
          lambda a, b, c: (*sketches.midpoints(a, b, c), loci.circumcircle(*sketches.midpoints(a, b, c)).centre),
          _MIDPOINTS + "circumcentre(I,X,Y,Z)", _ABC, drawn="AB BC CA", circles="IX"),
    fixed("x = parallelogram a b c x", "the fourth vertex of parallelogram ABCX", lambda a, b, c: a + c - b,
          "parallelogram(A,B,C,X); AB = CX; AX = BC", _ABC, polygon="ABCX"),
    fixed("x = shift x b c d", "B moved as D moves to C", lambda b, c, d: b + c - d,
          "XB = CD; XC = BD; aligned(X,B,C,D); aligned(X,C,B,D)", drawn="XB XC"),
    fixed("x = iso_trapezoid2 x a b c", "the reflection of C in the perpendicular bisector of AB",
          lambda a, b, c: 2 * loci.mediator(a, b).foot(c) - c, "XB = AC; XA = BC; aligned(X,C,A,B)", _ABC,
          drawn="AB BC CX XA"),
    fixed("x y = square a b x y", "the square ABXY, anticlockwise",
          lambda a, b: (b + (b - a) * 1j, a + (b - a) * 1j), _SQUARE.format(*"ABXY"),
          polygon="ABXY", anticlockwise="ABX"),
    fixed("x = psquare x a b", "B turned about A by 90° anticlockwise", lambda a, b: a + (b - a) * 1j,
          "XA = AB; perpendicular(X,A,A,B)", drawn="AB AX", anticlockwise="ABX"),
    fixed("x = nsquare x a b", "B turned about A by 90° clockwise", lambda a, b: a - (b - a) * 1j,
          "XA = AB; perpendicular(X,A,A,B)", drawn="AB AX", anticlockwise="AXB"),
    either("x = eq_triangle x b c", "the apex of an equilateral triangle on either side of BC",
           lambda b, c: [(b + (c - b) * rect(1, way * pi / 3),) for way in (1, -1)], _EQUILATERAL.format(*"XBC"),
           polygon="XBC"),
    fixed("x y = trisegment x y a b", "the points that trisect AB, X nearer A",
          lambda a, b: ((2 * a + b) / 3, (a + 2 * b) / 3), "midpoint(X,A,Y); midpoint(Y,X,B); AB = 3*AX", drawn="AB"),
    fixed("x y = trisect x y a b c", "where the trisectors of ∠ABC meet AC, X nearer A", sketches.trisectors,
          "between(A,X,Y); between(X,Y,C); collinear(X,A,C); collinear(Y,A,C); "
          "equal_angles(B,A,B,X,B,X,B,Y); equal_angles(B,X,B,Y,B,Y,B,C)", _ABC, drawn="BA BX BY BC AC"),
    either("x = intersection_ll x a b c d", "where AB meets CD", lambda a, b, c, d: meet(line(a, b), line(c, d)),
           "collinear(X,A,B); collinear(X,C,D)", "crossing(A,B,C,D)", drawn="AB AX CD CX"),
    either("x = intersection_lp x a b c m n", "where AB meets the parallel to MN through C",
           lambda a, b, c, m, n: meet(line(a, b), parallel(c, m, n)), "collinear(X,A,B); aligned(C,X,M,N)",
           f"crossing(A,B,M,N); {_ABC}; triangle(C,M,N)", drawn="AB AX CX MN"),
    either("x = intersection_lt x a b c d e", "where AB meets the perpendicular to DE through C",
           lambda a, b, c, d, e: meet(line(a, b), perpendicular(c, d, e)), "collinear(X,A,B); perpendicular(X,C,D,E)",
           f"{_ABC}; dot(B,A,D) != dot(B,A,E)", drawn="AB AX CX DE"),
    either("x = intersection_pp x a b c d e f", "where the parallels to BC through A and to EF through D meet",
           lambda a, b, c, d, e, f: meet(parallel(a, b, c), parallel(d, e, f)), "aligned(X,A,B,C); aligned(X,D,E,F)",
           "crossing(B,C,E,F)", drawn="XA XD BC EF"),
    either("x = intersection_tt x a b c d e f", "the same for perpendiculars",
           lambda a, b, c, d, e, f: meet(perpendicular(a, b, c), perpendicular(d, e, f)),
           "perpendicular(X,A,B,C); perpendicular(X,D,E,F)", "crossing(B,C,E,F)", drawn="XA XD BC EF"),
    fixed("x = intersection_lc x a o b", "where AB meets again the circle with centre O through B",
          lambda a, o, b: 2 * line(a, b).foot(o) - b, "collinear(X,A,B); on_circle(X,O,B)", "dot(O,B,A) != 0",
          drawn="AB AX", circles="OB"),
    fixed("x = intersection_cc x o w a", "where the circles through A with centres O and W meet again",
          lambda o, w, a: 2 * line(o, w).foot(a) - a, "on_circle(X,O,A); on_circle(X,W,A)", "triangle(O,W,A)",
          circles="OA WA"),
    either("x y = tangent x y a o b", "where the tangents from A touch the circle with centre O through B",
           sketches.tangents, "on_circle(X,O,B); perpendicular(A,X,O,X); on_circle(Y,O,B); perpendicular(A,Y,O,Y)",
           drawn="AX AY", circles="OB"),
    either("x y = cc_tangent0 x y o a w b", "an outer tangent XY to the circles with centres O, W through A, B",
           lambda o, a, w, b: sketches.common_tangents(ring(o, a), ring(w, b), 1),
           _TANGENT.format("X", "Y", "same_side"), drawn="XY", circles="OA WB"),
    either("x y z i = cc_tangent x y z i o a w b", "both outer tangents, XY and ZI",
           lambda o, a, w, b: sketches.in_either_order(sketches.common_tangents(ring(o, a), ring(w, b), 1)),
           "; ".join(_TANGENT.format(*ends, "same_side") for ends in ("XY", "ZI")), drawn="XY ZI", circles="OA WB"),
    either("x y z i = cc_itangent x y z i o a w b", "both inner tangents, XY and ZI",
           lambda o, a, w, b: sketches.in_either_order(sketches.common_tangents(ring(o, a), ring(w, b), -1)),
           "; ".join(_TANGENT.format(*ends, "opposite_sides") for ends in ("XY", "ZI")),
           drawn="XY ZI", circles="OA WB"),
    fixed("r = simtri r a b c p q", "with PQR similar to ABC, in the same sense",
          partial(sketches.similar, reverse=False), f"similar(A,B,C,P,Q,R); {_ALIKE}", _ABC, polygon="PQR"),
    fixed("r = simtrir r a b c p q", "the same, in the opposite sense",
          partial(sketches.similar, reverse=True), f"similar(A,B,C,P,Q,R); {_REVERSED}", _ABC, polygon="PQR"),
    random("q r = contri q r a b c p", "with PQR congruent to ABC, in the same sense",
           partial(sketches.congruent, reverse=False), f"congruent(A,B,C,P,Q,R); {_ALIKE}", _ABC, polygon="PQR"),
    random("q r = contrir q r a b c p", "the same, in the opposite sense",
           partial(sketches.congruent, reverse=True), f"congruent(A,B,C,P,Q,R); {_REVERSED}", _ABC, polygon="PQR"),
    random("x = eqangle2 x a b c", "with ∡BAX = ∡XCB",
           sketches.equal_angles_at_ends, "equal_angles(A,B,A,X,C,X,C,B)", _ABC, drawn="AB AX CB CX"),
    random("x y z = 3peq x y z a b c", "X on AB and Y on AC, with the midpoint Z of XY on BC",
           sketches.bisected_transversal, "collinear(Z,B,C); collinear(X,A,B); collinear(Y,A,C); midpoint(Z,X,Y)", _ABC,
           drawn="XY AX AY BZ"),
    either("x y z i = 2l1c x y z i a b c o",
           "a circle with centre I in ∠ACB that touches CA at X, CB at Y, and circle O through A and B inside at Z",
           sketches.circle_in_corner,
           "collinear(X,A,C); collinear(Y,B,C); on_circle(Z,O,A); between(O,I,Z); IX = IY; IY = IZ; "
           "perpendicular(I,X,A,C); perpendicular(I,Y,B,C); inside_angle(I,A,C,B)", _ABC, "OA = OB",
           drawn="CA CB CX CY", circles="OA IX"),
    either("x y = e5128 x y a b c d",
           "Y on the tangent AB to circle C through B and D, and X where DY meets it again, with ∡BAD = ∡AXY",
           sketches.secant_through_midpoint,
           "on_circle(X,C,B); collinear(Y,A,B); collinear(X,Y,D); equal_angles(A,B,A,D,X,A,X,Y)",
           presumes="CB = CD; perpendicular(B,C,B,A)", drawn="AB AD AX DX DY", circles="CB"),
)
# fmt: on

CONSTRUCTIONS = {construction.name: construction for construction in (*_SHAPES, *_LOCI, *_POINTS)}
SYNONYMS = {
    "circle": "circumcenter",
    "eq_trapezoid": "iso_trapezoid",
    "iso_triangle0": "iso_triangle",
    "iso_triangle_vertex": "on_bline",
    "iso_triangle_vertex_angle": "on_bline",
}
CONSTRUCTIONS |= {
    name: replace(CONSTRUCTIONS[other], form=CONSTRUCTIONS[other].form.replace(other, name))
    for name, other in SYNONYMS.items()
}

TURNED = fixed(
    "x = turned a b x #",
    "A turned anticlockwise about B by an angle between 0° and 180°",
    lambda a, b, n: b + (a - b) * rect(1, radians(n)),
    "∠ABX = {n}°; BX = BA",
    anticlockwise="BAX",
)
"""Not part of the format. A constant angle between two lines is stated through such a point."""
