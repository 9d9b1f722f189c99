"""A parsed file, as every reader gets it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from goldfish.i18n import N_
from goldfish.logs.notes import ENTRY, Notes
from goldfish.logs.values import Object

Progress = Callable[[float], None]

REPORT_EVERY = 500
"""Records between two reports of progress."""
PARSING_SHARE = 0.4
"""The part of the progress bar that parsing fills; the reader fills the rest."""


@dataclass(slots=True)
class Source:
    """The lines of a JSONL file, the elements of a JSON array, or one JSON object."""

    records: list[Any]
    notes: Notes
    progress: Progress
    lines: list[int] = field(default_factory=list)
    """Each record's line, if the file is JSONL."""
    label: str | None = ENTRY
    """How to name a record's place. None if the file is one object."""

    def __iter__(self) -> Iterator[Object]:
        """Each object in turn. Meanwhile warnings and errors name its place."""
        for index, record in enumerate(self.records):
            self.point_at(index)
            if index % REPORT_EVERY == 0:
                self.progress(PARSING_SHARE + (1 - PARSING_SHARE) * index / len(self.records))
            if isinstance(record, dict):
                yield record
            else:
                self.notes.warn(N_("A value that is not a JSON object was skipped."))
        self.notes.record = self.notes.message = None

    def point_at(self, index: int) -> None:
        number = self.lines[index] if self.lines else index + 1
        self.notes.record = (self.label, number) if self.label else None
        self.notes.message = None
