"""The tutor's page in real Chromium, against the real service."""

import re
import shutil
from urllib.parse import urlencode

import pytest

import porism

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

ISOSCELES = "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC."
MEDIAN = "AD is a median of triangle ABC. E on AD satisfies BE = AC, and BE extended meets AC at F. Prove that AF = EF."
DIAGONALS = "ABCD is a parallelogram. Prove that AC = BD."
TWO_PARTS = "在△ABC中，AB=AC，D是BC的中点。(1)求证：△ABD≌△ACD；(2)若∠B=50°，求∠BAD的度数。"
MARKUP = "<img src=x onerror=alert(1)>"
PATIENCE = 60_000  # milliseconds


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not installed, so the tutor's page is not tested")
    expect.set_options(timeout=PATIENCE)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, site):
    """Opens the page. The test fails if it logs anything but `allowed`, opens a dialog or asks another site."""
    faults, contexts = [], []

    def open_page(problem=None, *, allowed="(?!)", **device):
        contexts.append(browser.new_context(**{"locale": "en-GB", **device}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("request", lambda request: request.url.startswith((site, "blob:")) or faults.append(request.url))
        page.on("console", lambda message: re.search(allowed, message.text) or faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(f"{site}/#{urlencode({'problem': problem})}" if problem else site)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def press(page, name):
    page.get_by_role("button", name=name).click()


def enter(page, problem):
    page.fill("#problem", problem)
    page.click("#read")


def upload(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "application/octet-stream", "buffer": content})


def point(page, name):
    return page.locator(f'#figure .point[data-name="{name}"]')


def centre(page, name):
    box = point(page, name).locator("circle").first.bounding_box()
    return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def click_point(page, name):
    at = centre(page, name)
    page.mouse.click(at.real, at.imag)


def test_the_reading_and_figure_come_first_and_the_proof_only_when_asked_for(visit):
    page = visit()
    page.select_option("#examples", label="A median")
    expect(page.locator("#reading dd.goals")).to_have_text("AF = EF")
    expect(page.locator(".provable")).to_be_visible()
    page.click("#tab-solution")
    expect(page.locator("#figure .point:visible")).to_have_count(6)
    expect(page.locator(".step")).to_have_count(0)

    press(page, "Go step by step")
    expect(page.locator("#figure .point:visible")).to_have_count(7)
    expect(page.locator(".step:visible")).to_have_count(1)
    lit = "all => all.map(each => each.outerHTML)"
    first = page.eval_on_selector_all("#figure .lit", lit)
    page.keyboard.press("ArrowRight")
    press(page, "Next")
    expect(page.locator(".position")).to_contain_text("Step 3 of")
    assert [] != first != page.eval_on_selector_all("#figure .lit", lit) != []
    press(page, "Show all")
    expect(page.locator(".step:visible .claim").last).to_have_text("AF = EF")

    page.click("#tab-hints")
    expect(page.locator("#figure .point:visible")).to_have_count(6)


def test_a_dragged_point_moves_and_the_givens_keep_holding(visit):
    page = visit(ISOSCELES)
    expect(page.locator(".provable")).to_be_visible()
    start = centre(page, "A")
    page.mouse.move(start.real, start.imag)
    page.mouse.down()
    page.mouse.move(start.real + 30, start.imag + 50, steps=4)
    page.mouse.up()
    a, b, c, d = (centre(page, name) for name in "ABCD")
    assert abs(a - start) > 20
    assert abs(a - b) == pytest.approx(abs(a - c), abs=1)
    assert d == pytest.approx((b + c) / 2, abs=1)


def test_chinese_is_the_default_of_a_chinese_browser_and_the_switch_keeps_the_place(visit):
    page = visit(TWO_PARTS, locale="zh-CN")
    page.get_by_role("tab", name="参考解答").click()
    press(page, "显示全部步骤")
    expect(page.locator("#reading .givens li", has_text="AB = AC")).to_have_count(1)
    expect(page.locator(".step").last).to_contain_text("在△ABD和△ACD中")
    expect(page.locator(".step .brace > span")).to_have_count(3)
    press(page, "第(2)问")
    expect(page.locator(".step").last).to_contain_text(re.compile("∵.*∴ ∠BAD = 40°"))
    press(page, "English")
    expect(page.locator(".answer")).to_have_text("Answer∠BAD = 40°")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_hints_come_one_rung_at_a_time_and_start_again_from_the_students_lines(visit):
    page = visit(MEDIAN)
    press(page, "Give me a hint")
    expect(page.locator("#ladder strong")).to_have_text(["What to notice"])
    press(page, "Next hint")
    press(page, "Next hint")
    expect(page.locator("#ladder strong")).to_have_text(["What to notice", "The method", "The auxiliary line"])

    page.click("#tab-grading")
    page.fill("#lines", "Extend AD to G so that DG = AD.\n\nJoin BG.")
    page.click("#tab-hints")
    expect(page.locator("#ladder li")).to_have_count(0)
    with page.expect_request("**/api/hint") as asked:
        press(page, "Give me a hint")
    assert asked.value.post_data_json["lines"] == ["Extend AD to G so that DG = AD.", "Join BG."]
    expect(page.locator("#ladder li")).to_have_count(1)


def test_a_proof_is_marked_line_by_line_and_a_false_line_is_shown_in_the_figure(visit):
    page = visit(ISOSCELES)
    page.click("#tab-grading")
    page.fill("#lines", "BD = CD (definition of a midpoint)\nAB = BC")
    press(page, "Check my proof")
    expect(page.locator("#marks .badge")).to_have_text(["Accepted", "False"])
    expect(page.locator("#caption")).to_have_text("Line 2 is false in this figure")
    a, b, c = (centre(page, name) for name in "ABC")
    assert abs(a - b) != pytest.approx(abs(b - c), abs=2)

    page.fill("#lines", "BD = CD\n△ABD ≅ △ACD (SSS)\n∠ADB = ∠ADC\n∠ADB = 90°\nAD ⊥ BC")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#grade-verdict strong")).to_have_text("Correct")
    expect(page.locator("#caption")).to_contain_text("Drag a point")


def test_the_counter_example_to_a_line_has_the_students_own_points(visit):
    page = visit(MEDIAN)
    page.click("#tab-grading")
    page.fill("#lines", "Extend AD to K so that DK = AD. Join BK.\nBK = AB")
    press(page, "Check my proof")
    expect(page.locator("#caption")).to_have_text("Line 2 is false in this figure")
    assert centre(page, "A") + centre(page, "K") == pytest.approx(2 * centre(page, "D"), abs=2)
    press(page, "Reset")
    expect(point(page, "K")).to_have_count(0)


def test_the_figure_does_not_give_away_a_value_to_be_found(visit):
    page = visit("In triangle ABC, AB = AC and ∠A = 40°. Find ∠B.")
    page.click("#tab-solution")
    press(page, "Go step by step")
    expect(page.locator("#figure .gauge")).to_be_hidden()
    expect(page.locator(".answer")).to_be_hidden()
    press(page, "Show all")
    expect(page.locator("#figure .gauge:visible")).to_contain_text("70")


def test_an_auxiliary_line_drawn_in_the_figure_is_put_in_words_and_tried(visit):
    page = visit(MEDIAN)
    expect(page.locator(".provable")).to_be_visible()
    page.click("#tab-auxiliary")
    press(page, "Double")
    click_point(page, "A")
    click_point(page, "D")
    expect(page.locator("#construction")).to_have_value(re.compile("Extend AD"))
    press(page, "Does it lead to a proof?")
    expect(page.locator("#outcome .good")).to_be_in_viewport()
    press(page, "Show all steps")
    expect(page.locator("#own-proof .claim").last).to_have_text("AF = EF")
    press(page, "Erase")
    expect(page.locator("#construction")).to_have_value("")
    expect(page.locator("#figure .point:visible")).to_have_count(6)


def test_a_false_claim_shows_its_counter_example_unasked(visit):
    page = visit(DIAGONALS)
    expect(page.locator("#verdict strong")).to_have_text("False")
    expect(page.locator("#caption")).to_have_text("Counter-example")
    a, b, c, d = (centre(page, name) for name in "ABCD")
    assert a + c == pytest.approx(b + d, abs=2)
    assert abs(a - c) != pytest.approx(abs(b - d), abs=2)


def test_words_not_understood_are_underlined_and_the_palette_types_at_the_caret(visit):
    page = visit()
    enter(page, "In triangle 𝐴BC, AB = AC.\nNow wibble the frob. Prove that AB = AC.")
    expect(page.locator("#mirror mark")).to_have_text(re.compile(r"^(Now )?wibble( the frob)?$"))
    expect(page.locator("#misreading")).to_contain_text("wibble")
    expect(page.locator("#work")).to_be_hidden()
    page.fill("#problem", "ABC")
    page.keyboard.press("Home")
    press(page, "△")
    expect(page.locator("#problem")).to_have_value("△ABC")
    expect(page.locator("#mirror mark")).to_have_count(0)


def test_a_worksheet_offers_each_problem_and_a_drawing_can_be_dropped(visit):
    page = visit()
    upload(page, "sheet.txt", f"1. {ISOSCELES}\r\n2. {DIAGONALS}\r\n".encode("utf-8-sig"))
    expect(page.locator("#reading dd.goals")).to_have_text("AD ⊥ BC")
    page.select_option("#sheet", index=1)
    expect(page.locator("#reading dd.goals")).to_have_text("AC = BD")

    dropped = page.evaluate_handle(
        "bytes => { const t = new DataTransfer(); t.items.add(new File([new Uint8Array(bytes)], 'a.ggb')); return t }",
        list(porism.prove(ISOSCELES).to_ggb()),
    )
    page.dispatch_event("#statement", "drop", {"dataTransfer": dropped})
    page.fill("#goal", "∠BAD = ∠CAD")
    page.keyboard.press("Enter")
    expect(page.locator("#reading dd.goals")).to_have_text("∠BAD = ∠CAD")
    press(page, "Show all steps")
    expect(page.locator(".claim").last).to_contain_text("∠BAD = ∠CAD")


def test_a_problem_leaves_as_a_download_a_link_and_a_printed_page(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    enter(page, ISOSCELES)
    with page.expect_download() as download:
        press(page, "LaTeX")
    assert download.value.suggested_filename == "porism.tex"
    assert r"\begin{tikzpicture}" in download.value.path().read_text("utf-8")

    press(page, "Copy link")
    expect(page.locator("#share-status")).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")
    page.goto("about:blank")
    page.goto(link)
    expect(page.locator("#problem")).to_have_value(ISOSCELES)

    page.emulate_media(media="print")
    expect(point(page, "D")).to_be_visible()
    expect(page.locator("#mirror")).to_have_text(ISOSCELES)
    expect(page.locator("button:visible")).to_have_count(0)


def test_a_phone_never_scrolls_sideways_and_keeps_the_figure_above_the_steps(visit):
    page = visit(MEDIAN, viewport={"width": 375, "height": 667}, has_touch=True)
    expect(page.locator(".provable")).to_be_visible()
    for lang in ("zh", "en"):
        page.tap(f".switch [data-lang={lang}]")
        for tab in ("hints", "grading", "auxiliary", "solution"):
            page.tap(f"#tab-{tab}")
            assert page.evaluate("document.documentElement.scrollWidth") <= 375
    press(page, "Show all steps")
    page.locator(".step").last.tap()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    stage, step = page.locator("#stage").bounding_box(), page.locator(".step.current").bounding_box()
    assert 0 <= stage["y"] < stage["y"] + stage["height"] <= step["y"]


def test_markup_in_a_problem_a_line_a_point_name_or_a_file_name_stays_text(visit):
    page = visit(f"In triangle ABC, wibble {MARKUP}. Prove that AB = AC.")
    expect(page.locator("#misreading")).to_be_visible()
    expect(page.locator("#mirror")).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)

    upload(page, f"{MARKUP}.txt", ISOSCELES.encode())
    expect(page.locator("#file-name")).to_have_text(f"{MARKUP}.txt")
    page.click("#tab-grading")
    page.fill("#lines", MARKUP)
    press(page, "Check my proof")
    expect(page.locator("#marks .written")).to_have_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)

    # No reader lets such a name through, so it is put into the service's answers.
    def renamed(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace('"D"', f'"{MARKUP}"').replace("AD", f"A{MARKUP}"))

    page.route(re.compile("/api/(read|prove)"), renamed)
    page.click("#read")
    expect(point(page, MARKUP)).to_have_count(1)
    page.click("#tab-solution")
    press(page, "Show all steps")
    expect(page.locator(".claim").last).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)


def test_a_busy_or_absent_service_is_explained_and_the_request_can_be_repeated(visit):
    page = visit(allowed="Failed to load resource")
    failures = iter([429, 503, None])
    page.route(
        "**/api/read",
        lambda route: route.fulfill(status=code, json={"detail": ""}) if (code := next(failures)) else route.abort(),
        times=3,
    )
    enter(page, ISOSCELES)
    for words in ("a lot of requests", "busy", "cannot be reached"):
        expect(page.locator("#read-status")).to_contain_text(words)
        press(page, "Try again")
    expect(page.locator("#reading dd.goals")).to_have_text("AD ⊥ BC")


def test_the_answer_to_an_earlier_problem_is_given_up(visit):
    page = visit()
    page.route("**/api/prove", lambda route: None, times=1)
    with page.expect_request("**/api/prove"):
        enter(page, DIAGONALS)
    expect(page.locator("#prove-status")).to_have_text("Looking for a proof…")
    with page.expect_event("requestfailed") as given_up:
        enter(page, ISOSCELES)
    assert given_up.value.post_data_json["problem"] == DIAGONALS
    expect(page.locator("#verdict")).to_contain_text("Porism has a solution")
