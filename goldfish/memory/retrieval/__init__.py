"""Search picks passages, by keywords, by meaning or by both. The builder adds them to a prompt."""

from goldfish.memory.retrieval.builder import Passage, build_prompt, pack
from goldfish.memory.retrieval.indexes import KeywordIndex, MeaningIndex, best, blend
from goldfish.memory.retrieval.searching import METHODS, Method, search

__all__ = [
    "METHODS",
    "KeywordIndex",
    "MeaningIndex",
    "Method",
    "Passage",
    "best",
    "blend",
    "build_prompt",
    "pack",
    "search",
]
