"""Times `report` and the review page on a large scan, and the scan itself for comparison."""

import re
import shutil
import sys
import time
from pathlib import Path
from subprocess import PIPE, Popen

from playwright.sync_api import sync_playwright

from bench import inputs
from bench.common import command
from edgedeck.sensors.simulate.survey import write_survey

SPACING_M = 0.1
STEPS = 10


def seconds(call):
    started = time.perf_counter()
    call()
    return round(time.perf_counter() - started, 2)


def page_times():
    """Time the server's start, the display of the first finding, and the slowest save."""
    review, times = [sys.executable, "-m", "edgedeck", "review", "scan"], {}
    with sync_playwright() as playwright, Popen(review, stdout=PIPE, text=True) as server:
        try:
            times["start"] = seconds(lambda: server.stdout.buffer.peek())
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            shown = page.locator("#shapes .chosen")

            def load():
                page.goto(url)
                # Photos that the model may have failed on come first, and take no verdict.
                page.locator("#queue li:not([data-id^=P])").first.click()
                shown.wait_for(state="attached")

            def step():
                page.keyboard.press("r")
                page.wait_for_function(
                    "() => document.querySelector('#saved').innerText == 'Saved'"
                )

            times["page"], saves = seconds(load), []
            # Reject each finding as soon as it is shown, without waiting for the totals to update.
            for _ in range(STEPS):
                shown.wait_for(state="attached")
                saves.append(seconds(step))
            times["step"] = max(saves)
        finally:
            server.kill()
    return times


def test_report(benchmark, sized):
    photos = inputs.write_field_photos(sized(500, 2), *sized((1500, 2000), (400, 500)))
    size = {"length_m": sized(30, 3), "width_m": sized(130, 10) * SPACING_M}
    write_survey(Path("deck"), 0, line_spacing_m=SPACING_M, **size)

    def run():
        scan = ["scan", "deck", photos, "--mm-per-px", "0.2", "--out", "scan"]
        times = {"scan": seconds(lambda: benchmark.extra_info.update(command(scan)))}
        times["report"] = seconds(lambda: command(["report", "scan"]))
        benchmark.extra_info["seconds"] = times | page_times()

    benchmark.pedantic(run)
    assert "rejected" in Path("scan/review.toml").read_text() and Path("scan/report.pdf").exists()
