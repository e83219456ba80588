"""Small certificates, one at least for each kind of step."""

import copy


def step(kind, claim, *uses, **fields):
    if "points" in fields:
        fields["points"] = list(fields["points"])
    return {"kind": kind, "claim": claim, "uses": list(uses), **fields}


def proof(givens, goal, *steps, assumptions=()):
    """The givens are the first steps, and the last step is the conclusion."""
    steps = [*(step("given", given) for given in givens), *steps]
    return {
        "version": 1,
        "statement": {"givens": list(givens), "goals": [goal]},
        "assumptions": list(assumptions),
        "steps": steps,
        "conclusions": [len(steps) - 1],
    }


def changed(certificate, position, **fields):
    result = copy.deepcopy(certificate)
    result["steps"][position].update(fields)
    return result


def without(certificate, position):
    """A step is gone, with every mention of it, and the later ones are renumbered."""

    def renumbered(positions):
        return [p - (p > position) for p in positions if p != position]

    result = copy.deepcopy(certificate)
    del result["steps"][position]
    for entry in result["steps"]:
        entry["uses"] = renumbered(entry["uses"])
        entry["cases"] = [renumbered(case) for case in entry.get("cases", ()) if position not in case]
    return result | {"conclusions": renumbered(result["conclusions"])}


OWN_RULE = "not(exists(P,Q,R: all(all(PQ = PR), not(all(∠PQR = ∠PRQ)))))"

SMALL = {
    "chase": proof(
        ["perpendicular(A,B,C,D)", "perpendicular(C,D,E,F)"],
        "aligned(A,B,E,F)",
        step("chase", "aligned(A,B,E,F)", 0, 1, coefficients=["1", "1"]),
    ),
    "coordinates": proof(
        ["turn(A,B,C) = 0", "AB^2 != 0"],
        "turn(A,B,C) * AB^2 = 0",
        step(
            "coordinates",
            "turn(A,B,C) * AB^2 = 0",
            0,
            1,
            points="A",
            scale="4",
            moves=[
                {"act": "state", "fact": "turn(A,B,C) = 0"},
                {"act": "state", "fact": "AB^2 != 0"},
                {"act": "factor", "source": 1, "factors": [["z(B)", 1], ["w(B)", 1]]},
                {"act": "factor", "source": 0, "factors": [["z(B)*w(C) - w(B)*z(C)", 1], ["u", 1]]},
                {"act": "solve", "source": 4, "unknown": "w(C)", "powers": [[2, 1]]},
            ],
        ),
    ),
    "definition": proof(["midpoint(M,A,B)"], "AM = MB", step("definition", "AM = MB", 0)),
    "theorem": proof(
        ["∠ABC = ∠ACB", "triangle(A,B,C)"],
        "AB = AC",
        step("theorem", "AB = AC", 0, 1, rule="sides-opposite-equal-angles", points="ABC"),
    ),
    "assumption": proof(
        ["collinear(A,B,C)"],
        "AB + BC = AC",
        step("assumption", "between(A,B,C)", 0),
        step("theorem", "AB + BC = AC", 1, rule="segment-addition", points="ABC"),
        assumptions=["between(A,B,C)"],
    ),
    "construction": proof(
        ["distinct(A,B)"],
        "exists(P: PA = PB)",
        step("construction", "midpoint(M,A,B)", 0, rule="midpoint", points="ABM"),
        step("witness", "exists(P: PA = PB)", 1, points="M"),
    ),
    "postulate": proof(
        ["AB = AC"],
        "∠ABC = ∠ACB",
        step("assumption", OWN_RULE),
        step("postulate", "∠ABC = ∠ACB", 0, 1, points="ABC"),
        assumptions=[OWN_RULE],
    ),
    "combination": proof(
        ["AB > BC", "BC = 2*CD"], "AB > 2*CD", step("combination", "AB > 2*CD", 0, 1, coefficients=["1", "1"])
    ),
    "find": proof(["2*AB = 6"], "find AB", step("combination", "AB = 3", 0, coefficients=["1"], scale="2")),
    "product": proof(
        ["AB^2 = CD^2", "distinct(A,B)", "distinct(C,D)"],
        "AB = CD",
        step("product", "AB = CD", 0, 1, 2, coefficients=["1"], scale="2"),
    ),
    "signs": proof(["AB*CD = 0", "AB > 0"], "CD = 0", step("signs", "CD = 0", 0, 1)),
    "cases": proof(
        ["AB != CD"],
        "any(AB < CD, AB > CD)",
        step("suppose", "AB < CD"),
        step("suppose", "AB > CD"),
        step("cases", "any(AB < CD, AB > CD)", 0, cases=[[1, 1], [2, 2]]),
    ),
    "both-ways": proof(
        [],
        "iff(AB = CD, 2*CD = 2*AB)",
        step("suppose", "AB = CD"),
        step("suppose", "2*CD = 2*AB"),
        step("both-ways", "iff(AB = CD, 2*CD = 2*AB)", cases=[[0, 0], [1, 1]]),
    ),
    "mirror": proof(
        ["triangle(A,B,C)"],
        "same_side(C,C,A,B)",
        step("mirror", "turn(A,B,C) >= 0"),
        step("definition", "turn(A,B,C) > 0", 0, 1),
        step("definition", "same_side(C,C,A,B)", 2),
    ),
    "contradiction": proof(["AB < CD", "AB = CD"], "AB = 1", step("definition", "any()", 0, 1)),
}
