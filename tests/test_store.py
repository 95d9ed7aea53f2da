import json
import subprocess
import sys
from datetime import UTC, datetime
from hashlib import sha256
from itertools import count
from pathlib import Path

import numpy as np
import pytest

from edgedeck.core.files import next_numbered
from edgedeck.store.bundle import Bundle
from edgedeck.store.failed_validation import FILE_NAME, find_failure, record_failure

# Dies, with no clean-up, just before the Nth change that it would make on disk.
KILLED_WRITE = """
import itertools, os, sys
from datetime import UTC, datetime
from pathlib import Path
from edgedeck.core.files import write_folder

changes = itertools.count()

def die(event, arguments):
    if event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir"):
        if next(changes) == int(sys.argv[1]):
            os._exit(9)

sys.addaudithook(die)
write_folder(Path("bundles/b"), {"a": b"new", "bundle.json": b"new"}.items(), ["stale"])
"""


def edit_record(bundle, change):
    record = json.loads((bundle / "bundle.json").read_text())
    change(record)
    (bundle / "bundle.json").write_text(json.dumps(record))


DAMAGE = {
    "deployed.bin is missing": lambda b: (b / "deployed.bin").unlink(),
    "pruned.onnx doesn't match": lambda b: (b / "pruned.onnx").write_bytes(b"cut"),
    "isn't valid JSON": lambda b: (b / "bundle.json").write_text('{"format_version": 1, '),
    "has no format version": lambda b: (b / "bundle.json").write_text("[]"),
    "has no bundle.json": lambda b: (b / "bundle.json").unlink(),
    "graphs: Field required": lambda b: edit_record(b, lambda r: r.pop("graphs")),
    "checksums...": lambda b: edit_record(b, lambda r: r["checksums"].update({"../x": ""})),
    "format version 4, newer": lambda b: edit_record(b, lambda r: r.update(format_version=4)),
    "bundle.json doesn't match": lambda b: edit_record(
        b, lambda r: r["graphs"]["deployed"]["decision"].update(temperature=2.0)
    ),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_or_newer_bundle_is_refused_with_the_cause(cli, bundle, cause):
    DAMAGE[cause](bundle)
    assert cause in cli("bench", bundle, status=2)["error"]


def test_a_record_survives_new_line_ends_and_layout(bundle):
    record = json.loads((bundle / "bundle.json").read_text())
    (bundle / "bundle.json").write_text(json.dumps(record, indent=4), newline="\r\n")
    assert Bundle.open(bundle).record == Bundle.open("crack").record


def test_a_kill_at_any_moment_leaves_the_old_folder_or_the_new_one():
    old = {"a": b"old", "bundle.json": b"old", "stale": b"old", "notes.txt": b"mine"}
    new = {"a": b"new", "bundle.json": b"new", "notes.txt": b"mine"}
    folder, outcomes = Path("bundles/b"), []
    for moment in count():
        Path(str(moment), folder).mkdir(parents=True)
        for name, content in old.items():
            Path(str(moment), folder, name).write_bytes(content)
        write = subprocess.run([sys.executable, "-c", KILLED_WRITE, str(moment)], cwd=str(moment))
        assert Bundle.holds(str(moment) / folder)
        outcomes.append({p.name: p.read_bytes() for p in (str(moment) / folder).iterdir()})
        if write.returncode != 9:
            break
    assert outcomes[0] == old and outcomes[-1] == new
    assert all(outcome in (old, new) for outcome in outcomes)


def test_the_newest_bundle_is_chosen_whatever_its_name(cli):
    assert [bundle.name for bundle in Bundle.choose(None)] == ["built-in crack", "built-in delam"]
    for out in ("bundles/z", "bundles/a"):
        cli("export", "crack", "--target", "onnx", "--out", out)
    assert [bundle.path for bundle in Bundle.choose(None)] == [Path("bundles/a")]


def test_a_folder_of_other_things_is_never_replaced(cli):
    Path("mine").mkdir()
    Path("mine/notes.txt").write_text("mine")
    for command in (["export", "crack", "--target", "onnx"], ["simulate", "crack"], ["demo"]):
        assert "is in use" in cli(*command, "--out", "mine", status=2)["error"]
    assert [path.name for path in Path("mine").iterdir()] == ["notes.txt"]


def test_a_bundle_from_before_the_gate_and_the_profiles_opens_whole(cli, bundle):
    cli("simulate", "crack", "--out", "photos", "--count", 40)
    vectors = dict(np.load(bundle / "selftest.npz"))
    np.savez(bundle / "selftest.npz", inputs=vectors["inputs"], logits=vectors["logits"])

    def as_it_was(record):
        for key in ("gate", "repair", "profile", "versions", "record_checksum"):
            del record[key]
        del record["recipe"]["gate"], record["recipe"]["ranges"]["sampling"]
        record["verdict"] = "inconclusive"
        record["checksums"]["selftest.npz"] = sha256(
            (bundle / "selftest.npz").read_bytes()
        ).hexdigest()
        record["record_checksum"] = sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()

    edit_record(bundle, as_it_was)
    assert cli("inspect", bundle)["gate"] is None and cli("doctor", bundle)["ok"]
    assert cli("validate", bundle, "--data", "photos")["checks"][0]["margin"] == 0.01


def test_a_failed_validation_is_kept_until_the_bundle_is_exported_again(bundle):
    opened = Bundle.open(bundle)
    record_failure(opened, "Fail: too few.")
    assert find_failure(Bundle.open(bundle.rename("moved"))).sentence.startswith("Fail: too few.")
    members = {name: Path("moved", name).read_bytes() for name in opened.record.checksums}
    record = opened.record.model_copy(update={"created": datetime.now(UTC)})
    assert find_failure(Bundle.write(Path("moved"), record, members)) is None


def test_a_failure_is_kept_under_gates_if_it_cant_be_written_into_the_bundle(bundle):
    (bundle / FILE_NAME).mkdir()  # Unlike permissions, this stops an administrator too.
    record_failure(Bundle.open(bundle), "Fail.")
    assert find_failure(Bundle.open(bundle)).file.parent == Path("gates")
    record_failure(Bundle.open("crack"), "Fail.")
    assert find_failure(Bundle.open("crack")) is None


@pytest.mark.parametrize(
    ("stem", "suffix"), [("deck[2]-unfinished", ".checkpoint"), ("v1.2-unfinished", "")]
)
def test_a_number_in_use_is_skipped_whatever_the_name(stem, suffix):
    Path(f"{stem}-1{suffix}").touch()
    assert next_numbered(Path(), stem).name == f"{stem}-2"
