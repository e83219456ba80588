"""The page, in a real browser."""

import shutil
from dataclasses import replace

import pytest

from porism.figure import Figure
from porism.show.html import render
from porism.show.report import Drawing, Report, Stage, Step, Understood, Value, Verdict
from porism.statement import Statement, parse_fact

CLAIMS = ("∠ADC = ∠GDB", "congruent(A,D,C,G,D,B)", "BG = AC")
DRAWING = Drawing(
    Statement(
        tuple(map(parse_fact, ("triangle(A,B,C)", "midpoint(D,B,C)"))),
        (parse_fact("AB + AC > 2*AD"),),
        drawn=(("A", "B"), ("B", "C"), ("C", "A"), ("A", "D")),
    ),
    Figure({"A": 2 + 3j, "B": 0j, "C": 6 + 0j, "D": 3 + 0j, "G": 4 - 3j}),
    auxiliary_points=("G",),
    auxiliary_segments=(("D", "G"), ("B", "G")),
    highlights=tuple((parse_fact(claim),) for claim in CLAIMS),
)
REPORT = Report(
    Verdict.PROVED,
    "",
    understood=Understood(("ABC is a triangle", "D is the midpoint of BC"), ("AB + AC > 2AD",)),
    auxiliary=("Extend AD to G so that DG = AD", "Join BG"),
    method=("doubled median",),
    steps=(
        Step("∠ADC = ∠GDB", "vertical angles", ()),
        Step("△ADC ≅ △GDB", "SAS", (1,), ("AD = GD", "(1)", "DC = DB")),
        Step("BG = AC", "corresponding parts", (2,), ("(2)",)),
    ),
    drawing=DRAWING,
)


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not installed, so the web page is not tested")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_page(browser, tmp_path):
    """Opens a report from a file. The test fails if the page asks for anything else, or logs an error."""
    faults, pages = [], []

    def open_report(report, **device):
        file = tmp_path / "proof.html"
        file.write_text(render(report), "utf-8")
        page = browser.new_page(offline=True, **device)
        pages.append(page)
        page.on(
            "request", lambda request: request.url.startswith((file.as_uri(), "data:")) or faults.append(request.url)
        )
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(file.as_uri())
        return page

    yield open_report
    for page in pages:
        page.close()
    assert not faults


def lit(page):
    return page.eval_on_selector_all(
        ".lit", "all => all.filter(g => getComputedStyle(g).visibility == 'visible').map(g => g.id)"
    )


def test_pointing_at_a_step_lights_its_part_of_the_figure_and_the_lines_that_it_uses(open_page):
    page = open_page(REPORT)
    unlit = page.locator("svg").screenshot()
    assert lit(page) == []
    page.locator(".step").nth(1).hover()
    assert lit(page) == ["lit-1"]
    assert page.locator("svg").screenshot() != unlit
    assert page.locator(".used .claim").all_inner_texts() == ["∠ADC = ∠GDB"]
    page.locator("h1").hover()
    assert lit(page) == []


def test_the_keyboard_walks_through_the_steps(open_page):
    page = open_page(REPORT)
    for key, expected in [("Tab", ["lit-0"]), ("ArrowDown", ["lit-1"]), ("Tab", ["lit-2"]), ("Escape", [])]:
        page.keyboard.press(key)
        assert lit(page) == expected


def test_on_a_phone_a_tap_lights_a_step_and_nothing_overflows(open_page):
    page = open_page(REPORT, viewport={"width": 340, "height": 700}, has_touch=True, is_mobile=True)
    page.locator(".step").nth(2).tap()
    assert lit(page) == ["lit-2"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_each_part_lights_its_own_figure(open_page):
    page = open_page(Report(Verdict.PROVED, "", parts=(REPORT, REPORT)))
    page.locator(".step").nth(3).hover()
    assert lit(page) == ["part2-lit-0"]


def test_print_has_the_figure_and_the_proof_but_no_highlight(open_page):
    page = open_page(REPORT)
    page.keyboard.press("Tab")
    page.emulate_media(media="print")
    assert page.locator("svg").is_visible()
    assert page.locator(".step").last.is_visible()
    assert not page.locator("#lit-0").is_visible()


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_users_words_stay_text(open_page, lang):
    words = '</title><b id="injected">AB<CD & "x"</b>'
    some = (words,)
    report = replace(
        REPORT,
        lang=lang,
        message=words,
        understood=Understood(some, some),
        notes=some,
        auxiliary=some,
        method=some,
        assumptions=some,
        steps=(Step(words, words, (), some), Step(words, words, (1,), some * 2, words)),
        counterexample={words: (0, 0)},
        values=(Value(words, 1),),
        stages=(Stage(1, words, some),),
    )
    page = open_page(report)
    assert page.locator("#injected").count() == 0
    assert page.locator(".message").inner_text() == words


def test_a_result_with_no_figure_still_makes_a_page(open_page):
    page = open_page(Report(Verdict.UNREADABLE, "I could not read this."))
    assert page.locator("h1").inner_text() == "Not understood"
