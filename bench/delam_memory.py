"""Peak memory of `edgedeck train delam` on 700,000 simulated traces with patches. Linux only.

Needs 12 GB of temporary disk.
"""

import tempfile
from pathlib import Path

import numpy as np
from common import peak_memory

from edgedeck.sensors.simulate.labelled_decks import simulate_deck

DECKS, TRACES = 5, 140_000  # SDNET2021 has five decks, and 663,102 traces.


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for index in range(DECKS):
            deck = simulate_deck(np.random.default_rng(index))
            again = np.arange(TRACES) % len(deck["label"])
            arrays = {key: values[again] if values.ndim else values for key, values in deck.items()}
            np.savez(Path(folder, f"{index}.npz"), **arrays)
        del arrays  # A child's peak starts from its parent's size.
        print(peak_memory(["train", "delam", "--data", ".", "--epochs", "1"], folder))


if __name__ == "__main__":
    main()
