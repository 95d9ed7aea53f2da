"""The review page in a real browser, at a small laptop's size, against the real command."""

import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="it needs chromium")

NOTE = "<img src=x onerror=document.title='ran'> paint"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@contextmanager
def opened(browser, scan):
    """The page. Its server is killed at the end, with no chance to save anything."""
    command = [sys.executable, "-m", "edgedeck", "review", scan.path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            page = browser.new_page(viewport={"width": 1280, "height": 640})
            page.errors, page.asked = [], []
            page.on("pageerror", lambda error: page.errors.append(error))
            page.on("request", lambda request: page.asked.append(request.url))
            page.goto(url)
            page.wait_for_selector("#viewer image[href]")
            yield page
            assert not page.errors
            assert all(each.startswith(url.partition("?")[0]) for each in page.asked)
        finally:
            server.kill()


def step(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("#saved")).to_have_text("Saved")


def show(page, key, view):
    page.keyboard.press(key)
    page.wait_for_selector(f"#viewer.{view}")


def draw(page, key, places):
    page.keyboard.press("0")
    page.keyboard.press(key)
    box = page.locator("#viewer").bounding_box()
    for place in places:
        x, y = page.evaluate("place => viewer.toScreen(place)", place)
        page.mouse.click(box["x"] + x, box["y"] + y)
    step(page, "Enter")


def test_steps_outlive_a_kill_and_change_the_totals_by_exactly_their_findings(browser, scan):
    before, cracks = scan.summary, {row["id"]: row for row in scan.rows("cracks.csv")}
    placed = next(row for row in cracks.values() if row["on_plan_mm"])
    with opened(browser, scan) as page:
        assert sum(bool(re.search(r"/(photo|line)/\d+/", each)) for each in page.asked) <= 1
        assert page.evaluate("document.body.scrollWidth <= innerWidth")
        page.click(f"#queue [data-id={placed['id']}]")
        page.keyboard.press("n")
        page.keyboard.type(NOTE)
        step(page, "Enter")
        step(page, "r")
        show(page, "1", "plan")
        draw(page, "l", [[3, 0.1], [3.5, 0.1], [3.5, 0.3], [3, 0.3]])
        draw(page, "p", [[1, 2], [2, 2], [2, 2.3]])
        step(page, "z")
        draw(page, "d", [[1, 2], [2, 2], [2, 2.3]])
    with opened(browser, scan) as page:
        step(page, "Control+z")
        expect(page.locator("#progress")).to_contain_text("2 of")
        expect(page.locator(f"#queue [data-id={placed['id']}]")).to_contain_text(NOTE)
        page.keyboard.press("i")
        expect(page.locator("#pdf")).to_be_visible()
        assert page.title() == "Simulated deck"

    was, now = before["deck"]["total"], scan.summary["deck"]["total"]
    lost_m = float(placed["on_plan_mm"]) / 1000
    assert now["crack_length_m"] == pytest.approx(was["crack_length_m"] - lost_m, abs=1e-3)
    assert now["spall_m2"] == pytest.approx(0.1, abs=1e-3) and not now["patch_m2"]
    assert now["suspect_m2"] == was["suspect_m2"]
    assert {row["id"] for row in scan.rows("cracks.csv")} == cracks.keys() - {placed["id"]}
    listed = [(row["id"], row["action"], row["note"]) for row in scan.rows("corrections.csv")]
    assert listed == [(placed["id"], "rejected", NOTE), ("D1", "drawn", "")]


def test_the_queue_the_bars_and_the_title_work_by_keyboard(browser, scan):
    bars = [row for row in scan.rows("bars.csv") if row["line"] == "radar/line_1.DZT"]
    with opened(browser, scan) as page:
        ids = page.eval_on_selector_all("#queue li", "rows => rows.map(row => row.dataset.id)")
        step(page, "a", "r", "j", "a")
        page.click("[data-view=line]")
        page.wait_for_selector("#viewer.line")
        page.select_option("#which", index=0)
        page.wait_for_selector("#viewer image[href^='line/0/']")
        page.evaluate("chooseBar(0)")
        step(page, "Delete", "ArrowRight", ".", ".")
        page.keyboard.press("t")
        page.fill("[name=inspector]", "Łucja O'Neil")
        step(page, "Enter")
        show(page, "2", "photo")
        step(page, "w")
        draw(page, "c", [[20, 20], [120, 20]])
    review = tomllib.loads((scan.path / "review.toml").read_text("utf-8"))
    assert (review["accepted"], review["rejected"]) == ([ids[0], ids[3]], [ids[1]])
    assert review["title"]["inspector"] == "Łucja O'Neil"
    assert review["reviewed"] == [review["crack"][0]["file"]]
    assert review["crack"][0]["pixels"] == [[20, 20], [120, 20]]
    scan.cli("report", scan.path)
    after = [row for row in scan.rows("bars.csv") if row["line"] == "radar/line_1.DZT"]
    assert after[0] == bars[1] and after[2:] == bars[3:]
    assert float(after[1]["station_m"]) == pytest.approx(float(bars[2]["station_m"]) + 0.02)
