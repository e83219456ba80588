from porism.systeme.figures import counter_figure, figure_of, has_no_figure, holds
from porism.systeme.syntax import parse_proposition


def parts(text):
    claim = parse_proposition(f"∀ (a b c : Point) (L M N : Line), formTriangle a b c L M N ∧ {text}")
    return claim.variables, [claim.body.left], claim.body.right


def test_a_false_claim_has_a_counter_figure():
    variables, hypotheses, goal = parts("|(a─b)| = |(a─c)| → ∠ b:a:c = ∠ a:b:c")
    placing = counter_figure(variables, hypotheses, goal)
    assert holds(hypotheses[0], placing)
    assert not holds(goal, placing)


def test_a_true_claim_has_a_figure_and_no_counter_figure():
    variables, hypotheses, goal = parts("|(a─b)| = |(a─c)| → ∠ a:c:b = ∠ a:b:c")
    assert holds(goal, figure_of(variables, hypotheses))
    assert counter_figure(variables, hypotheses, goal) is None
    assert not has_no_figure(variables, hypotheses)


def test_contradictory_hypotheses_have_no_figure():
    variables, hypotheses, _ = parts("between a b c → True")
    assert has_no_figure(variables, hypotheses)
