import json
from itertools import combinations
from pathlib import Path

import pytest

import porism
from porism.api.sources import read_problem
from porism.figure import Figure
from porism.read import Unreadable
from porism.read.jgex.layout import entries, recognises
from porism.statement import Circle, parse_fact, parse_goal, write

ROOT = Path(__file__).parents[3]
SETS = ROOT.parent / "shared/data/olympiad"
TRIANGLE = "a b c = triangle a b c; "
SETTING = TRIANGLE + "m = midpoint m a b; n = midpoint n a c"
MIDLINE = SETTING + " ? para m n b c"


def figure_of(reading):
    return Figure({point: complex(*xy) for point, xy in reading.figure.items()})


def is_true(text, **options):
    reading = read_problem(text, **options)
    figure = figure_of(reading)
    assert all(map(figure.holds, reading.statement.givens))
    return all(map(figure.holds, reading.statement.goals))


def test_the_givens_come_in_order_with_what_each_construction_needs():
    statement = read_problem(TRIANGLE + "o = circle a b c; d = on_line a o, on_tline b a c ? cong d a d b").statement
    assert list(map(write, statement.givens)) == [
        write(parse_fact(fact))
        for fact in (
            "triangle(A,B,C)",
            "circumcentre(O,A,B,C)",
            "collinear(D,A,O)",
            "perpendicular(D,B,A,C)",
            "dot(O,A,A) != dot(O,A,C)",
            "distinct(A,B,C,O,D)",
        )
    ]
    assert (statement.polygons, statement.circles) == ((("A", "B", "C"),), (Circle("O", "A"),))
    assert {frozenset(ends) for ends in statement.drawn} >= set(map(frozenset, ["AB", "BC", "CA", "DA", "DB"]))


@pytest.mark.parametrize(
    "text",
    [
        "a b c = triangle; m = midpoint a b; n = midpoint a c ? para m n b c",
        f"midline\n{MIDLINE}\n",
        f"\ufeff# a comment\r\n\r\n中位线\r\n{MIDLINE};\r\n",
        MIDLINE.replace("; ", ";\n").replace(" ?", "\n?"),
        MIDLINE.replace("; ", "\n"),
        MIDLINE.replace(" = ", "=").replace(" ? ", "?").replace(" ", "\t"),
        MIDLINE.replace("=", "＝").replace(";", "；").replace("?", "？").replace(" ", "\u00a0"),
        MIDLINE.replace("a b c =", "a@0_1.5 b@-1_0 c@2.25_-0.5 ="),
        SETTING + " | k = midpoint k b c ? para m n b c",
        MIDLINE + " | k = midpoint k b c",
        "A B C = triangle A B C; M = midpoint M A B; N = midpoint N A C ? para M N B C",
    ],
)
def test_every_spelling_gives_the_same_statement(text):
    assert read_problem(text).statement == read_problem(MIDLINE).statement


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("x = parallelogram a b c x", "x = parallelogram x a b c"),
        ("x y = square a b x y", "x y = square x y a b"),
        ("x y = square a b x y", "y x = square a b x y"),
        ("x = s_angle a b x 30o", "x = s_angle a b x 1pi/6"),
    ],
)
def test_the_dialects_agree(one, other):
    assert len({read_problem(TRIANGLE + clause, goal_required=False).statement for clause in (one, other)}) == 1


def test_names_become_capitals_and_never_clash():
    text = "a o1 i_b = triangle; ib = free; A = free; a' = free ? cong a o1 ib A"
    assert read_problem(text).statement.points == ("A", "O1", "Ib", "Ib'", "A'", "A''")


def test_hints_are_left_out_unless_asked_for():
    text = SETTING + " | k = midpoint k b c ? para m n b c"
    assert "hints" in read_problem(text).notes[0]
    assert parse_fact("midpoint(K,B,C)") in read_problem(text, hints=True).statement.givens


def test_coordinates_guide_the_figure():
    figure = figure_of(read_problem("a@0_0 b@40_0 c@10_30 = triangle; d@20_-20 = eq_triangle a b ? cong d a d b"))
    assert abs(figure.points["C"] - (10 + 30j)) < 2
    assert figure.points["D"].imag < -30


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("coll a m b p", "coll a m b n"),
        ("cyclic m n k d a1", "cyclic m n k d a"),
        ("cyclic m n k m d", "cyclic m n k m a"),
        ("midp m a b", "midp p a b"),
        ("circle m a b d", "circle n a b d"),
        ("para a m m b", "para m n a b"),
        ("perp a d m n", "perp a k m n"),
        ("eqangle m a m n b a b c", "eqangle m a m n b c b a"),
        ("eqratio a m a b m n b c", "eqratio a m a b b c m n"),
        ("simtri d m n a b c", "simtri d n m a b c"),
        ("simtrir d m n a b c", "simtrir a m n a b c"),
        ("contri a m n m b k", "contri a m n a b c"),
        ("contrir a m n d m n", "contrir a m n m b k"),
        ("rconst m n b c 1/2", "rconst m n b c 2"),
        ("rconst m n b c 1 2", "rconst m n b c 2 1"),
        ("r2const m n b c 1/4", "r2const m n b c 1/2"),
        ("aconst a d b c 1pi/2", "aconst a d b c 0o"),
        ("aconst a b b s 45o", "aconst a b b s 135o"),
        ("s_angle a b s -135", "s_angle a b s -45"),
        ("sameclock a b c a m n", "sameclock a b c d m n"),
        ("obtuse_angle a m b", "obtuse_angle m a b"),
        ("ncoll a b c; npara a b a c; nperp a b a c; diff a b", "ncoll a b c;\nnperp a d b c"),
    ],
)
def test_a_goal_holds_exactly_when_it_should(true, false):
    setting = (
        f"{SETTING}; k = midpoint b c; d = foot a b c; p = on_line a b; h = orthocenter a b c; a1 = midpoint a h; "
        "s = s_angle a b 45 ? "
    )
    assert is_true(setting + true)
    assert not is_true(setting + false)


def test_lengths_may_be_given_and_asked_for():
    setting = "a = free; b = lconst a 300; c = on_tline a a b, l2const a 160000 ? "
    assert is_true(setting + "lconst b c 500")
    assert not is_true(setting + "l2const b c 500")
    assert read_problem(setting + "rcompute a b b c").statement.goals == (parse_goal("find AB/BC"),)


def test_a_bare_angle_is_a_ray_unless_only_its_line_can_be_drawn():
    assert not is_true("a b = segment; c = s_angle a b 30, on_circle b a ? obtuse_angle a b c")
    assert is_true("a b = segment; c = s_angle a b 30o, on_circle b a ? obtuse_angle a b c")
    assert is_true("a b = segment; c = s_angle a b 120, on_tline a a b ? aconst a b b c 120o")


@pytest.mark.parametrize("goal", ["MN ∥ BC", "Prove that BC = 2MN.", "para m n b c", "? rconst b c m n 2"])
def test_the_goal_may_be_given_apart(goal):
    reading = read_problem(SETTING, goal=goal)
    assert reading.statement.givens == read_problem(MIDLINE).statement.givens
    assert reading.statement.goals
    assert is_true(SETTING, goal=goal)


def test_a_choice_that_the_goal_depends_on_is_named():
    setting = TRIANGLE + "d = on_bline b c, on_circum a b c; e = eq_triangle a b; i = incenter a b c"
    [note] = read_problem(setting + " ? coll a i d").notes
    assert 'two places for D in clause 2, "d = on_bline b c, on_circum a b c"' in note
    assert note.endswith("on the far side of BC from A.")
    assert is_true(setting + " ? coll a i d")
    assert is_true(setting, goal="DI = DB")
    assert not read_problem(setting + " ? cong d b d c").notes


def test_a_second_meeting_is_not_the_point_already_there():
    assert is_true("o a = segment; b = on_line o a, on_circle o a ? midp o a b")


def test_a_point_that_must_fall_on_another_is_not_said_to_differ():
    text = SETTING + "; k = midpoint b c; g = on_line b n, on_line c m; h = on_line a k, on_line b n ? coll c h m"
    reading = read_problem(text)
    assert reading.statement.givens[-1] == parse_fact("distinct(A,B,C,M,N,K,G)")
    assert reading.notes == ("H is the same point as G in every drawing.",)
    assert is_true(text)


@pytest.mark.parametrize(
    ("text", "complaints"),
    [
        (TRIANGLE + "d = foot d a b ? coll d b c", ['clause 2, "d = foot d a b"', '"x = foot x a b c"']),
        (TRIANGLE + "d = foot a d b c ? coll d b c", ["clause 2", '"x = foot x a b c"']),
        (TRIANGLE + "d = foot e a b c ? coll d b c", ["clause 2", '"x = foot x a b c"']),
        (TRIANGLE + "d e = foot a b c ? coll d b c", ["clause 2", '"x = foot x a b c"']),
        (TRIANGLE + "d = midpiont d a b ? coll d a b", ["clause 2", 'Did you mean "midpoint"?']),
        ("a b c = triangel a b c ? cong a b a c", ["clause 1", 'Did you mean "triangle"?']),
        (TRIANGLE + "d midpoint d a b ? coll d a b", ["clause 2", "m = midpoint m a b"]),
        (TRIANGLE + "d = midpoint a b e = midpoint a c ? coll d a b", ["clause 2", 'then ";"']),
        (TRIANGLE + "d = midpoint d a z ? coll d a b", ["clause 2", 'constructs the point "z"']),
        (TRIANGLE + "a = midpoint b c ? coll a b c", ["clause 2", "constructed already"]),
        (TRIANGLE + "d = midpoint a b, on_line a c ? coll d a b", ["clause 2", "too many conditions"]),
        (TRIANGLE + "d = on_line a b, on_line a c, on_line b c ? coll d a b", ["too many conditions"]),
        (TRIANGLE + "d@1 = free ? coll d a b", ["clause 2", "d@1.5_-2"]),
        (TRIANGLE + "d = s_angle a b d 1/0 ? coll d a b", ["clause 2", "should be an angle"]),
        (TRIANGLE + "d = s_angle a b d ? coll d a b", ["clause 2", "s_angle a b x 30"]),
        (TRIANGLE + "d = lconst a -2 ? coll d a b", ["clause 2", "a positive number"]),
        (SETTING + " ? para m n b", ['the goal "para m n b"', '"para a b c d"']),
        (SETTING + " ? parra m n b c", ['Did you mean "para"?']),
        (SETTING + " ? perp m m b c", ["joins M to itself"]),
        (SETTING + " ? cyclic a b c a", ['"cyclic a b c d"']),
        (SETTING + " | k = midpoint b c ? coll k b c", ['"k" is only a hint']),
        (SETTING + " ?", ["A goal should follow"]),
        (SETTING, ["asks for nothing"]),
        (MIDLINE + " ? coll a m b", ['one "?"']),
        (MIDLINE + "\nand AB is longer than AC", ["line 2"]),
        (f"one\n{MIDLINE}\ntwo\n{MIDLINE}", ["2 problems", "porism bench"]),
        (SETTING + "; x = on_line m n, on_line b c ? coll x a b", ["draw clause 4", "parallel"]),
        (SETTING + "; x = circle a m b ? coll x a b", ["draw clause 4", "A, M and B lie on one line"]),
        (SETTING + "; x = on_circle a m, on_circle a b ? coll x a b", ["draw clause 4", "the same centre"]),
        (SETTING + "; x = on_circle a m, on_tline b a b ? coll x a b", ["draw clause 4", "does not meet"]),
        (SETTING + "; x y = tangent m a b ? coll x a b", ["draw clause 4", "no two such tangents"]),
        (SETTING + "; x = on_line a a ? coll x a b", ["draw clause 4", "takes A twice"]),
        (SETTING + "; x = on_tline a b b ? coll x a b", ["draw clause 4", "takes B twice"]),
        (SETTING + "; x y = e5128 a b c m ? coll x a b", ["draw clause 4", "it needs"]),
        (TRIANGLE + "; ".join(f"p{k} = free" for k in range(62)) + " ? coll a b c", ["more than 64 points"]),
        (MIDLINE + "; coll a m b" * 2000, ["20,000 characters"]),
    ],
    ids=lambda value: value[-40:] if isinstance(value, str) else "",
)
def test_a_refusal_names_the_place_and_the_cause(text, complaints):
    with pytest.raises(Unreadable) as refusal:
        read_problem(text)
    assert [complaint for complaint in complaints if complaint not in str(refusal.value)] == []


@pytest.mark.parametrize("clause", ["on_circle a b", "on_line a b", "midpoint a p{last}", "midpoint p{last} p{before}"])
def test_thirty_points_are_drawn(clause):
    clauses = (f"p{k} = " + clause.format(last=k - 1, before=k - 2) for k in range(2, 30))
    reading = read_problem(f"a b = segment; p0 = free; p1 = free; {'; '.join(clauses)} ? diff a p29")
    assert len(set(reading.figure.values())) == len(reading.redraw(1)) == 32
    assert not reading.notes


def test_a_seed_fixes_the_drawing():
    redraw = read_problem(MIDLINE).redraw
    assert redraw(3) == redraw(3) != redraw(4)
    assert read_problem(MIDLINE) == read_problem(MIDLINE)


def test_prose_is_not_taken_for_the_format():
    files = (ROOT / "benchmarks/school").glob("*.jsonl")
    rows = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    texts = [row[lang] for row in rows for lang in ("en", "zh") if row.get(lang)]
    texts += [
        "In triangle ABC,\nD = midpoint of BC, and AB = AC. Is AD perpendicular to BC?",
        "m = midpoint of AB; ...",
    ]
    assert len(texts) > 100
    assert not any(map(recognises, texts))


def test_the_prover_takes_the_format():
    assert porism.prove(MIDLINE).verdict == "proved"
    assert porism.prove(SETTING + " ? perp m n b c").verdict == "false"


@pytest.mark.skipif(not SETS.exists(), reason="the olympiad sets are not beside this checkout")
@pytest.mark.parametrize("name", ["jgex_ag_231", "imo_ag_30", "shortlist"])
def test_the_published_problems_are_drawn_well_with_their_goals_true(name):
    for entry in entries((SETS / f"{name}.txt").read_text("utf-8")):
        reading = read_problem(entry.text)
        figure = figure_of(reading)
        gaps = [abs(a - b) for a, b in combinations(figure.points.values(), 2)]
        assert all(map(figure.holds, (*reading.statement.givens, *reading.statement.goals))), entry.name
        assert min(gaps) > max(gaps) / 200, entry.name
