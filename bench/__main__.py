"""Runs the benchmarks, stores their results in results.json, and writes the manual's tables.

python -m bench [OPTIONS OF pytest, such as -k fusion]
python -m bench --tables
"""

import json
import subprocess
import sys
import tempfile
from datetime import date
from pathlib import Path

from bench.tools.tables import RESULTS, write_tables


def measure(options: list[str]) -> int:
    """Run the benchmarks, update their entries in results.json, and return pytest's status."""
    results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "all.json")
        pytest = [sys.executable, "-m", "pytest", RESULTS.parent, "-n0", "--benchmark-quiet"]
        status = subprocess.run([*pytest, f"--benchmark-json={file}", *options]).returncode
        report = json.loads(file.read_text())
    if not status:
        context = {"cpu": report["machine_info"]["cpu"]["brand_raw"], "date": str(date.today())}
        results |= {each["name"]: context | each["extra_info"] for each in report["benchmarks"]}
        RESULTS.write_text(json.dumps(results, indent=1) + "\n")
    return status


if __name__ == "__main__":
    if sys.argv[1:] != ["--tables"] and (status := measure(sys.argv[1:])):
        sys.exit(status)
    write_tables()
