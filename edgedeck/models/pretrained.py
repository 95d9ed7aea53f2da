"""Fetches a pretrained encoder by name: the only use that edgedeck makes of the network."""

import os

from edgedeck.core.errors import EdgedeckError


def fetch_weights(name: str) -> str:
    """The path of a model's safetensors file, from Hugging Face's hub or its cache."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    try:
        return hf_hub_download(name, "model.safetensors")
    except OSError as error:
        raise EdgedeckError(
            f"The encoder {name} can't be fetched from huggingface.co. Connect once, or start "
            "from the built-in weights with --init crack-large, which needs no network."
        ) from error
