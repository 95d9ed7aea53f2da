"""Scores a delamination bundle on realistic radar data that it wasn't trained on."""

import argparse

import edgedeck
from tests.helpers.realistic_radar import (
    planted,
    scores,
    shares,
    solved,
    through_arlingtons_antenna,
    through_drawn_antennas,
    unlabelled,
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", nargs="?", default="delam")
    model = edgedeck.load(parser.parse_args().bundle)
    labelled = (solved, through_arlingtons_antenna, through_drawn_antennas, planted)
    results = {make.__name__: scores(model, make()) for make in labelled}
    results |= {name: shares(model, lines) for name, lines in unlabelled().items()}
    for name, figures in results.items():
        print(f"{name}:", ", ".join(f"{key} {value:.3f}" for key, value in figures.items()))


if __name__ == "__main__":
    main()
