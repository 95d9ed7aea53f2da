"""Trains a new head on a pretrained ResNet-18 to tell cracked from clear tiles, and exports it.

    python examples/resnet18_tiles.py SURFACES --out resnet18

SURFACES is the folder cracks/surfaces. This needs torch, and huggingface-hub for the weights.
"""

import argparse
import csv
import random
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from PIL import Image
from safetensors.torch import load_file
from torch import Tensor, nn

import edgedeck

MEAN, STD = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]
TILES = {"clear": "metu-clear sdnet-walls-clear", "crack": "metu-traced sdnet-walls-traced"}


class Block(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.conv1 = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
        self.conv2 = nn.Conv2d(outputs, outputs, 3, 1, 1, bias=False)
        self.bn1, self.bn2 = nn.BatchNorm2d(outputs), nn.BatchNorm2d(outputs)
        shortcut = [nn.Conv2d(inputs, outputs, 1, stride, bias=False), nn.BatchNorm2d(outputs)]
        self.downsample = nn.Sequential(*(shortcut if stride > 1 else []))

    def forward(self, maps: Tensor) -> Tensor:
        residual = self.bn2(self.conv2(self.bn1(self.conv1(maps)).relu()))
        return (residual + self.downsample(maps)).relu()


def resnet18() -> nn.Sequential:
    """Load the encoder of timm/resnet18.tv_in1k, which maps an image to 512 features."""
    network = nn.Sequential()
    network.conv1, network.bn1 = nn.Conv2d(3, 64, 7, 2, 3, bias=False), nn.BatchNorm2d(64)
    network.relu, network.maxpool = nn.ReLU(), nn.MaxPool2d(3, 2, 1)
    for index, width in enumerate((64, 128, 256, 512), start=1):
        blocks = nn.Sequential(Block(max(width // 2, 64), width), Block(width, width))
        network.add_module(f"layer{index}", blocks)
    network.pool, network.flatten = nn.AdaptiveAvgPool2d(1), nn.Flatten()
    weights = load_file(hf_hub_download("timm/resnet18.tv_in1k", "model.safetensors"))
    network.load_state_dict({k: v for k, v in weights.items() if not k.startswith("fc.")})
    return network.eval()


def choose_tiles(surfaces: Path, count: int) -> list[dict[str, str]]:
    """Sample tiles of both classes, and return them as the rows of a manifest.

    Tiles from the same wall share a group. About a quarter of the groups are used for training.
    """
    rng, rows = random.Random(0), []
    for label, folders in TILES.items():
        files = sorted(f for name in folders.split() for f in (surfaces / name).glob("images/*"))
        for file in rng.sample(files, min(count // 2, len(files))):
            group = file.stem if file.stem.startswith("metu") else file.stem.split("_")[0]
            split = "train" if random.Random(group).random() < 0.25 else ""
            rows.append({"image": file.resolve(), "label": label, "group": group, "split": split})
    return rows


def as_tensor(path: Path, side: int) -> Tensor:
    picture = Image.open(path).convert("RGB").resize((side, side), Image.Resampling.BILINEAR)
    return torch.tensor((np.array(picture) / 255 - MEAN) / STD).float().permute(2, 0, 1)[None]


def with_new_head(encoder: nn.Module, rows: list[dict[str, str]], side: int) -> nn.Module:
    """Train a head of dropout and one linear layer, and return it behind the encoder."""
    torch.manual_seed(0)
    train = [row for row in rows if row["split"] == "train"]
    with torch.no_grad():
        features = torch.cat([encoder(as_tensor(row["image"], side)) for row in train])
    labels = torch.tensor([list(TILES).index(row["label"]) for row in train])
    head = nn.Sequential(nn.Dropout(0.3), nn.Linear(features.shape[1], len(TILES)))
    optimizer = torch.optim.AdamW(head.parameters(), 3e-3, weight_decay=1)
    for _ in range(300):
        optimizer.zero_grad()
        nn.functional.cross_entropy(head(features), labels).backward()
        optimizer.step()
    return nn.Sequential(encoder, head).eval()


def write_inputs(out: Path, rows: list[dict[str, str]], side: int) -> None:
    """Write the `manifest.csv` and `model.toml` that the export reads."""
    out.mkdir(parents=True, exist_ok=True)
    with (out / "manifest.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    (out / "model.toml").write_text(
        f'task = "classification"\nclasses = {list(TILES)}\nminority = ["crack"]\n\n'
        f"[input]\nsize = [{side}, {side}]\nmean = {MEAN}\nstd = {STD}\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("surfaces", type=Path)
    parser.add_argument("--out", type=Path, default=Path("resnet18"))
    parser.add_argument("--tiles", type=int, default=1600)
    parser.add_argument("--side", type=int, default=224)
    options = parser.parse_args()

    out, rows = options.out, choose_tiles(options.surfaces, options.tiles)
    model = with_new_head(resnet18(), rows, options.side)
    write_inputs(out, rows, options.side)
    bundle = edgedeck.export_model(model, out, out / "model.toml", "openvino", out / "bundle")
    print(bundle.sentence, *bundle.remarks, sep="\n")

    classifier = edgedeck.load(bundle)
    result = classifier.predict(np.array(Image.open(rows[-1]["image"]).convert("RGB")), mc=20)
    print(f"The last tile: {classifier.classes[result.label[0]]}, {result.epistemic[0]:.4f} nats")


if __name__ == "__main__":
    main()
