"""How many of the course's anchors a library resolves, as data and in words."""

from collections.abc import Iterator
from typing import Any

from goldfish.course.sources.catalogue import BOOK, TEXTS, anchors, book_locators, book_map, work
from goldfish.course.sources.library import Library
from goldfish.i18n import _, ngettext

MOST_SKIPPED_SHOWN = 10


def summary(library: Library) -> dict[str, Any]:
    """The book is counted apart from the four texts, as few readers own it."""
    passages = {cited.id: library.passage(cited) for key in TEXTS for cited in anchors(key)}
    missing = [id for id, passage in passages.items() if passage is None]
    rows_missing = [row.id for row in book_map() if not all(map(library.passage, row.locators))]
    return {
        "anchors": len(passages),
        "resolved": len(passages) - len(missing),
        "missing": missing,
        "moved": [id for id, passage in passages.items() if passage and passage.moved],
        "book_rows": len(book_map()),
        "book_rows_resolved": len(book_map()) - len(rows_missing),
        "book_rows_missing": rows_missing,
        "files": [
            {"name": file.name, "encoding": file.encoding, "works": [w.key for w in file.works]}
            for file in library.recognised
        ],
        "skipped": list(library.skipped),
    }


def describe(library: Library) -> Iterator[str]:
    for key in TEXTS:
        yield f"{key}  {work(key).english_title}"
        yield from (f"   {line}" for line in _describe_text(library, key))
    yield _("The book that text A discusses (optional)")
    yield from (f"   {line}" for line in _describe_book(library))
    if library.skipped:
        yield _("Skipped")
        # The last reason is always shown: it is the one that tells of a limit.
        *reasons, last = library.skipped
        yield from (f"   {reason}" for reason in [*reasons[: MOST_SKIPPED_SHOWN - 1], last])
        if (more := len(library.skipped) - MOST_SKIPPED_SHOWN) > 0:
            yield "   " + ngettext(
                "{count} more file; --json lists it.",
                "{count} more files; --json lists them.",
                more,
            ).format(count=more)
    yield _("{resolved} of {anchors} anchors resolved.").format(**summary(library))


def _describe_text(library: Library, key: str) -> Iterator[str]:
    found = [passage for cited in anchors(key) if (passage := library.passage(cited))]
    if not found:
        yield _("No copy found.")
        return
    yield _("{name}: {found} of {total} passages found, {moved} on another line.").format(
        name=found[0].name,
        found=len(found),
        total=len(anchors(key)),
        moved=sum(passage.moved for passage in found),
    )
    for cited in anchors(key):
        if library.passage(cited) is None:
            yield _("Missing: {id}, line {line}, “{phrase}”").format(
                id=cited.id, line=cited.line, phrase=cited.phrase
            )


def _describe_book(library: Library) -> Iterator[str]:
    if library.text(BOOK) is None:
        yield _("No copy found.")
        return
    for locator in book_locators():
        if passage := library.passage(locator):
            yield f"{passage.name}:{passage.line}  {locator.phrase}"
        else:
            yield _("Missing: {file}, line {line}, “{phrase}”").format(
                file=locator.file, line=locator.line, phrase=locator.phrase
            )
