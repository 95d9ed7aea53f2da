"""Small trained networks, as a user would bring them, on data that takes seconds to learn."""

import shutil
from pathlib import Path

import cv2
import numpy as np
import onnx_ir as ir
import pytest
import torch
from PIL import Image
from torch import nn
from unet_spall import UNet

import edgedeck
from edgedeck.train.to_onnx import to_onnx

COLOURS = {"Sound": (0, 0, 0), "rust": (70, -20, -50), "damp": (-50, -20, 60)}
INPUT = "[input]\nmean = [0.5, 0.5, 0.5]\nstd = 0.25\n"


def scene(rng, labels, side):
    """Grey noise, with a tinted disc for each of the labels. Gives the picture and its mask."""
    mask = np.zeros((side, side), np.uint8)
    for label in labels:
        cv2.circle(mask, rng.integers(8, side - 8, 2).tolist(), side // 5, int(label), -1)
    tints = np.array(list(COLOURS.values())) * rng.uniform(0.3, 1)
    return (rng.normal(128, 20, (side, side, 3)) + tints[mask]).clip(0, 255).astype("u1"), mask


def fitted(network, inputs, labels, steps):
    inputs, labels = torch.tensor(inputs).float(), torch.tensor(labels).long()
    optimizer = torch.optim.Adam(network.parameters(), 0.01)
    for _ in range(steps):
        rows = torch.randint(len(inputs), (16,))
        optimizer.zero_grad()
        nn.functional.cross_entropy(network(inputs[rows]), labels[rows]).backward()
        optimizer.step()
    return network.eval()


def normalized(pictures):
    return ((np.array(pictures) / 255 - 0.5) / 0.25).transpose(0, 3, 1, 2).astype(np.float32)


class Model:
    """A folder with model.onnx, model.toml, data/ and, once it is asked for, bundle/."""

    def __init__(self, folder, network, toml, example, free_axes=()):
        self.folder, self.network, self.data = folder, network, folder / "data"
        self.file, self.toml = folder / "model.onnx", folder / "model.toml"
        ir.save(to_onnx(network, {"x": example}, free_axes), self.file)
        self.toml.write_text(toml)
        self.tensors = lambda: normalized([np.array(Image.open(p)) for p in self.photos()[::5]])

    def photos(self):
        return sorted(p for p in self.data.rglob("*.png") if "masks" not in p.parts)

    @property
    def bundle(self):
        if not (out := self.folder / "bundle").exists():
            edgedeck.export_model(self.file, self.data, out=out)
        return out

    def copy(self, *replacements):
        """Copies the file and its description here, with these changes to the description."""
        text = self.toml.read_text()
        for old, new in zip(replacements[::2], replacements[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        Path("model.toml").write_text(text)
        return shutil.copy(self.file, "model.onnx")


@pytest.fixture(scope="session")
def classifier(tmp_path_factory):
    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("clf")
    rng = np.random.default_rng(0)
    labels = np.arange(300) % 3
    network = nn.Sequential(
        *(
            nn.Conv2d(3, 12, 3, 2, 1),
            nn.BatchNorm2d(12),
            nn.ReLU(),
            nn.Conv2d(12, 24, 3, 2),
            nn.ReLU(),
        ),
        *(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Dropout(0.3), nn.Linear(24, 3)),
    )
    inputs = normalized([scene(rng, [label], 32)[0] for label in labels])
    for index, label in enumerate(labels):
        (own := folder / "data" / list(COLOURS)[label].upper()).mkdir(parents=True, exist_ok=True)
        Image.fromarray(scene(rng, [label], 32)[0]).save(own / f"{index}.png")
    toml = f'task = "classification"\nclasses = {list(COLOURS)}\n{INPUT}size = [32, 32]\n'
    return Model(folder, fitted(network, inputs, labels, 300), toml, inputs[:1])


def segmenter_of(folder, classes):
    torch.manual_seed(0)
    rng, labels = np.random.default_rng(0), range(1, len(classes))
    pictures, masks = zip(*(scene(rng, labels, 32) for _ in range(64)), strict=True)
    network = fitted(UNet(len(classes), (8, 16, 16)), normalized(pictures), np.array(masks), 80)
    for index in range(30):
        picture, mask = scene(rng, labels, 60)
        for kind, pixels in (
            ("images", picture),
            ("masks", mask * (255 if len(classes) == 2 else 1)),
        ):
            (folder / "data" / kind).mkdir(parents=True, exist_ok=True)
            Image.fromarray(pixels).save(folder / "data" / kind / f"{index}.png")
    toml = f'task = "segmentation"\nclasses = {classes}\n{INPUT}'
    return Model(folder, network, toml, normalized(pictures[:1]), (2, 3))


@pytest.fixture(scope="session")
def segmenter(tmp_path_factory):
    return segmenter_of(tmp_path_factory.mktemp("seg"), list(COLOURS))


@pytest.fixture(scope="session")
def binary_segmenter(tmp_path_factory):
    return segmenter_of(tmp_path_factory.mktemp("binary"), list(COLOURS)[:2])


@pytest.fixture(params=["classifier", "segmenter", "binary_segmenter"])
def own(request):
    return request.getfixturevalue(request.param)
