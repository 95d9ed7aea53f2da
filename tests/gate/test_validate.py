import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from bs4 import BeautifulSoup
from PIL import Image
from typer.testing import CliRunner

import edgedeck
from edgedeck.cli.app import app
from edgedeck.models.loading import load_predictor
from edgedeck.sensors.simulate.labelled_decks import simulate_deck
from edgedeck.store.bundle import Bundle
from edgedeck.tasks.registry import simulate
from tests.helpers.models import built_in_task

KEYS = {"task", "name", "reference", "float", "int8", "delta", "low", "high", "margin", "verdict"}
CRACK = ("validate", "crack", "--data")
DELAM = ("validate", "delam", "--data")


def page(shown):
    return BeautifulSoup(Path(shown["report"]).read_bytes(), "html.parser")


def test_a_sound_bundle_passes_with_every_check_a_page_and_junit(cli, photos):
    shown = cli(*CRACK, photos, "--junit", "ci/gate.xml", "--runtime", "onnx")
    assert shown["verdict"] == "pass"
    compared = ["f1_crack", "ece", "ece_mc", "epistemic_rank"]
    assert [(c["reference"], c["name"]) for c in shown["checks"]] == [
        *((reference, name) for reference in ("pruned", "unpruned") for name in compared),
        ("floor", "epistemic_spread"),
        ("floor", "useful"),
    ]
    assert [c["margin"] for c in shown["checks"]] == [
        0.01,
        0.01,
        0.01,
        0.1,
        0.02,
        0.02,
        0.02,
        0.2,
        0,
        0,
    ]
    assert all(set(c) >= KEYS and c["low"] < c["delta"] < c["high"] for c in shown["checks"])

    soup = page(shown)
    assert soup.select_one(".verdict").text == shown["bundles"][0]["sentence"]
    assert "16 simulated samples in 16 groups from photos" in soup.select_one(".verdict").text
    assert len(soup.select("svg.gauge")) == 10 and len(soup.select(".change img")) == 12
    assert all(tag["src"].startswith("data:") for tag in soup.select("[src]"))
    assert not soup.select("script, link")
    suite = ElementTree.parse("ci/gate.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["10", "0", "0"]


@pytest.mark.parametrize("task", ["crack", "delam"])
def test_the_gate_sees_what_predict_says(task, photos, lines):
    field, loaded = built_in_task(task), load_predictor(Bundle.open(task))
    sample = field.read({"crack": photos, "delam": lines}[task]).samples[0]
    (seen,) = field.observe({"own": loaded}, [sample], 20)
    answers, model = seen.predictions["own"], edgedeck.load(task)
    if task == "crack":
        result = model.predict(sample.inputs[:], mc=20)
        assert (np.argwhere(result.probability >= 0.1) == seen.positions).all()
        assert seen.background.sum() + len(seen.positions) == result.mask.size
        assert seen.background[1] + seen.truth.sum() == sample.labels[:].sum()
        expected = [x[*seen.positions.T] for x in (result.mask, result.epistemic)]
    else:
        deck = np.load(lines / sample.name)
        result = model.predict(deck["ascan"], 12, deck["patch"], mc=20)
        assert (answers.by_sensor["radar"] == model.predict(deck["ascan"], 12).label).all()
        assert (answers.by_sensor["thermal"] == model.predict(patches=deck["patch"]).label).all()
        expected = [result.label, result.epistemic]
    assert (answers.label == expected[0]).all()
    np.testing.assert_allclose(answers.epistemic, expected[1], atol=1e-5)


def test_three_photos_are_inconclusive_and_say_how_many_more(cli, edited):
    shown = cli(*CRACK, edited(lambda rows: rows[:3]), "--junit", "gate.xml", status=3)
    assert all(c["verdict"] == "inconclusive" and c["more_groups"] >= 5 for c in shown["checks"])
    assert "it takes at least 8 groups, and there are 3" in shown["bundles"][0]["sentence"]
    skipped = ElementTree.parse("gate.xml").findall(".//skipped")
    assert len(skipped) == len(shown["checks"])
    assert all("it takes at least 8 groups" in each.get("message") for each in skipped)
    for check in (check for check in shown["checks"] if check["name"].startswith(("f1", "ece"))):
        assert 0 <= check["float"] + check["low"] <= check["float"] + check["high"] <= 1 + 1e-9


def test_tiles_of_one_photo_are_one_group(cli, edited):
    data = edited(lambda rows: [row | {"group": "one"} for row in rows[:10]])
    shown = cli(*CRACK, data, status=3)
    assert all(check["low"] is None for check in shown["checks"])


def test_labels_shuffled_between_photos_fail(cli, edited, failed):
    data = edited(lambda rows: [row | {"mask": rows[i - 1]["mask"]} for i, row in enumerate(rows)])
    shown = cli(*CRACK, data, "--junit", "gate.xml", status=1)
    assert failed(shown) == {"useful"}
    assert "minimum F1" in ElementTree.parse("gate.xml").find(".//failure").get("message")


def test_photos_without_labels_reach_a_verdict_that_names_what_it_left_out(cli):
    simulate("crack", Path("many"), 200, 6)
    shown = cli(*CRACK, "many/images")
    assert {check["basis"] for check in shown["checks"]} == {"differences"}
    assert shown["bundles"][0]["unchecked"] == ["useful"]
    assert "without labels" in page(shown).text


def test_too_few_photos_without_labels_give_what_is_proven_and_how_many_more(cli, edited):
    data = edited(lambda rows: [{"image": row["image"]} for row in rows[:12]])
    (shown,) = cli(*CRACK, data, status=3)["bundles"]
    assert re.match(r"Inconclusive: crack F1 fell by at most 0\.0\d\d", shown["sentence"])
    assert "more photos would decide, with labels or without" in shown["sentence"]


def test_one_photo_without_labels_is_inconclusive(cli, photos):
    shown = cli(*CRACK, next((photos / "images").iterdir()), status=3)
    assert {check["verdict"] for check in shown["checks"]} == {"inconclusive"}


def test_a_row_without_a_mask_counts_as_unlabelled_and_not_as_clear(cli, edited):
    mixed = cli(*CRACK, edited(lambda rows: [rows[0] | {"mask": ""}, *rows[1:]]))
    without = cli(*CRACK, edited(lambda rows: rows[1:]))
    assert mixed["bundles"][0]["data"]["unlabelled"] == 1
    assert mixed["checks"][0]["float"] == pytest.approx(without["checks"][0]["float"])


def test_radar_without_labels_is_judged_by_the_differences(cli, lines):
    deck = np.load(next(lines.iterdir()))
    np.savez("line.npz", ascan=deck["ascan"], window_ns=12)
    checks = cli(*DELAM, "line.npz", status=3)["checks"]
    assert {"f1_shallow", "ece"} <= {check["name"] for check in checks}
    assert all(check["basis"] == "differences" for check in checks)


def test_simulated_photos_cannot_pass_a_model_that_was_trained_on_real_ones(cli):
    shown = cli("validate", "crack", status=3)
    undecided = [check["name"] for check in shown["checks"] if check["verdict"] != "pass"]
    assert undecided == ["real_data"]


def test_data_with_no_test_split_is_told_so(cli, edited):
    data = edited(lambda rows: rows[16:])
    assert "has no test split, or an empty one" in cli(*CRACK, data, status=2)["error"]


def test_what_a_bundle_was_fitted_on_is_left_out_under_any_name(cli, photos, edited):
    cli("export", "crack", "--target", "onnx", "--data", photos, "--out", "b", "--no-repair")

    def as_test(rows):
        return [row | {"split": "test", "group": f"new {index}"} for index, row in enumerate(rows)]

    refused = cli("validate", "b", "--data", edited(lambda rows: as_test(rows[16:])), status=2)
    assert "trained or fitted on every test sample" in refused["error"]
    mixed = cli("validate", "b", "--data", edited(lambda rows: as_test(rows[13:])), status=3)
    data = mixed["bundles"][0]["data"]
    assert (data["origin"]["samples"], data["left_out"]) == (3, 17)
    # The bundle in use never saw them, but a comparison must suit both.
    against = cli(*CRACK, "edited", "--against", "b", status=3)
    assert against["bundles"][0]["data"] == data
    assert cli("validate", "b")["checks"] == cli("inspect", "b")["gate"]["checks"]


def relabelled(lines, count, labels):
    Path("decks").mkdir()
    for file in sorted(lines.iterdir())[:count]:
        arrays = dict(np.load(file))
        np.savez(Path("decks", file.name), **arrays | {"label": np.array(labels)[arrays["label"]]})
    return "decks"


@pytest.mark.parametrize(
    ("labels", "unchecked"),
    [
        ([0, 1, 255], {"f1_deep"}),
        ([0, 255, 255], {"f1_shallow", "f1_deep", "useful"}),
    ],
)
def test_a_class_with_no_sample_is_inconclusive(cli, lines, labels, unchecked):
    shown = cli(*DELAM, relabelled(lines, 2, labels), status=3)
    assert {check["name"] for check in shown["checks"] if check["delta"] is None} == unchecked


def test_labels_with_no_depths_can_pass_as_delaminated_against_intact(cli):
    Path("sounded").mkdir()
    for index in range(120):
        deck = simulate_deck(np.random.default_rng([6, index]))
        labels = 3 * (deck["label"] > 0)
        np.savez(f"sounded/{index}.npz", ascan=deck["ascan"], window_ns=12, label=labels)
    checks = cli(*DELAM, "sounded")["checks"]
    verdicts = {check["name"]: check["verdict"] for check in checks}
    assert verdicts["f1_delaminated"] == "pass" and not verdicts.keys() & {"f1_shallow", "f1_deep"}


def test_a_few_decks_are_cut_into_stretches_and_the_verdict_says_so(cli, lines):
    (shown,) = cli(*DELAM, relabelled(lines, 5, [0, 1, 2]), status=3)["bundles"]
    assert shown["data"]["groups"] == 50 and shown["data"]["origin"]["samples"] < 1000
    assert "these decks only" in shown["sentence"]


def test_names_stay_text_in_the_page_and_the_xml(cli, edited):
    name = "<img src=x onerror=a()> & \x1b]]>é"
    data = edited(lambda rows: [row | {"group": name} for row in rows[:2]]).rename(name)
    shown = cli(*CRACK, data, "--junit", "gate.xml", status=3)
    soup = page(shown)
    assert (
        not soup.select("[onerror]")
        and name in soup.text
        and name in soup.select_one(".change").text
    )
    said = ElementTree.parse("gate.xml").find(".//skipped").get("message")
    assert name.replace("\x1b", "\\x1b") in said


def test_margins_come_from_the_recipe(cli, photos, failed):
    Path("strict.toml").write_text("[gate]\nrank_correlation = 0.9999\npasses = 8")
    shown = cli(*CRACK, photos, "--recipe", "strict.toml", status=1)
    assert failed(shown) == {"epistemic_rank"}
    assert (
        "ECE, T = 8" in page(shown).text and "differ from edgedeck's defaults" in page(shown).text
    )


@pytest.mark.parametrize(
    "line",
    [
        "f1 = 0",
        "f1 = -0.01",
        "ece = 1",
        "ece = nan",
        "f1 = true",
        "rank_correlation = 90",
        "passes = 1",
        "eec = 0.01",
    ],
)
def test_an_impossible_margin_is_refused_by_its_key(cli, line):
    Path("mine.toml").write_text(f"[gate]\n{line}")
    error = cli("validate", "crack", "--recipe", "mine.toml", status=2)["error"]
    assert f"gate.{line.split()[0]}:" in error


def test_a_file_of_the_users_is_not_replaced(cli):
    Path("mine.html").write_text("mine")
    assert "wasn't written by" in cli("validate", "--report", "mine.html", status=2)["error"]


def test_a_named_bundle_that_failed_is_used_and_the_report_says_so(cli, bundle, edited, photo):
    data = edited(lambda rows: [row | {"mask": rows[i - 1]["mask"]} for i, row in enumerate(rows)])
    assert "can't change" in cli(*CRACK, data, "--record", status=2)["error"]
    Image.fromarray(photo).save("a.png")
    scan = ("scan", "a.png", "--model", bundle, "--out", "s")
    said = CliRunner().invoke(app, list(map(str, scan))).stdout
    assert "At the gate: Pass: " in said
    shutil.rmtree("s")

    cli("validate", bundle, "--data", data, "--record", status=1)
    assert cli(*scan)["model"]["verdict"] == "fail"
    assert "This model failed the gate" in Path("s/report.html").read_text()


def test_a_scan_passes_over_a_bundle_that_validate_has_failed(cli, bundle, edited, photo):
    data = edited(lambda rows: [row | {"mask": rows[i - 1]["mask"]} for i, row in enumerate(rows)])
    own = shutil.copytree(bundle, Path("bundles/crack-1"))
    Image.fromarray(photo).save("a.png")
    scan = ("scan", "a.png", "--profile", "raspberry-pi-4", "--out", "s")
    assert cli(*scan)["model"]["bundle"] == str(own)

    cli("validate", own, "--data", data, status=1)
    assert Bundle.open(own).record == Bundle.open(bundle).record
    first_line = CliRunner().invoke(app, scan).stdout.splitlines()[0]
    assert first_line.startswith(f"Skipped {own} for the built-in crack, because a later")
    assert "Skipped" in Path("s/report.html").read_text("utf-8")
    for asked in (("--model", own), ("--allow-failed",)):
        used = cli(*scan, *asked)["model"]
        assert (used["bundle"], used["verdict"], used["gate"][:5]) == (str(own), "fail", "Fail:")


def test_two_tasks_are_not_compared(cli):
    assert "one task" in cli("validate", "crack", "--against", "delam", status=2)["error"]
    assert "Name the bundle" in cli("validate", "--data", ".", status=2)["error"]
