"""Real models behind the protocols: one in this process, or any OpenAI-compatible endpoint."""

from goldfish.models.backends.extractor import ModelExtractor
from goldfish.models.backends.settings import Backend, configured_backend, configured_chat
from goldfish.models.backends.summariser import ModelSummariser

__all__ = ["Backend", "ModelExtractor", "ModelSummariser", "configured_backend", "configured_chat"]
