"""Arrays that a user passes to a model, or stores in an .npz file."""

import numpy as np
import pytest

from edgedeck.core.errors import EdgedeckError
from edgedeck.store.spec import ImageInput, ModelSpec, Tensor, TensorInputs
from edgedeck.tasks.npz_samples import as_rows, first_row, read_npz_samples


@pytest.mark.parametrize(
    ("dtype", "values"),
    [("uint8", np.uint16([[1, 300]])), ("int32", [[1, 2**40]]), ("float32", [[1, 1e300]])],
)
def test_values_that_do_not_fit_the_input_are_refused(dtype, values):
    settings = TensorInputs(tensors=[Tensor(name="x", shape=[2], dtype=dtype)])
    with pytest.raises(EdgedeckError, match="don't fit"):
        as_rows({"x": values}, settings)
    assert as_rows({"x": np.ones_like(values)}, settings)["x"].tolist() == [[1, 1]]


def test_a_scalar_input_is_left_for_the_reader_to_report(tmp_path):
    np.savez(tmp_path / "a.npz", x=1.0, label=[0])
    assert first_row(tmp_path, ["x"])["x"].shape == (1,)


def test_an_empty_image_is_refused(tmp_path):
    np.savez(tmp_path / "a.npz", image=np.zeros((1, 0, 8, 3), np.uint8), label=[0])
    settings = ImageInput(mean=[0.5] * 3, std=[0.25] * 3, size=(8, 8), resize=8)
    spec = ModelSpec(
        task="classification", network="onnx", classes=["a", "b"], preprocessing=settings
    )
    with pytest.raises(EdgedeckError, match="not uint8 RGB"):
        read_npz_samples(tmp_path, spec, labels_needed=True)
