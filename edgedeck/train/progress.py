"""This module formats score names and the progress lines of each epoch."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from edgedeck.store.run import Epoch

FLOOR = "_floor"
"""The suffix of a baseline score, which results from always predicting the most common class."""

_NAMES = {
    "miou": "mIoU",
    "bde": "BDE, px",
    "pieces": "pieces a crack",
    "auc": "AUC",
    "ece": "ECE",
    "classwise_ece": "class-wise ECE",
    "f1_likeliest": "F1, likeliest class",
}


def score_name(key: str) -> str:
    return _NAMES.get(key, key.replace("f1_", "F1, ").replace("f1", "F1").replace("_", " "))


def epoch_lines(
    epoch: "Epoch", number: int, progress: float, warnings: Sequence[str]
) -> Iterator[str]:
    yield (
        f"{epoch.phase} epoch {number} ({min(progress, 1):.0%}, {epoch.seconds / 60:.1f} min): "
        f"loss {epoch.loss:.4f}, F1 on select {epoch.select_f1:.4f}"
    )
    floored = [
        f"{score_name(key).replace(',', '')} {value:.3f} ({floor:.3f})"
        for key, value in epoch.select.items()
        if value is not None and (floor := epoch.select.get(key + FLOOR)) is not None
    ]
    if floored:
        yield f"Scores (and floors): {', '.join(floored)}"
    if shares := [f"{name} {share:.0%}" for name, share in epoch.gradient_shares.items()]:
        yield f"Share of the gradient: {', '.join(shares)}"
    yield from (f"Warning: {warning}" for warning in warnings)
