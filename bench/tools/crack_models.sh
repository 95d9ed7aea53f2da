#!/usr/bin/env bash
# Trains a built-in crack model from the start, and puts it in edgedeck/pretrained.
#
#   EDGEDECK_DATA=... bench/tools/crack_models.sh crack-large|crack
#
# Runs that are already under build/runs are kept. `crack` needs crack-large's.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
data=data/decks-and-surfaces
# The clear tiles were picked for being hard, so calibrating on them would lower every probability.
decks=$(cd "$EDGEDECK_DATA/cracks/decks" && pwd)
export OMP_NUM_THREADS=1 PYTHONPATH=$checkout
mkdir -p "$checkout/build/runs" && cd "$checkout/build"
python -m bench.tools.crack_data $data

# train RUN MODEL OPTIONS...
train() {
    [[ -d runs/$1 ]] || edgedeck train "$2" --data $data --out "runs/$1" "${@:3}"
}

case ${1:?name crack-large or crack} in
crack-large)
    # Each stage labels the cracked tiles, and finds the hard ones, for the next.
    train large-1 crack-large --epochs 4
    train large-2 crack-large --init runs/large-1 --epochs 8 --seed 1
    train large-3 crack-large --init runs/large-2 --epochs 3 --seed 2
    python -m bench.tools.pretrained runs/large-3 --data "$decks"
    ;;
crack)
    # It starts from 70 epochs on the deck tiles alone: the built-in run of the first release.
    mkdir -p runs/anet-0
    git -C .. archive aa19af2:edgedeck/pretrained/crack/run | tar -x -C runs/anet-0
    [[ -d bundles/teacher ]] || edgedeck export runs/large-1 --target openvino --no-repair --out bundles/teacher
    train anet-1 crack --init runs/anet-0 --teacher bundles/teacher --epochs 10 --seed 1
    train anet-2 crack --init runs/anet-1 --teacher bundles/teacher --epochs 8 --seed 2
    python -m bench.tools.pretrained runs/anet-2 --data "$decks"
    ;;
esac
python -m bench.tools.crack_card "$1"
