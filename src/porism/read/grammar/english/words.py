"""The English for each noun and quality of the lexicon. Plurals are made by rule."""

NOUNS = {
    "point": "point|pt",
    "vertex": "vertex|corner",
    "apex": "apex",
    "midpoint": "midpoint|mid_point|middle_point|midpt|middle",
    "feet": "foot",
    "projection": "projection|orthogonal_projection",
    "intersection": "intersection|intersection_point|point_of_intersection|meeting_point|common_point",
    "contact": "point_of_contact|point_of_tangency|tangency_point|contact_point|touch_point",
    "trisection points": "point_of_trisection|trisection_point",
    "centre": "centre|center",
    "circumcentre": "circumcentre|circumcenter",
    "incentre": "incentre|incenter",
    "centroid": "centroid|barycentre|barycenter",
    "orthocentre": "orthocentre|orthocenter",
    "reflection": "reflection|mirror_image|symmetric_point",
    "image": "image",
    "line": "line|straight_line|st_line|transversal",
    "segment": "segment|line_segment|seg",
    "ray": "ray|half_line",
    "extension": "extension|prolongation|continuation",
    "side": "side|edge|arm",
    "opposite side": "opposite_side",
    "diagonal": "diagonal|diag",
    "hypotenuse": "hypotenuse",
    "base": "base",
    "leg": "leg",
    "flank": "lateral_side|nonparallel_side",
    "median": "median",
    "altitude": "altitude|height",
    "midline": "midline|midsegment",
    "bisector": "bisector|angle_bisector|internal_bisector|internal_angle_bisector|interior_angle_bisector",
    "external bisector": "external_bisector|external_angle_bisector|exterior_angle_bisector|exterior_bisector",
    "perpendicular bisector": "perpendicular_bisector|right_bisector|⊥_bisector",
    "perpendicular": "perpendicular|perpendicular_line",
    "parallel": "parallel|parallel_line",
    "chord": "chord",
    "diameter": "diameter",
    "radius": "radius",
    "tangent": "tangent|tangent_line|tangent_segment",
    "common tangent": "common_tangent",
    "outer tangent": "common_external_tangent|external_common_tangent|direct_common_tangent",
    "secant": "secant|secant_line",
    "angle": "angle|interior_angle|angle_∠",
    "exterior angle": "exterior_angle|external_angle|exterior_∠|exterior_angle_∠",
    "apex angle": "vertex_angle|apex_angle|vertical_angle",
    "triangle": "triangle|triangle_△|tri",
    "quadrilateral": "quadrilateral|quad|quad_.",
    "polygon": "polygon",
    "pentagon": "pentagon",
    "hexagon": "hexagon",
    "octagon": "octagon",
    "trapezoid": "trapezoid|trapezium",
    "parallelogram": "parallelogram|∥_gm",
    "kite": "kite",
    "rectangle": "rectangle",
    "rhombus": "rhombus",
    "square": "square",
    "circle": "circle|circle_⊙",
    "semicircle": "semicircle",
    "concentric circles": "concentric_circle",
    "circumcircle": "circumcircle|circumscribed_circle",
    "incircle": "incircle|inscribed_circle",
    "first circle": "first_circle|first",
    "second circle": "second_circle|second",
    "larger circle": "larger_circle|outer_circle|bigger_circle",
    "smaller circle": "smaller_circle|inner_circle",
    "arc": "arc",
    "minor arc": "minor_arc|smaller_arc|shorter_arc",
    "major arc": "major_arc|larger_arc|longer_arc",
    "length": "length",
    "measure": "measure|size|value|magnitude|degree_measure|exact_value",
    "area": "area",
    "perimeter": "perimeter|circumference",
    "side length": "side_length",
    "circumradius": "circumradius",
    "inradius": "inradius",
    "distance": "distance|perpendicular_distance",
    "sum": "sum",
    "product": "product",
    "ratio": "ratio",
    "sin": "sine",
    "cos": "cosine",
}
PLURALS = {"vertex": "vertices", "foot": "feet", "radius": "radii", "rhombus": "rhombuses|rhombi"}
QUALITIES = {
    "acute": "acute|acute_angled",
    "obtuse": "obtuse|obtuse_angled",
    "right": "right|right_angled|rt|rt_.|right_angle",
    "isosceles": "isosceles|isos",
    "equilateral": "equilateral",
    "scalene": "scalene",
    "regular": "regular",
    "convex": "convex",
    "cyclic": "cyclic",
}
MUTUAL = {
    "parallel": "parallel",
    "perpendicular": "perpendicular|at_right_angles|orthogonal",
    "congruent": "congruent",
    "similar": "similar",
    "=": "equal|equal_in_length",
    "supplementary": "supplementary",
    "complementary": "complementary",
}
COMPARATIVES = {
    ">": "greater_than|longer_than|larger_than|bigger_than|more_than",
    "<": "less_than|shorter_than|smaller_than",
    ">=": "at_least|greater_than_or_equal_to",
    "<=": "at_most|less_than_or_equal_to",
}
ALSO_ADJECTIVES = ("parallel", "perpendicular", "tangent")  # nouns only with an article or a name
NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
PARTS = {"half": 2, "third|thirds": 3, "quarter|quarters|fourth|fourths": 4, "fifth|fifths": 5, "sixth": 6}

BE = "is|are|be|being|must_be|will_be|is_known_to_be"
EACH = "respectively|resp_.|in_turn|both|each|all|also|again|always"
DRAWN = (
    "drawn|constructed|erected|described|built|taken|chosen|marked|dropped|located|"
    "situated|placed|selected|given|picked|let_fall|raised"
)
EXTENDED = "extended|produced|prolonged"
EACH_OTHER = "each_other|one_another"
MEET = "meet|meets|meeting|intersect|intersects|intersecting|cut|cuts|cutting|cross|crosses|crossing|hit|hits"
LIE = "lie|lies|lying|fall|falls"
