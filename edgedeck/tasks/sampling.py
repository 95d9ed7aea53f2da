"""Which of the calibrate split's inputs the INT8 ranges are measured on."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.store.recipe import RangeRecipe


def sample_for_ranges(kinds: NDArray[Any], recipe: RangeRecipe) -> NDArray[np.intp]:
    """Indices into `kinds`, which has each input's class.

    Balanced sampling takes the classes in turn, until one runs out.
    """
    order = np.random.default_rng(0).permutation(len(kinds))
    if recipe.sampling == "balanced":
        turn = np.empty(len(kinds), np.intp)
        for kind in np.unique(kinds):
            own = kinds[order] == kind
            turn[own] = np.arange(own.sum())
        order = order[np.lexsort((-kinds[order].astype(int), turn))]
    return np.sort(order[: recipe.samples])
