"""Token counting with real tiktoken, offline."""

from goldfish.tokens.counting import Counter, needs_chunking
from goldfish.tokens.encodings import ENCODINGS

__all__ = ["ENCODINGS", "Counter", "needs_chunking"]
