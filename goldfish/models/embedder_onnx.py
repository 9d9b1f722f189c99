"""Runs a sentence-embedding model on one CPU thread, with no PyTorch."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from goldfish.errors import GoldfishError
from goldfish.i18n import _
from goldfish.models.embedder_files import ModelFiles

if TYPE_CHECKING:
    from goldfish.models.embedder import Vectors

LONGEST_TEXT = 256
"""In the model's own tokens. The rest of a longer text is not read."""


class OnnxEmbedder:
    """A text's vector is the mean of its tokens' vectors, as in sentence-transformers."""

    def __init__(self, files: ModelFiles) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self.name = files.name
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        try:
            self._tokenizer = Tokenizer.from_file(str(files.tokenizer))
            self._tokenizer.enable_truncation(LONGEST_TEXT)
            self._tokenizer.no_padding()
            self._session = onnxruntime.InferenceSession(
                str(files.network), options, providers=["CPUExecutionProvider"]
            )
            self._inputs = [node.name for node in self._session.get_inputs()]
            self._width = len(self._vector("rose"))
        except Exception as error:  # Neither library has an error class of its own to catch.
            raise GoldfishError(
                _("The files of {model} are damaged, or are not an embedding model.").format(
                    model=files.name
                )
            ) from error

    def embed(self, texts: Sequence[str]) -> "Vectors":
        # One at a time: on one thread that is as quick as a batch, and no work goes on padding.
        rows = [self._vector(text) for text in texts]
        return np.array(rows, dtype=np.float32).reshape(len(rows), self._width)

    def _vector(self, text: str) -> "Vectors":
        readable = text[: LONGEST_TEXT * 40].encode(errors="replace").decode()
        tokens = self._tokenizer.encode(readable)
        given = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
        }
        feed = {name: np.array([given[name]], dtype=np.int64) for name in self._inputs}
        output = self._session.run(None, feed)[0][0]
        vector: Vectors = output.mean(axis=0) if output.ndim == 2 else output
        return vector / (np.linalg.norm(vector) or np.float32(1))
