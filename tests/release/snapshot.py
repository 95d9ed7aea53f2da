"""Records what the installed edgedeck answers for a release's stored files.

It uses the public interface alone, so it runs under any release. To freeze one, install it, put
the files that it wrote in a new folder here, and run `python snapshot.py FOLDER`.
"""

import json
import re
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import numpy as np
import typer.main
from PIL import Image
from typer.testing import CliRunner

import edgedeck
from edgedeck.cli.app import app

COMMANDS = [
    "inspect crack-run",
    "inspect delam-run",
    "inspect crack-bundle",
    "inspect delam-bundle",
    "inspect survey/photo.png",
    "inspect survey/radar/line_1.DZT",
    "inspect survey/thermal/deck.tif",
    "inspect nowhere",
    "doctor crack-bundle",
    "doctor delam-bundle",
    "export crack-run --profile profile.toml --recipe crack.toml --data labelme --out crack-new",
    "export delam-run --target openvino --recipe delam.toml --out delam-new",
    "validate crack-bundle --data labelme",
    "validate delam-bundle --data sdnet",
    "bench crack-bundle --mc 2",
    "scan survey/survey.toml --dry-run --out layout",
    "scan survey/survey.toml --model crack-bundle --model delam-bundle --mc 3 --out scan",
    "scan starter/survey.toml --model delam-bundle --out restarted",
    "train crack --data labelme --init crack-run --epochs 1 --out tuned",
    "simulate crack --out photos --count 1",
    "simulate delam --survey --out deck",
    "inspect classifier.onnx",
    "inspect classifier-bundle",
    "doctor classifier-bundle",
    "doctor segmenter-bundle",
    "scan survey/photo.png --model classifier-bundle --out classified",
]
SOMETIMES = re.compile(r"warnings\[]|more_groups|reason$|largest_passes|spacing_state")
"""Values that are empty or null depending on the machine's noise, or on what is found."""
RESULTS = {
    "crack": ("probability", "mask", "epistemic"),
    "delam": ("probability", "label", "aleatoric", "epistemic", "radar_reliance", "novel"),
    "classifier": ("probability", "label", "epistemic"),
    "segmenter": ("probability", "mask", "epistemic"),
}


def options():
    """Each command's flags and arguments."""
    commands = typer.main.get_command(app).commands
    return {
        name: sorted(flag for each in command.params for flag in each.opts + each.secondary_opts)
        for name, command in commands.items()
    }


def run(command):
    """The exit status and the JSON of a command, run in a copy of a release's folder."""
    result = CliRunner().invoke(app, [*command.split(), "--json"], catch_exceptions=False)
    return result.exit_code, json.loads(result.stdout)


def json_keys(value, path=""):
    """The path of every key in some JSON, such as `.photos[].width`, with its value's type."""
    kinds = {
        bool: "bool",
        int: "number",
        float: "number",
        str: "text",
        list: "list",
        dict: "object",
    }
    keys = {path: kinds.get(type(value))}
    inner = [(f"{path}[]", item) for item in value] if isinstance(value, list) else []
    inner += [(f"{path}.{k}", item) for k, item in value.items()] if isinstance(value, dict) else []
    for name, item in inner:
        keys |= {key: kind or keys.get(key) for key, kind in json_keys(item, name).items()}
    return keys


def missing_keys(released, printed):
    """The released keys that are gone from some JSON, or whose value is now of another type."""
    keys = json_keys(printed)
    return [
        key
        for key, kind in released.items()
        if (key not in keys and not key.endswith("warnings[]"))
        or (kind and keys.get(key) != kind and not SOMETIMES.search(key))
    ]


def predictions(folder, task, runtime):
    """The arrays that `predict` gives for the release's own inputs, by name."""
    model = edgedeck.load(folder / f"{task}-bundle", runtime=runtime)
    photo = np.asarray(Image.open(folder / "survey/photo.png"))
    if task == "crack":
        calls = {"photo": [photo]}
    elif task != "delam":  # The users' models find tinted areas, so the left half is tinted.
        tint = np.outer(np.arange(photo.shape[1]) < photo.shape[1] / 2, [35, -10, -25])
        calls = {"photo": [(photo + tint).clip(0, 255).astype(np.uint8)]}
    else:
        line = np.load(folder / "line.npz")
        calls = {
            "both": [line["ascan"], 12, line["patch"]],
            "radar": [line["ascan"], 12],
            "thermal": [None, None, line["patch"]],
        }
    results = {name: model.predict(*inputs, mc=5, seed=1) for name, inputs in calls.items()}
    return {
        f"{task} {name} {field}": getattr(result, field)
        for name, result in results.items()
        for field in RESULTS[task]
    }


def freeze(folder):
    arrays = {k: v for task in RESULTS for k, v in predictions(folder, task, "onnx").items()}
    np.savez_compressed(folder / "predictions.npz", **arrays)
    commands = {}
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        shutil.copytree(folder, scratch, dirs_exist_ok=True)
        for command in COMMANDS:
            status, printed = run(command)
            commands[command] = {"status": status, "keys": json_keys(printed)}
        shutil.copyfile("scan/summary.json", folder / "summary.json")
        commands["demo"] = {"status": 0, "keys": json_keys(run("demo")[1])}
    interface = {"options": options(), "commands": commands}
    (folder / "interface.json").write_text(json.dumps(interface, indent=1) + "\n")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]).resolve())
