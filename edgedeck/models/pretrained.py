"""Downloads a pretrained encoder by name. This is edgedeck's only network access."""

import os

from edgedeck.core.errors import EdgedeckError


def fetch_weights(name: str) -> str:
    """Return the path of a model's safetensors file, from the Hugging Face hub or its cache.

    Raises:
        EdgedeckError: If the file isn't cached and can't be downloaded.
    """
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    try:
        return hf_hub_download(name, "model.safetensors")
    except OSError as error:
        raise EdgedeckError(
            f"The encoder {name} can't be fetched from huggingface.co. Connect once, or start "
            "from the built-in weights with --init crack-large, which needs no network."
        ) from error
