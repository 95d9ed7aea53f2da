"""What `--speedup` tried and chose, as a bundle stores it."""

from typing import Literal

from edgedeck.store.records import Record


class Candidate(Record):
    """A pruned network, in float, beside the unpruned one on the select split."""

    speedup: float
    f1: float | None
    unpruned_f1: float | None
    """Both are None without labels."""
    agreement: float
    """The share of the places where either finds a defect at which the two decide alike."""
    holds: bool


class Speedup(Record):
    asked: float | Literal["auto"]
    reached: float
    """Against the same export without `--speedup`, for one `predict` on one thread."""
    estimated_for: str | None
    """The profile whose cost model gave the times, if this machine is unlike it."""
    whole_ms: float | None
    """The measured time without `--speedup`."""
    candidates: list[Candidate]
    widths: dict[str, tuple[int, int]]
    """Each layer's output channels, before and after."""
    left_alone: dict[str, str]
    """The layers that can't be pruned, each with the operator that is in the way."""

    @property
    def sentence(self) -> str:
        if self.reached == 1:
            return "No pruned network held the margins with room to spare, so none was used."
        how = "measured on this machine"
        if self.estimated_for:
            how = f"estimated by the cost model of {self.estimated_for}, and not measured"
        narrowed = sum(after < before for before, after in self.widths.values())
        return (
            f"It is {self.reached:.2f} times as fast as without --speedup, {how}. "
            f"{narrowed} of {len(self.widths)} layers lost channels."
        )

    @property
    def obstacles(self) -> list[str]:
        """One sentence for each operator that kept layers from being pruned."""
        layers: dict[str, list[str]] = {}
        for name, cause in self.left_alone.items():
            layers.setdefault(cause, []).append(name)
        return [
            f"Not pruned, because of {cause}: {', '.join(own)}." for cause, own in layers.items()
        ]
