from dataclasses import replace

from porism.show.report import Report, Stage, Step, Understood, Value, Verdict
from porism.show.terminal import columns, render, render_verification

ENGLISH = Report(
    Verdict.PROVED,
    "",
    understood=Understood(("D is the midpoint of BC",), ("BG = AC",)),
    auxiliary=("Extend AD to G so that DG = AD", "Join BG."),
    method=("doubled median",),
    steps=(
        Step("∠ADC = ∠GDB", "vertical angles", ()),
        Step("△ADC ≅ △GDB", "SAS", (1,), ("AD = GD", "(1)", "DC = DB")),
        Step("BG = AC", "corresponding parts", (2,), ("(2)",)),
    ),
    stages=(Stage(2, "Template selection", ("mid-segment: failed",)),),
)
CHINESE = Report(
    Verdict.PROVED,
    "",
    lang="zh",
    steps=(
        Step("∠ADC = ∠GDB", "对顶角相等", ()),
        Step("△ADC ≌ △GDB", "SAS", (1,), ("AD = GD", "∠ADC = ∠GDB", "DC = DB"), "在△ADC和△GDB中"),
        Step("BG = AC", "全等三角形的对应边相等", (2,), ("△ADC ≌ △GDB",)),
    ),
)


def test_an_english_proof_has_the_reading_the_construction_and_two_columns():
    assert render(ENGLISH).splitlines() == [
        "Proved.",
        "",
        "Given",
        "  D is the midpoint of BC",
        "Goal",
        "  BG = AC",
        "",
        "Method: doubled median",
        "",
        "Proof",
        "Extend AD to G so that DG = AD. Join BG.",
        "1. ∠ADC = ∠GDB    vertical angles",
        "2. △ADC ≅ △GDB    SAS: AD = GD, (1), DC = DB",
        "3. BG = AC        corresponding parts, (2)",
    ]


def test_a_chinese_proof_takes_the_because_therefore_form_with_a_congruence_block():
    assert render(CHINESE).splitlines()[2:] == [
        "证明",
        "1. ∠ADC = ∠GDB（对顶角相等）。",
        "2. 在△ADC和△GDB中，",
        "   ⎧ AD = GD，",
        "   ⎨ ∠ADC = ∠GDB，",
        "   ⎩ DC = DB，",
        "   ∴ △ADC ≌ △GDB（SAS）。",
        "3. ∵ △ADC ≌ △GDB，",
        "   ∴ BG = AC（全等三角形的对应边相等）。",
    ]


def test_reasons_line_up_past_wide_characters_and_two_digit_numbers():
    steps = (Step("S四边形ABCD = 1", "why", ()), *[Step("AB = 1", "why", ())] * 10)
    lines = [line for line in render(replace(ENGLISH, steps=steps)).splitlines() if line.endswith("why")]
    assert len(lines) == 11
    assert {columns(line) for line in lines} == {26}


def test_reasons_wrap_to_a_narrow_terminal_and_lose_nothing():
    narrow = render(replace(ENGLISH, auxiliary=()), width=40)
    assert max(map(columns, narrow.splitlines())) <= 40
    assert narrow.split() == render(replace(ENGLISH, auxiliary=())).split()


def test_the_headline_says_first_that_a_conditional_claim_fails_as_stated():
    report = replace(ENGLISH, verdict=Verdict.CONDITIONAL, assumptions=("D lies between B and C",))
    assert render(report).startswith("Proved under assumptions.")
    text = render(replace(report, counterexample={"O1": (-1e-17, 2.5)}))
    assert text.startswith("False as stated")
    assert "Assumptions\n  D lies between B and C" in text
    assert "Counter-example\n  O₁(0,2.5)" in text


def test_an_undetermined_value_shows_both_figures():
    text = render(Report(Verdict.UNDETERMINED, "", figure={"A": (0, 1)}, counterexample={"A": (0, 2)}))
    assert "One figure\n  A(0,1)" in text
    assert "Another figure\n  A(0,2)" in text


def test_a_value_has_a_decimal_unless_it_is_one():
    values = (Value("60°", 60), Value("2√3", 12**0.5), Value("5/2", 2.5))
    assert render(replace(ENGLISH, values=values)).endswith("Answer\n  60°\n  2√3 ≈ 3.4641\n  5/2 = 2.5\n")


def test_stages_are_shown_only_when_asked_for():
    assert "mid-segment" not in render(ENGLISH)
    assert "2. Template selection\n     mid-segment: failed" in render(ENGLISH, explain=True)


def test_each_part_has_its_own_headline():
    text = render(Report(Verdict.FALSE, "", parts=(ENGLISH, Report(Verdict.FALSE, ""))))
    assert "Part 1: Proved." in text
    assert "Part 2: False." in text


def test_a_quoted_control_character_cannot_reach_the_terminal():
    assert "\x1b" not in render(Report(Verdict.UNREADABLE, 'I could not read "\x1b[2J".'))


def test_a_verification_says_when_it_rests_on_assumptions():
    text = render_verification(True, "", ENGLISH.understood, ["A ≠ B"])
    assert text.startswith("Valid, under assumptions.")
    assert "BG = AC" in text
    assert "A ≠ B" in text
