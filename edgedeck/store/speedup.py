"""These records store the pruned networks that `--speedup` tried, and the one that it chose."""

from typing import Literal

from edgedeck.store.records import Record


class Candidate(Record):
    """A candidate is a pruned float network, compared with the unpruned one on the select split."""

    speedup: float
    f1: float | None
    unpruned_f1: float | None
    """The unpruned network's F1. Both F1 scores are None if the data has no labels."""
    agreement: float
    """The fraction of predictions that agree, among those where either network finds a defect."""
    holds: bool
    """Whether it stayed within the gate's margins."""


class Speedup(Record):
    asked: float | Literal["auto"]
    reached: float
    """The speedup over the same export without `--speedup`, for one `predict` on one thread."""
    estimated_for: str | None
    """The profile whose cost model estimated the times, if this CPU doesn't match that profile."""
    whole_ms: float | None
    """The measured latency without `--speedup`, or None if the times were estimated."""
    candidates: list[Candidate]
    widths: dict[str, tuple[int, int]]
    """The number of output channels of each layer, before and after pruning."""
    left_alone: dict[str, str]
    """The layers that can't be pruned, each with the operator that prevents it."""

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
            f"Not pruned, because of {cause}: {', '.join(names)}."
            for cause, names in layers.items()
        ]
