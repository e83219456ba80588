import pytest

import porism

MEDIAN = "M is the midpoint of side BC of triangle ABC. Prove that AB² + AC² = 2AM² + 2BM²."
THEOREM = """
[theorem.median-length]
given = ["midpoint(M,B,C)"]
gives = ["AB^2 + AC^2 = 2 * AM^2 + 2 * BM^2"]
en = "the <median> formula"
"""
TEMPLATE = """
[template.point-reflection]
given = ["midpoint(M,B,C)"]
needs = ["triangle(A,B,C)"]
build = ["X = double(A,M)"]
drawn = "AM"
rank = 0
en = "turn the triangle half round"
"""


def test_a_proof_that_cites_a_teachers_theorem_says_so_and_is_never_proved():
    result = porism.prove(MEDIAN, library=THEOREM, budget=20_000)
    assert (result.verdict, result.assumptions) == ("conditional", ("your theorem “the <median> formula”",))
    assert "<median>" not in result.to_html()
    assert "unchecked theorem" in porism.verify(result.certificate).assumptions[0]


def test_a_teachers_template_is_checked_like_any_other_and_names_the_method(tmp_path):
    path = tmp_path / "class.toml"
    path.write_bytes(b"\xef\xbb\xbf" + TEMPLATE.replace("\n", "\r\n").encode())
    result = porism.prove("AM is a median of triangle ABC. Prove that 2AM < AB + AC.", library=path, budget=20_000)
    assert (result.verdict, result.method) == ("proved", ("turn the triangle half round",))


@pytest.mark.parametrize(
    ("library", "complaint"),
    [
        ("not toml [", "not TOML"),
        ("[lemma.a]", "[lemma]"),
        (THEOREM.replace("2 * BM", "3 * BM"), "is false where"),
        (THEOREM.replace("midpoint(M,B,C)", "midpoint(M,B)"), "number of points"),
        (THEOREM.replace("midpoint", "middle"), "[theorem.median-length]"),
        (THEOREM.replace("given", "gvien"), "'gvien'"),
        (THEOREM.replace("M,B,C", "M1,B,C"), "one capital letter"),
        (TEMPLATE.replace("double", "triple"), "build must list"),
        (TEMPLATE.replace("(A,M)", "(A,Z)"), "known points"),
        (TEMPLATE.replace('"AM"', '"A). #script"'), "drawn must list"),
        ("", "holds no table"),
        pytest.param("#" * 200_001, "the limit is 200,000", id="long"),
        pytest.param("a = " + "[" * 5000, "nest too deep", id="nested"),
        pytest.param("a = " + "9" * 5000, "too many digits", id="digits"),
        pytest.param(THEOREM.replace('["mid', "[" + '"AB = AC", ' * 40 + '"mid'), "at most 40", id="facts"),
        (THEOREM.replace("midpoint(M", "convex(" + "A," * 22 + "M"), "at most 24 points"),
    ],
)
def test_a_faulty_library_is_refused_with_its_place_and_cause(library, complaint):
    result = porism.prove(MEDIAN, library=library)
    assert result.verdict == "unreadable"
    assert complaint in result.message
