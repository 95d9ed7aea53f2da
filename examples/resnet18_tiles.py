"""Trains a new head on a pretrained ResNet-18, and writes the files that `edgedeck export` reads.

    python examples/resnet18_tiles.py TILES --out resnet18

TILES holds a folder of pictures for each class. This needs torch, and huggingface-hub to fetch the
pretrained weights. docs/tutorials/engineer.md continues from here.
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

MEAN, STD = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]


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


def manifest_row(file: Path, label: str, group: str) -> dict[str, str]:
    """Describe one tile. About a quarter of the groups train the head, and export gets the rest."""
    split = "train" if random.Random(group).random() < 0.25 else ""
    return {"image": str(file.resolve()), "label": label, "group": group, "split": split}


def class_names(rows: list[dict[str, str]]) -> list[str]:
    return sorted({row["label"] for row in rows})


def as_tensor(path: Path, side: int) -> Tensor:
    picture = Image.open(path).convert("RGB").resize((side, side), Image.Resampling.BILINEAR)
    return torch.tensor((np.array(picture) / 255 - MEAN) / STD).float().permute(2, 0, 1)[None]


def with_new_head(encoder: nn.Module, rows: list[dict[str, str]], side: int) -> nn.Module:
    """Train a head of dropout and one linear layer, and return it behind the encoder."""
    torch.manual_seed(0)
    train = [row for row in rows if row["split"] == "train"]
    with torch.no_grad():
        features = torch.cat([encoder(as_tensor(row["image"], side)) for row in train])
    labels = torch.tensor([class_names(rows).index(row["label"]) for row in train])
    head = nn.Sequential(nn.Dropout(0.3), nn.Linear(features.shape[1], len(class_names(rows))))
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
        f'task = "classification"\nclasses = {class_names(rows)}\nminority = ["crack"]\n\n'
        f"[input]\nsize = [{side}, {side}]\nmean = {MEAN}\nstd = {STD}\n"
    )


def write_onnx(model: nn.Module, path: Path, side: int) -> None:
    """Export a model to ONNX with its dropout, which torch would otherwise remove."""
    for module in model.modules():
        if isinstance(module, nn.Dropout):
            module.forward = lambda x, p=module.p: nn.functional.dropout(x, p, training=True)
    example = torch.zeros(1, 3, side, side)
    torch.onnx.export(model, (example,), path, external_data=False, verbose=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tiles", type=Path)
    parser.add_argument("--out", type=Path, default=Path("resnet18"))
    options = parser.parse_args()

    # Tiles whose names agree up to the first underscore come from one surface, and share a group.
    files = sorted(options.tiles.glob("*/*"))
    rows = [manifest_row(file, file.parent.name, file.stem.split("_")[0]) for file in files]
    side = min(*Image.open(files[0]).size, 224)
    write_inputs(options.out, rows, side)
    write_onnx(with_new_head(resnet18(), rows, side), options.out / "model.onnx", side)


if __name__ == "__main__":
    main()
