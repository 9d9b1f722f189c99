"""The reader's own copies of the texts, held in memory and never written anywhere."""

import os
import re
from statistics import median_low

from goldfish.course.sources.catalogue import BOOK, BookLocator, Citation, anchors, book_locators
from goldfish.course.sources.files import check_size, printable, read_folder
from goldfish.course.sources.matching import Copy, Passage
from goldfish.course.sources.recognising import Recognised, recognise
from goldfish.errors import GoldfishError
from goldfish.resources import DATA


class Library:
    def __init__(self) -> None:
        self.recognised: list[Recognised] = []
        self.skipped: list[str] = []
        """For each file that `add_folder` passed over, a sentence that says why."""
        self._texts: dict[str, Copy] = {}
        self._book: list[Copy] = []

    def add(self, name: str, data: bytes) -> Recognised:
        """Take in one file. Of two copies of a text, the one with more passages is used."""
        name = printable(name)
        check_size(name, len(data))
        recognised, copy = recognise(name, data)
        for key in (work.key for work in recognised.works):
            if key != BOOK:
                held = self._texts.get(key, copy)
                self._texts[key] = max(held, copy, key=lambda each: _quality(each, key))
            elif all(copy.text != held.text for held in self._book):
                self._book.append(copy)
        if recognised not in self.recognised:
            self.recognised.append(recognised)
        return recognised

    def add_folder(self, path: str | os.PathLike[str]) -> list[Recognised]:
        """Take in every text in a folder and below it; `skipped` explains the other files."""
        added = []
        for name, data in read_folder(path, self.skipped.append):
            try:
                added.append(self.add(name, data))
            except GoldfishError as error:
                self.skipped.append(str(error))
        return added

    def text(self, work_key: str) -> str | None:
        """The whole copy of a text; for the book, its files joined in the order of their names."""
        if work_key == BOOK:
            chapters = sorted(self._book, key=lambda copy: _natural_order(copy.name))
            return "\n".join(copy.text for copy in chapters) or None
        return self._texts[work_key].text if work_key in self._texts else None

    def passage(self, place: Citation | BookLocator) -> Passage | None:
        """The cited passage, or None if the reader has no copy that holds it."""
        if isinstance(place, BookLocator):
            return self._book_passage(place)
        copy = self._texts.get(place.work.key)
        return _passage(copy, place) if copy else None

    def _book_passage(self, locator: BookLocator) -> Passage | None:
        """The book may repeat a phrase, so the other phrases of its section point the way."""
        section = [other for other in book_locators() if other.file == locator.file]
        candidates = []
        for copy in self._book:
            places = [(other, copy.occurrences(other.phrase)) for other in section]
            # Lines are recorded within a section, which may start anywhere in the reader's file.
            shifts = [found[0][0] - other.line for other, found in places if len(found) == 1]
            if passage := copy.passage(locator.phrase, locator.line, median_low(shifts or [0])):
                absent = sum(not found for other, found in places)
                candidates.append(((absent, abs(passage.line - locator.line)), passage))
        return min(candidates, key=lambda ranked: ranked[0])[1] if candidates else None


def default_library() -> Library:
    """A new library of the folder in GOLDFISH_SOURCES (none if empty), else of data/sources."""
    library = Library()
    folder = os.environ.get("GOLDFISH_SOURCES")
    if folder:
        library.add_folder(folder)
    elif folder is None and (DATA / "sources").is_dir():
        library.add_folder(DATA / "sources")
    return library


def _passage(copy: Copy, cited: Citation) -> Passage | None:
    return copy.passage(cited.phrase, cited.line) if cited.phrase and cited.line else None


def _quality(copy: Copy, work_key: str) -> tuple[int, int]:
    found = [passage for cited in anchors(work_key) if (passage := _passage(copy, cited))]
    return len(found), sum(not passage.moved for passage in found)


def _natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(8), name)
