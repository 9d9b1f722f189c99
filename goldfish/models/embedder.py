"""What a search by meaning asks of a model: a vector for each text."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Vectors = NDArray[np.float32]

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
"""A download of 91 MB. It was trained on English, and is of little use in other languages."""

Progress = Callable[[int, int], None]
"""Told the bytes fetched so far, and the bytes in all."""


class Embedder(Protocol):
    @property
    def name(self) -> str:
        """Vectors can be compared only if they were made under the same name."""

    def embed(self, texts: Sequence[str]) -> "Vectors":
        """One row of length 1 for each text. Texts that mean much the same get rows that agree."""


def chosen_model() -> str:
    """The model that GOLDFISH_EMBEDDER names, or else the default."""
    return os.environ.get("GOLDFISH_EMBEDDER", "").strip() or DEFAULT_MODEL


def load_embedder(model: str | None = None, progress: Progress | None = None) -> Embedder:
    """Open a folder, or a model on the Hugging Face hub, which is fetched on first use."""
    from goldfish.models.embedder_files import model_files
    from goldfish.models.embedder_onnx import OnnxEmbedder

    return OnnxEmbedder(model_files(model or chosen_model(), progress))
