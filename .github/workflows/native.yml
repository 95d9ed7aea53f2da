# What emulation can't show: real times on ARM, and Windows and macOS at all.
name: native

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  field:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04-arm, windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install
        id: install
        run: python -m pip install . && mkdir results
      - name: Check the built-in bundles
        run: edgedeck doctor | tee results/doctor.txt
      # The later steps run even if doctor fails, since their output helps to explain it.
      - name: Time them
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: edgedeck bench --mc 20 --json | tee results/bench.json
      - name: Scan simulated photos
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: |
          edgedeck simulate crack --out data --count 4
          edgedeck scan data/images --mc 20 --out results/scan
          python -c 'import json; assert any(p["crack_pixels"] for p in json.load(open("results/scan/summary.json"))["photos"])'
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results-${{ matrix.runner }}
          path: results
