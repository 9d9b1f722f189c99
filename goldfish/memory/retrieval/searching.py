"""Searches one user's records. Every method reads through the store, and so obeys its filters."""

from typing import Literal, get_args

from goldfish.errors import GoldfishError
from goldfish.i18n import _
from goldfish.memory.retrieval.indexes import best, blend
from goldfish.memory.store import Hit, Memory
from goldfish.models.embedder import Embedder

Method = Literal["keywords", "meaning", "both"]
METHODS: tuple[Method, ...] = get_args(Method)

KEYWORD_CANDIDATES = 100
"""In a search by both, a record below this rank counts as sharing no word."""


def search(
    memory: Memory,
    query: str,
    method: Method = "keywords",
    embedder: Embedder | None = None,
    *,
    limit: int = 10,
    kind: str | None = None,
) -> list[Hit]:
    """The best records first. Each has its `source` and date, which make its citation."""
    if method not in METHODS:
        raise GoldfishError(_("Search by one of: {methods}.").format(methods=", ".join(METHODS)))
    if method == "keywords":
        return memory.search(query, limit=limit, kind=kind)
    if embedder is None:
        raise GoldfishError(_("A search by meaning needs an embedding model."))
    if limit < 1:
        raise GoldfishError(_("The limit must be at least 1."))
    if not query.strip():
        return []
    scores = meaning_scores(memory, query, embedder, kind)
    with memory.batch():
        # Embedding takes time, in which a record may have been hidden or erased.
        visible = memory.embeddings(embedder.name).vectors(kind)
        scores = {id: score for id, score in scores.items() if id in visible}
        if method == "both":
            hits = memory.search(query, limit=max(limit, KEYWORD_CANDIDATES), kind=kind)
            scores = blend(scores, {hit.record.id: hit.score for hit in hits})
        return [Hit(memory.get(id), scores[id]) for id in best(scores, limit)]


def meaning_scores(
    memory: Memory, query: str, embedder: Embedder, kind: str | None = None
) -> dict[str, float]:
    """Records are embedded once, and their vectors kept. Only the query is new each time."""
    stored = memory.embeddings(embedder.name)
    if new := stored.missing(kind):
        vectors = embedder.embed([record.fact for record in new])
        stored.put({record.id: vector for record, vector in zip(new, vectors, strict=True)})
    (asked,) = embedder.embed([query])
    return {id: float(asked @ vector) for id, vector in stored.vectors(kind).items()}
