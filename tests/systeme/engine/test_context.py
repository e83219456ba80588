import pickle
from importlib.util import find_spec
from itertools import permutations
from random import Random

import pytest

from porism.systeme import formulas as e
from porism.systeme.axioms import axioms
from porism.systeme.effort import Effort
from porism.systeme.engine import INCIDENCE, Context, Status
from porism.systeme.figures import Line, holds
from porism.systeme.syntax import parse_proposition

TRIANGLE = "formTriangle a b c L M N"
SOLVERS = ["z3", pytest.param("cvc5", marks=pytest.mark.skipif(not find_spec("cvc5"), reason="needs the cvc5 extra"))]


def posed(text, **options):
    claim = parse_proposition(f"∀ (a b c d : Point) (L M N : Line) (α : Circle), {text}")
    context = Context(**options)
    context.declare(claim.variables)
    context.assume(claim.body.left)
    return context, claim.body.right


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize(
    "text",
    [
        f"{TRIANGLE} → ¬c.onLine L ∧ 0 < Triangle.area (△ a:b:c) ∧ 0 < ∠ a:b:c",
        f"{TRIANGLE} ∧ between a d b → ∠ a:c:d + ∠ d:c:b = ∠ b:c:a",
        f"{TRIANGLE} ∧ between a d b → ∃ p : Point, between b p a",
        "a.isCentre α ∧ b.onCircle α ∧ between a c b → |(c─a)| < |(a─b)| ∧ c.insideCircle α",
        "a = b → ∠ c:a:d = ∠ c:b:d ∧ |(a─c)| = |(c─b)|",
        "|(a─b)| * |(a─b)| = |(a─c)| * |(a─c)| → |(a─b)| = |(a─c)|",
        "a = b → |(c─d)| / |(a─b)| = 0",
        "(∀ p : Point, p.onLine L → p.onLine M) ∧ a.onLine L → a.onLine M",
        "True → 0 < ∟",
    ],
)
def test_a_consequence_is_proved(text, solver):
    context, goal = posed(text, solver=solver)
    assert context.prove(goal).proved


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize(
    "text",
    [
        f"{TRIANGLE} → False",
        f"{TRIANGLE} ∧ between a d b → |(a─d)| < |(b─c)|",
        "True → ∠ a:b:c = ∠ c:b:a",
        "True → |(a─b)| / |(a─b)| = 1",
        "True → ∟ = 90",
        "L.intersectsLine M → L.intersectsLine L",
        "Triangle.area (△ a:b:c) = Triangle.area (△ a:b:d) → c = d",
        "(∃ p : Point, p.onLine L) → a.onLine L",
        "a.onLine L ∧ b.onLine L ∧ c.onLine L ∧ d.onLine L → ∀ a : Point, a.onLine L",
    ],
)
def test_what_does_not_follow_is_not_shown(text, solver):
    context, goal = posed(text, solver=solver)
    assert context.prove(goal).status is Status.NOT_SHOWN


def test_incidence_alone_keeps_only_the_symmetries_of_measures():
    context, goal = posed("between a b c → |(a─b)| + |(b─c)| = |(a─c)|", families=INCIDENCE)
    assert not context.prove(goal).proved
    assert context.prove(e.Compare("=", e.Angle("a", "b", "c"), e.Angle("c", "b", "a"))).proved


def test_a_copy_does_not_share_its_hypotheses():
    context, extra = posed("between a b c → a = c")
    branch = context.copy()
    branch.assume(extra)
    assert branch.contradictory().proved
    assert not pickle.loads(pickle.dumps(context)).contradictory().proved


def test_a_spent_effort_proves_nothing_and_spoils_nothing():
    context, goal = posed(f"{TRIANGLE} → 0 < ∠ a:b:c")
    for effort in (Effort(budget=3), Effort(budget=250), Effort(deadline=0)):
        assert context.prove(goal, effort).status is Status.EXHAUSTED
    assert context.prove(goal).proved


def test_an_interrupted_question_leaves_nothing_in_the_solver(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    context, goal = posed("True → |(a─b)| < |(c─d)|")
    branch = context.copy()
    branch.assume(goal)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("porism.systeme.engine.refinement.read_model", interrupt)
        branch.contradictory()
    assert context.prove(goal).status is Status.NOT_SHOWN


def test_a_trace_names_the_instances_used():
    context, goal = posed("between a b c → |(a─b)| < |(a─c)|", trace=True)
    used = context.prove(goal).instances
    assert "between_if" in {instance.axiom for instance in used}
    assert all(len(i.arguments) == len(axioms()[i.axiom].statement.variables) for i in used)


def test_an_undeclared_or_repeated_name_is_refused():
    context, _ = posed("True → True")
    with pytest.raises(ValueError, match="not declared: z"):
        context.assume(e.Atom("onLine", ("z", "L")))
    with pytest.raises(ValueError, match="already"):
        context.declare([e.Variable("a", e.Sort.POINT)])


@pytest.mark.parametrize("seed", range(25))
def test_facts_read_off_a_figure_never_contradict_each_other(seed):
    rng = Random(seed)
    points = {name: complex(rng.randrange(3), rng.randrange(3)) for name in "abcde"}
    spans = [span for span in permutations(points.values(), 2) if span[0] != span[1]]
    lines = {name: Line(*rng.choice(spans)) for name in "LMN"}
    context = Context()
    context.declare([e.Variable(p, e.Sort.POINT) for p in points] + [e.Variable(x, e.Sort.LINE) for x in lines])
    for _ in range(12):
        p, q, r, s = rng.choices("abcde", k=4)
        x, y = rng.choices("LMN", k=2)
        for fact in (
            e.Atom("onLine", (p, x)),
            e.Atom("sameSide", (q, r, y)),
            e.Atom("between", (p, q, r)),
            e.Atom("intersectsLine", (x, y)),
            e.Same(e.Sort.POINT, r, s),
            e.Compare("<", e.Length(p, q), e.Length(r, s)),
            e.Compare("=", e.Angle(p, q, r), e.Angle(q, r, s)),
        ):
            context.assume(fact if holds(fact, points | lines) else e.Not(fact))
    assert context.contradictory().status is Status.NOT_SHOWN
