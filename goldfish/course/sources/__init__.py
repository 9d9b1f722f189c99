"""Citations, and the reader's own copies of the texts that they point into."""

from goldfish.course.sources.catalogue import (
    BookLocator,
    BookRow,
    Citation,
    Section,
    Work,
    all_citations,
    book_map,
    citation,
    work,
)

__all__ = [
    "BookLocator",
    "BookRow",
    "Citation",
    "Section",
    "Work",
    "all_citations",
    "book_map",
    "citation",
    "work",
]
