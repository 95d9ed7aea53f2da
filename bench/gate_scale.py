"""Time and peak memory of `edgedeck validate` on simulated data, and on ten times as much."""

import tempfile

from common import peak_memory

SIZES = {"crack": 100, "delam": 30}


def main() -> None:
    for task, size in SIZES.items():
        for count in (size, 10 * size):
            with tempfile.TemporaryDirectory() as folder:
                peak_memory(["simulate", task, "--out", "data", "--count", str(count)], folder)
                cost = peak_memory(["validate", task, "--data", "data"], folder, statuses=(0, 3))
                print(f"{task}, {count} groups: {cost}", flush=True)


if __name__ == "__main__":
    main()
