#!/usr/bin/env bash
# Trains a built-in crack model, and puts it in edgedeck/pretrained.
#
#   EDGEDECK_DATA=... bench/tools/crack_models.sh crack-large|crack
#
# Runs that are already under build/runs are kept.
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
    # The fine network is a released run. This script, as it was at that commit, trains it.
    mkdir -p fine
    git -C .. archive 717ce0f:edgedeck/pretrained/crack-large | tar -x -C fine
    [[ -f pool.npy ]] || python -m bench.tools.crack_pool fine/run fine/bundle --data $data --out pool.npy
    [[ -d runs/context ]] ||
        python -m bench.tools.crack_context fine/run fine/bundle pool.npy --data $data --out runs/context
    # The threshold was chosen on the decks' select split and the choosing half of cracks/away.
    printf '[decision]\nthreshold = 0.31\n' > recipe.toml
    python -m bench.tools.pretrained runs/context --data "$decks" --recipe recipe.toml
    ;;
crack)
    # It starts from 70 epochs on the deck tiles alone: the built-in run of the first release.
    mkdir -p runs/anet-0
    git -C .. archive aa19af2:edgedeck/pretrained/crack/run | tar -x -C runs/anet-0
    train anet-1 crack --init runs/anet-0 --teacher crack-large --epochs 10 --seed 1
    train anet-2 crack --init runs/anet-1 --teacher crack-large --epochs 8 --seed 2
    python -m bench.tools.pretrained runs/anet-2 --data "$decks"
    ;;
esac
python -m bench.tools.crack_card "$1"
