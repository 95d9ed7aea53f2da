"""Trains a small U-Net on four kinds of damage, exports it, and scans with it.

    python examples/unet_spall.py SURFACES --out unet

SURFACES is the folder cracks/surfaces. Its mdmcs-spall set has only 36 photos (Guo and Bao, CC BY
4.0), so this demonstrates the workflow but doesn't give a reliable model. It needs torch.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

import edgedeck

CLASSES = ["sound", "crack", "rebar", "corrosion", "spall"]
SIZE, CROP = (360, 240), 96
SPLITS = ["train"] * 9 + ["select"] * 2 + ["calibrate"] * 2 + ["test"] * 5


def block(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()
    )


class UNet(nn.Module):
    def __init__(self, classes: int = len(CLASSES), widths: tuple[int, ...] = (16, 32, 64, 64)):
        super().__init__()
        self.down = nn.ModuleList(map(block, (3, *widths), widths))
        self.dropout = nn.Dropout2d(0.2)
        pairs = list(zip(widths[1:], widths, strict=False))[::-1]
        self.up = nn.ModuleList(block(coarse + fine, fine) for coarse, fine in pairs)
        self.head = nn.Conv2d(widths[0], classes, 1)

    def forward(self, images: Tensor) -> Tensor:
        skips = [self.down[0](images)]
        for level in self.down[1:]:
            skips.append(level(functional.max_pool2d(skips[-1], 2)))
        maps = self.dropout(skips.pop())
        for level in self.up:
            maps = level(torch.cat([functional.interpolate(maps, scale_factor=2), skips.pop()], 1))
        return self.head(maps)


def prepare(source: Path, out: Path) -> list[tuple[np.ndarray, np.ndarray]]:
    """Write resized photos and masks, a manifest and `model.toml`. Return the training pairs."""
    rows, train = ["image,mask,split"], []
    for folder in ("images", "masks"):
        (out / folder).mkdir(parents=True, exist_ok=True)
    for index, file in enumerate(sorted((source / "images").iterdir())):
        photo = Image.open(file).convert("RGB").resize(SIZE, Image.Resampling.BILINEAR)
        name, split = f"{file.stem}.png", SPLITS[7 * index % len(SPLITS)]
        mask = Image.open(source / "classes" / name).resize(SIZE, Image.Resampling.NEAREST)
        photo.save(out / "images" / name)
        mask.save(out / "masks" / name)
        rows.append(f"images/{name},masks/{name},{split}")
        train += [(np.array(photo), np.array(mask))] if split == "train" else []
    (out / "manifest.csv").write_text("\n".join(rows))
    (out / "model.toml").write_text(
        f'task = "segmentation"\nclasses = {CLASSES}\n\n[input]\nmean = 0.5\nstd = 0.25\n'
    )
    return train


def train(pairs: list[tuple[np.ndarray, np.ndarray]], steps: int) -> UNet:
    torch.manual_seed(0)
    network, rng = UNet().to(memory_format=torch.channels_last), np.random.default_rng(0)
    optimizer = torch.optim.AdamW(network.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=steps)
    weights = torch.tensor([1.0, 3, 3, 3, 2])
    for _ in range(steps):
        crops = []
        for photo, mask in (pairs[index] for index in rng.integers(len(pairs), size=6)):
            top, left = rng.integers(np.subtract(mask.shape, CROP))
            window = np.s_[top : top + CROP, left : left + CROP]
            crops.append((photo[window], mask[window]))
        photos, masks = (torch.tensor(np.stack(arrays)) for arrays in zip(*crops, strict=True))
        logits = network((photos.permute(0, 3, 1, 2) / 255 - 0.5) / 0.25)
        optimizer.zero_grad()
        functional.cross_entropy(logits, masks.long(), weights).backward()
        optimizer.step()
        schedule.step()
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("surfaces", type=Path)
    parser.add_argument("--out", type=Path, default=Path("unet"))
    parser.add_argument("--steps", type=int, default=1000)
    options = parser.parse_args()

    out = options.out
    network = train(prepare(options.surfaces / "mdmcs-spall", out), options.steps)
    bundle = edgedeck.export_model(network, out, out / "model.toml", "openvino", out / "bundle")
    print(bundle.sentence, *bundle.warnings, *bundle.remarks, sep="\n", flush=True)
    scan = ["scan", out / "images", "--model", bundle, "--out", out / "scan"]
    subprocess.run([sys.executable, "-m", "edgedeck", *scan], check=True)


if __name__ == "__main__":
    main()
