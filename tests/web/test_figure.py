"""The live figure, alone on a small page in real Chromium."""

import json
import shutil
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import porism
from porism.api.describing import describe
from porism.api.staging import counter_scene_of, scene_of
from porism.figure import Figure
from porism.statement import parse_fact

STATIC = Path(porism.__file__).parent / "web" / "static"
PAGE = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><link rel="stylesheet" href="figure.css"><main></main>
<script type="module" src="start.js"></script>"""
START = """import { LiveFigure } from "./figure.js";
window.sentences = [];
window.figure = new LiveFigure(document.querySelector("main"), { onDraw: (sentence) => sentences.push(sentence) });"""

MEDIAN = "AD is a median of triangle ABC. E on AD satisfies BE = AC, and BE extended meets AC at F. Prove that AF = EF."
ON_A_SIDE = "In triangle ABC, D is on BC. Prove that AB + AC > AD."
FALSE = "In triangle ABC, D is the midpoint of BC. Prove that AD ⊥ BC."
PROBLEMS = [
    MEDIAN,
    "PA and PB are tangent to circle O at A and B. C is on major arc AB, and ∠P = 50°. Find ∠ACB.",
    "In square ABCD, E is on BC and F is on CD, and ∠EAF = 45°. Prove that EF = BE + DF.",
    "In triangle ABC, ∠C = 90°, AC = 6, BC = 8, and AD bisects ∠BAC and meets BC at D. Find CD.",
]


@cache
def proved(problem):
    return porism.prove(problem, budget=20_000, timeout=60)


class Quiet(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Content-Security-Policy", "default-src 'self'; img-src data:")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = shutil.copytree(STATIC, tmp_path_factory.mktemp("figure") / "static")
    (folder / "index.html").write_text(PAGE, "utf-8")
    (folder / "start.js").write_text(START, "utf-8")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def tab(address):
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not installed, so the live figure is not tested")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium)
        page, faults = browser.new_page(viewport={"width": 600, "height": 800}, has_touch=True), []
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(address)
        yield page, faults
        browser.close()


@pytest.fixture
def page(tab):
    page, faults = tab
    page.evaluate("sentences.length = 0; figure.setTool('move'); figure.setLang('en'); figure.showAuxiliary(true)")
    faults.clear()
    yield page
    assert not faults


def show(page, scene):
    page.evaluate("text => figure.show(JSON.parse(text))", json.dumps(scene, allow_nan=False))


def now(page):
    return Figure({name: complex(*z) for name, z in page.evaluate("figure.coordinates()").items()})


def point(page, name):
    return page.locator(f'.point[data-name="{name}"]')


def on_screen(page, name):
    box = point(page, name).bounding_box()
    return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def drag(page, name, by):
    start = on_screen(page, name)
    page.mouse.move(start.real, start.imag)
    page.mouse.down()
    page.mouse.move((start + by).real, (start + by).imag, steps=2)
    page.mouse.up()


def pick(page, tool, names):
    page.evaluate("tool => figure.setTool(tool)", tool)
    for name in names:
        z = on_screen(page, name)
        page.mouse.click(z.real, z.imag)


def meets(figure, facts):
    return all(figure.holds(parse_fact(fact) if isinstance(fact, str) else fact, 1e-6) for fact in facts)


def readings(page):
    return page.locator(".gauge-value").all_text_contents()


@pytest.mark.parametrize("problem", PROBLEMS)
def test_every_point_can_be_dragged_and_the_givens_keep_holding(page, problem):
    result = proved(problem)
    show(page, scene_of(result))
    for turn, name in enumerate(result.figure):
        before = now(page)
        drag(page, name, (22 + 14j) * 1j**turn)
        after = now(page)
        assert abs(after.points[name] - before.points[name]) > 0.01 * before.size
        assert meets(after, [*result.statement.givens, *result.drawing.marked])


def test_the_auxiliary_point_follows_and_the_two_sides_change_together(page):
    show(page, scene_of(proved(MEDIAN)))
    before = readings(page)
    drag(page, "A", -20 + 15j)
    figure = now(page)
    assert meets(figure, ["midpoint(D,A,G)"])
    assert readings(page) == [f"{abs(figure.points['A'] - figure.points['F']):.2f}"] * 2 != before


def test_a_vertex_moves_alone_and_a_point_on_a_side_slides_along_it(page):
    show(page, scene_of(describe(ON_A_SIDE)))
    first = now(page).points
    drag(page, "A", 30 + 20j)
    drag(page, "D", 25 + 10j)
    last = now(page).points
    assert [name for name in "ABCD" if abs(last[name] - first[name]) > 1e-6] == ["A", "D"]


def test_a_drag_stops_before_it_breaks_the_order_of_points(page):
    described = describe(ON_A_SIDE)
    show(page, scene_of(described))
    drag(page, "D", 1.3 * (on_screen(page, "C") - on_screen(page, "D")))
    assert abs(on_screen(page, "C") - on_screen(page, "D")) > 8
    drag(page, "A", 1.2 * (on_screen(page, "D") - on_screen(page, "A")))
    assert meets(now(page), described.drawing.statement.givens)


def test_the_arrow_keys_move_the_focused_point_and_reset_puts_it_back(page):
    show(page, scene_of(proved(MEDIAN)))
    first = now(page)
    point(page, "B").focus()
    for _ in range(3):
        page.keyboard.press("ArrowUp")
    assert now(page).points["B"].imag > first.points["B"].imag + 0.02 * first.size
    assert meets(now(page), proved(MEDIAN).statement.givens)
    page.evaluate("figure.reset()")
    assert now(page) == first


def test_a_finger_drags_a_point(page):
    show(page, scene_of(describe(ON_A_SIDE)))
    start, session = on_screen(page, "A"), page.context.new_cdp_session(page)
    for kind, by in (("touchStart", 0), ("touchMove", 20 + 20j), ("touchMove", 40 + 40j)):
        touch = {"x": (start + by).real + 15, "y": (start + by).imag}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [touch]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert abs(on_screen(page, "A") - start - (40 + 40j)) < 2


def test_a_false_goal_is_measured_and_said_to_fail(page):
    show(page, counter_scene_of(proved(FALSE)))
    assert page.locator(".gauge-state").text_content() == "AD ⊥ BC: fails in this figure"
    page.evaluate("figure.place({A: [2, 3], B: [0, 0], C: [4, 0], D: [2, 0]}); figure.setLang('zh')")
    assert page.locator(".gauge").text_content() == "AD与BC的夹角 = 90.0°"
    assert page.locator(".gauge-state.holds").count() == 1


def test_a_step_lights_its_triangles_and_a_hint_its_points(page):
    result = proved(MEDIAN)
    show(page, scene_of(result))
    page.evaluate("i => figure.highlight(i)", next(i for i, step in enumerate(result.steps) if "≅" in step.claim))
    assert page.locator(".lit-polygon").count() == 2
    page.evaluate("figure.highlight(null); figure.mark(['A', 'D'])")
    assert page.locator(".lit").evaluate_all("all => all.map(each => each.dataset.name)") == ["A", "D"]


def test_the_auxiliary_lines_can_be_hidden_and_go_where_coordinates_leave_them_out(page):
    show(page, scene_of(proved(MEDIAN)))
    added = page.locator(".layer-auxiliary *, .point.added")
    assert added.count() == 3
    page.evaluate("figure.showAuxiliary(false)")
    assert added.count() == 0
    page.evaluate("figure.showAuxiliary(true); { const { G, ...rest } = figure.coordinates(); figure.place(rest); }")
    before = now(page)
    drag(page, "A", -20 + 15j)
    assert added.count() == 0
    assert now(page) != before
    assert meets(now(page), proved(MEDIAN).statement.givens)


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    ("tool", "picks", "meant"),
    [
        ("join", "CE", "distinct(C,E)"),
        ("midpoint", "AB", "midpoint(M,A,B)"),
        ("double", "AD", "midpoint(D,A,G)"),
        ("parallel", "CAB", "parallel(C,G,A,B)"),
        ("perpendicular", "BAD", "perpendicular(B,H,A,D)"),
        ("perpendicular", "BBC", "perpendicular(B,H,B,C)"),
    ],
)
def test_a_tool_says_what_it_drew_in_words_that_porism_reads(page, lang, tool, picks, meant):
    givens = {
        "en": "In triangle ABC, D is the midpoint of BC, and E is the midpoint of AD. ",
        "zh": "在△ABC中，D是BC的中点，E是AD的中点。",
    }[lang]
    show(page, scene_of(describe(givens)))
    page.evaluate("lang => figure.setLang(lang)", lang)
    page.evaluate("figure.place({A: [1, 3], B: [0, 0], C: [5, 0], D: [2.5, 0], E: [1.75, 1.5]})")
    pick(page, tool, picks)
    if page.locator(".crossing").count():
        page.locator(".crossing").first.press("Enter")
    (sentence,) = page.evaluate("sentences")
    page.evaluate("figure.setTool('move')")
    drag(page, "A", 10 + 10j)

    read = describe(givens + sentence).drawing
    assert meets(read.figure, [meant])
    assert meets(now(page), [meant, *read.statement.givens])


def test_a_tool_draws_nothing_that_is_already_there(page):
    show(page, scene_of(describe(MEDIAN)))
    pick(page, "midpoint", "BC")
    assert "it is D" in page.locator(".figure-prompt").text_content()
    pick(page, "join", "AE")
    assert "AE is already drawn" in page.locator(".figure-prompt").text_content()
    assert page.evaluate("sentences") == []


def test_markup_in_a_name_stays_text(page):
    scene, markup = scene_of(describe(FALSE)), "<img src=x>"
    scene["points"][0] |= {"name": markup, "said": markup, "label": [markup, markup, ""]}
    scene["goals"][0]["text"]["en"] = scene["goals"][0]["gauges"][0]["label"]["en"] = markup
    show(page, scene)
    assert page.locator("img").count() == 0
    assert page.locator("main").text_content().count(markup) == 4


def test_no_scene_clears_the_figure(page):
    show(page, scene_of(describe(FALSE)))
    show(page, None)
    assert page.locator(".point, .gauge").count() == 0
