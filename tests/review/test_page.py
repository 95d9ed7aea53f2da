"""The review page in a real browser, at a small laptop's size, against the real server."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="it needs chromium")

NOTE = "<img src=x onerror=document.title='ran'> paint"
TO_SCREEN = """([x, y]) => {
    const matrix = document.querySelector("#world").getScreenCTM();
    const point = new DOMPoint(x, y).matrixTransform(matrix);
    return [point.x, point.y];
}"""
# A request that is cancelled is still answered, as when the reply was already on its way.
NO_CANCELLING = """() => {
    AbortController.prototype.abort = function () {
        Object.defineProperty(this.signal, "aborted", { value: true });
    };
}"""
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@contextmanager
def tab(browser, url):
    page, errors, asked = browser.new_page(viewport={"width": 1280, "height": 640}), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
    page.goto(url)
    settle(page)
    assert sum(bool(re.search(r"/(photo|line)/\d+/", each)) for each in asked) <= 1
    yield page
    page.close()
    assert not errors
    assert all(each.startswith(url.partition("?")[0]) for each in asked)


@pytest.fixture
def page(browser, server):
    with tab(browser, server.url) as page:
        yield page


@contextmanager
def opened_by_command(browser, scan):
    """Open the page of the real command, which is killed with no chance to save anything."""
    command = [sys.executable, "-m", "edgedeck", "review", scan.path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with tab(browser, re.search(r"http://\S+", server.stdout.readline())[0]) as page:
                yield page
        finally:
            server.kill()


def settle(page):
    page.wait_for_selector("body[aria-busy=false]")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def choose(page, name):
    page.click(f"#queue [data-id={name}]")
    settle(page)


def open_file(page, key, index):
    press(page, key)
    page.select_option("#which", index=index)
    settle(page)


def click_at(page, *places):
    for place in places:
        page.mouse.click(*page.evaluate(TO_SCREEN, place))


def draw(page, key, places):
    press(page, "0", key)
    click_at(page, *places)
    press(page, "Enter")


def chosen(page):
    return page.get_attribute("#queue [aria-selected=true]", "data-id")


def crack_in_each_photo(scan):
    ids = {row["photo"]: row["id"] for row in reversed(scan.rows("cracks.csv"))}
    return [ids[photo["photo"]] for photo in scan.summary["photos"]]


def test_steps_outlive_a_kill_and_change_the_totals_by_exactly_their_findings(browser, scan):
    before, cracks = scan.summary, {row["id"]: row for row in scan.rows("cracks.csv")}
    placed = next(row for row in cracks.values() if row["on_plan_mm"])
    with opened_by_command(browser, scan) as page:
        assert page.evaluate("document.body.scrollWidth <= innerWidth")
        choose(page, placed["id"])
        press(page, "n")
        page.keyboard.type(NOTE)
        press(page, "Enter", "r", "1")
        draw(page, "l", [[3, 0.1], [3.5, 0.1], [3.5, 0.3], [3, 0.3]])
        draw(page, "p", [[1, 2], [2, 2], [2, 2.3]])
        press(page, "z")
        draw(page, "d", [[1, 2], [2, 2], [2, 2.3]])
    with opened_by_command(browser, scan) as page:
        press(page, "Control+z")
        expect(page.locator("#progress")).to_contain_text("2 of")
        expect(page.locator(f"#queue [data-id={placed['id']}]")).to_contain_text(NOTE)
        press(page, "i")
        expect(page.locator("#pdf")).to_be_visible()
        assert page.title() == "Simulated deck"
        choose(page, "A1")
        press(page, "a")
        assert page.is_visible("#outdated") and not page.is_visible("#pdf")
        press(page, "z")
        assert page.is_visible("#pdf") and not page.is_visible("#outdated")

    was, now = before["deck"]["total"], scan.summary["deck"]["total"]
    lost_m = float(placed["on_plan_mm"]) / 1000
    assert now["crack_length_m"] == pytest.approx(was["crack_length_m"] - lost_m, abs=1e-3)
    assert now["spall_m2"] == pytest.approx(0.1, abs=1e-3) and not now["patch_m2"]
    assert now["suspect_m2"] == was["suspect_m2"]
    assert {row["id"] for row in scan.rows("cracks.csv")} == cracks.keys() - {placed["id"]}
    listed = [(row["id"], row["action"], row["note"]) for row in scan.rows("corrections.csv")]
    assert listed == [(placed["id"], "rejected", NOTE), ("D1", "drawn", "")]


def test_the_queue_the_bars_and_the_title_work_by_keyboard(page, scan):
    bars = [row for row in scan.rows("bars.csv") if row["line"] == "radar/line_1.DZT"]
    ids = page.eval_on_selector_all("#queue li", "rows => rows.map(row => row.dataset.id)")
    press(page, "a", "r", "j", "a", "1")
    expect(page.locator("#key")).to_contain_text("2 fair")
    open_file(page, "3", 1)
    press(page, "[", "Delete", "ArrowRight")
    for key in "...,...,.,":  # Faster than the replies come.
        page.keyboard.press(key)
    press(page, "t")
    page.fill("[name=inspector]", "Łucja O'Neil")
    press(page, "Enter", "2", "w")
    draw(page, "c", [[20, 20], [120, 20]])
    review = scan.review
    assert (review["accepted"], review["rejected"]) == ([ids[0], ids[3]], [ids[1]])
    assert review["title"] == {"inspector": "Łucja O'Neil"} and len(review["bar"]) == 2
    assert review["reviewed"] == [review["crack"][0]["file"]]
    assert review["crack"][0]["pixels"] == [[20, 20], [120, 20]]
    scan.cli("report", scan.path)
    after = [row for row in scan.rows("bars.csv") if row["line"] == "radar/line_1.DZT"]
    assert after[0] == bars[1] and after[2:] == bars[3:]
    assert float(after[1]["station_m"]) == pytest.approx(
        float(bars[2]["station_m"]) + 0.04, abs=1e-3
    )


@pytest.mark.parametrize("late", [r"/photo/1\?", r"/photo/1/photo\?"], ids=["scene", "picture"])
def test_a_late_reply_is_never_shown_and_keys_wait_for_the_picture(page, scan, late):
    first, second, third = crack_in_each_photo(scan)
    held = []
    page.evaluate(NO_CANCELLING)
    page.route(re.compile(late), lambda route: held.append(route))
    choose(page, first)
    with page.expect_request(re.compile(late)):
        page.click(f"#queue [data-id={second}]")
    assert page.locator("#viewer image, #shapes path").count() == 0
    page.keyboard.press("r")
    expect(page.locator("#message")).to_contain_text(f"{second} wasn't in view")

    choose(page, third)
    picture = page.get_attribute("#viewer image", "href")
    with page.expect_event("requestfinished", lambda request: re.search(late, request.url)):
        held[0].continue_()
    page.wait_for_timeout(200)
    assert page.get_attribute("#viewer", "data-shown") == "photo/2"
    assert page.get_attribute("#viewer image", "href") == picture
    assert page.get_attribute("#shapes .chosen", "data-id") == third
    press(page, "r")
    assert scan.review["rejected"] == [third]


def test_a_late_overview_doesnt_bring_back_an_earlier_verdict(page):
    held, name = [], chosen(page)
    page.route("**/overview?*", lambda route: held.append((route, route.fetch())), times=1)
    page.evaluate("dispatchEvent(new Event('focus'))")
    while not held:
        page.wait_for_timeout(10)
    press(page, "r")
    with page.expect_event("requestfinished", lambda request: "overview" in request.url):
        held[0][0].fulfill(response=held[0][1])
    page.wait_for_timeout(200)
    assert page.get_attribute(f"#queue [data-id={name}]", "class") == "rejected"


def test_a_verdict_is_given_once_and_only_to_a_finding_in_view(page, scan):
    first = crack_in_each_photo(scan)[0]
    for away in (["]"], ["Shift+ArrowLeft"] * 12):
        choose(page, first)
        press(page, *away, "r")
        assert not (scan.path / "review.toml").exists() and chosen(page) == first
    press(page, "r")  # The refusal has brought it back.
    choose(page, "A1")
    page.dblclick("[data-verdict=rejected]", delay=60)
    settle(page)
    assert scan.review["rejected"] == [first, "A1"]


def test_a_note_goes_to_the_finding_that_it_was_typed_for(page, scan):
    first, second, _ = crack_in_each_photo(scan)
    choose(page, first)
    page.fill("#note", "clicked in the queue")
    choose(page, second)
    assert page.input_value("#note") == ""
    choose(page, "A1")
    press(page, "0")
    page.fill("#note", "clicked on the plan")
    page.click("#shapes [data-id=A2]")
    settle(page)
    assert chosen(page) != "A1"
    assert scan.review["notes"] == {first: "clicked in the queue", "A1": "clicked on the plan"}


def test_undo_shows_what_it_undid_and_while_drawing_removes_a_point(page, scan):
    first, _, third = crack_in_each_photo(scan)
    choose(page, first)
    press(page, "r")
    choose(page, third)
    press(page, "0", "c")
    click_at(page, [20, 20], [120, 20], [200, 200])
    press(page, "z")
    page.fill("#width", "3")
    press(page, "Enter")
    expect(page.locator("#message")).to_contain_text("0.5 mm or 0.02 in")
    page.fill("#width", "0.4 mm")
    press(page, "Enter", "c")
    assert page.input_value("#width") == ""
    (drawn,) = scan.review["crack"]
    assert (drawn["pixels"], drawn["width"]) == ([[20, 20], [120, 20]], "0.4 mm")
    assert scan.review["rejected"] == [first]

    press(page, "Escape", "z", "z")
    expect(page.locator("#message")).to_have_text(f"Undone: {first} rejected.")
    expect(page.locator("#viewer")).to_have_attribute("data-shown", "photo/0")
    assert chosen(page) == first


def test_the_second_of_two_tabs_is_told_and_both_edits_stand(browser, server, page, scan):
    with tab(browser, server.url) as other:
        for each, field in ((page, "bridge"), (other, "firm")):
            press(each, "t")
            each.fill(f"[name={field}]", f"The {field}")
        press(page, "Enter")
        press(other, "Enter")
        expect(other.locator("#title .error")).to_contain_text("The bridge is now")
        other.click("#title button")
        settle(other)
    assert scan.review["title"] == {"bridge": "The bridge", "firm": "The firm"}


def test_a_photo_can_be_scaled_drawn_on_and_graded(browser, server, scan):
    scaled = next(p for p in scan.summary["photos"] if p["photo"] == "photos/1.png")
    scan.again(scan.deck / "photos/1.png")
    with tab(browser, server.url) as page:
        press(page, "u")
        click_at(page, [50, 300], [300, 300])
        page.keyboard.type("5 cm")
        press(page, "Enter")
        expect(page.locator("#key")).to_contain_text("mm a pixel")
        draw(page, "l", [[10, 10], [110, 10], [110, 110], [10, 110]])
        page.click("#queue li")
        settle(page)
        crack = chosen(page)
        for key, state in (("g", "3"), ("f", "1")):
            press(page, key)
            page.select_option("[name=state]", state)
            page.fill("[name=reason]", "By gauge")
            press(page, "Enter")
    (photo,) = scan.cli("report", scan.path)["photos"]
    assert photo["mm_per_px"] == pytest.approx(0.2, rel=0.01) and photo["state"] == 1
    assert photo["crack_length_mm"] == pytest.approx(scaled["crack_length_mm"], rel=0.02)
    row = next(row for row in scan.rows("cracks.csv") if row["id"] == crack)
    assert (row["condition_state"], row["review"]) == ("3", "accepted")
    assert "By gauge" in row["review_note"]
    spall = next(e for e in scan.summary["review"]["corrections"] if e["kind"] == "spall")
    assert spall["area_m2"] == pytest.approx(0.02**2, rel=0.05)


def test_an_unmatched_correction_can_be_shown_reassigned_and_dropped(browser, server, scan):
    lost = (
        '[[unmatched]]\nwas = "C9{}"\nverdict = "rejected"\nfile = "photos/1.png"\nshape = "{}"\n'
    )
    shapes = ("MULTILINESTRING ((5 5, 60 5))", "MULTILINESTRING ((5 9, 60 9))")
    (scan.path / "review.toml").write_text(
        "".join(lost.format(*each) for each in enumerate(shapes))
    )
    crack = next(row for row in scan.rows("cracks.csv") if row["photo"] == "photos/1.png")
    with tab(browser, server.url) as page:
        assert page.get_attribute("#shapes .loose", "d") == "M5,5L60,5"
        press(page, "Delete")
        expect(page.locator("#shapes .loose")).to_have_attribute("d", "M5,9L60,9")
        press(page, "b", "0")
        click_at(page, [int(crack["x_px"]), int(crack["y_px"])])
        expect(page.locator("#progress")).to_have_text(re.compile(r"^1 of \d+ findings reviewed$"))
    assert scan.review["rejected"] == [crack["id"]] and not scan.review.get("unmatched")


def test_a_photo_that_the_model_may_have_failed_on_comes_first_and_is_graded_whole(browser, scan):
    Path("more").mkdir()
    shutil.copy(scan.deck / "photos/0.png", "more")
    Image.new("RGB", (256, 256), (90, 160, 90)).save("more/lawn.png")
    scan.again("more", "--mm-per-px", 0.1)
    with opened_by_command(browser, scan) as page:
        first = page.locator("#queue li").first
        expect(first).to_contain_text("lawn.png")
        expect(page.locator("#doubts")).to_contain_text("Unlike the training photos")
        press(page, "a")
        assert not (scan.path / "review.toml").exists()
        press(page, "f")
        page.select_option("#state [name=state]", "3")
        page.fill("#state [name=reason]", "a spall")
        press(page, "Enter")
        expect(first).to_have_class("graded")
    assert scan.review["grade"] == [{"file": "lawn.png", "state": 3, "reason": "a spall"}]
