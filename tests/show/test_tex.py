import pytest

from porism.show.tex import Typesetter


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("∠ABC = 2∠1 + 30°", r"$\angle ABC = 2\angle 1 + 30{}^\circ$"),
        ("SAS: AB ⊥ O₁A′, (2)", r"SAS: $AB \perp O_{1}A'$, (2)"),
        ("S△ABC = 2√3", r"$S_{\triangle ABC} = 2\sqrt{3}$"),
        ("√(AB² − 1)", r"$\sqrt{AB{}^{2} - 1}$"),
        ("sin∠ABC", r"$\sin \angle ABC$"),
        (r"\end{x} 5% [a]", r"\textbackslash{}end\{x\} 5\% {[}a{]}"),
        ("三", r"\unusual{4E09}"),
    ],
)
def test_formulas_are_mathematics_and_the_rest_is_text(text, source):
    assert Typesetter("en", ["A", "B", "C", "O1", "A'"])(text) == source
