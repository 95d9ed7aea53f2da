"""The manual's tutorials run as they are written, and its links lead somewhere."""

import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pypdf
import pytest

from edgedeck.store.bundle import Bundle
from tests.helpers.real_data import write_class_folders

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("edgedeck/pretrained/*/*.md")]


def follow(tutorial):
    """Run a tutorial's commands and programs in order, and return what the last one printed."""
    text = (ROOT / "docs/tutorials" / tutorial).read_text("utf-8")
    for language, code in re.findall(r"(?s)```(sh|python)\n(.*?)```", text):
        commands = (
            map(shlex.split, code.splitlines()) if language == "sh" else [["python", "-c", code]]
        )
        for program, *arguments in commands:
            printed = run([sys.executable, *["-m", program] * (program != "python"), *arguments])
    return printed


def run(command):
    if "review" not in command:
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout
    no_browser = os.environ | {"BROWSER": "true"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=no_browser) as server:
        try:
            address = re.search(r"http://127\S+", server.stdout.readline())[0]
            assert b"Accept" in build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.send_signal(signal.SIGINT)
        return server.stdout.read()


def test_an_engineer_gets_a_gated_bundle_from_a_pretrained_model(real_data):
    write_class_folders(Path("tiles"), count=300, side=64)
    Path("examples").symlink_to(ROOT / "examples")
    assert follow("engineer.md").startswith("crack")
    record = Bundle.open("fast").record
    assert record.comparison.scores["deployed"]["f1"] > 0.8 and record.speedup.candidates
    # Whether a repair keeps some layers in float depends on the widths, and so on this CPU's speed.
    in_float = {name for name, kind in record.layers.items() if kind != "integer"}
    assert in_float <= set(record.recipe.weights.keep_float) and len(record.layers) >= 20
    assert Path("fast.gate.html").exists()


def test_an_inspector_gets_a_report_from_photos():
    follow("inspector.md")
    first_sheet = pypdf.PdfReader("deck-1/report.pdf").pages[0].extract_text()
    assert "Mill Creek" in first_sheet and "for cracking alone" in first_sheet
    assert len(Path("deck-1/cracks.csv").read_text().splitlines()) > 3


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.quick
def test_every_link_in_the_manual_leads_to_a_file_and_a_heading():
    links = [
        (page, page.parent / file if file else page, anchor)
        for page in PAGES
        for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8"))
    ]
    broken = [
        (page.name, target.name, anchor)
        for page, target, anchor in links
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert len(links) > 100 and not broken
