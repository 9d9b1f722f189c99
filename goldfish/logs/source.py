"""A parsed file, as every reader gets it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from goldfish.i18n import N_
from goldfish.logs.notes import ENTRY, MESSAGE, Notes
from goldfish.logs.values import Object, as_list, as_object, first_of, objects_in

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
    _visits: int = 0

    def __iter__(self) -> Iterator[Object]:
        """Each object in turn. Meanwhile warnings and errors name its place."""
        for record in self._each():
            if isinstance(record, dict):
                yield record
            else:
                self.notes.warn(N_("A value that is not a JSON object was skipped."))

    def objects(self) -> list[tuple[int, Object]]:
        """Each object with its index, for a reader that visits them in an order of its own."""
        found = []
        for index, record in enumerate(self.records):
            if isinstance(record, dict):
                found.append((index, record))
            else:
                self.point_at(index)
                self.notes.warn(N_("A value that is not a JSON object was skipped."))
        return found

    def conversations(self, *keys: str) -> Iterator[tuple[Object, Iterable[Any]]]:
        """Each record that holds messages under one of the keys, and those messages.

        If none does, the records are themselves the messages of one conversation.
        """
        if not any(_holds_messages(record, keys) for record in self.records):
            self.label = MESSAGE if self.label == ENTRY else self.label
            yield {}, self._each()
            return
        for record in self:
            if _holds_messages(record, keys):
                yield record, self.numbered(first_of(record, *keys))
            else:
                self.notes.warn(N_("An entry with no list of messages was skipped."))

    def numbered(self, messages: Any) -> Iterator[Any]:
        """Each message of a list within a record. Meanwhile warnings and errors name it."""
        for index, message in enumerate(as_list(messages)):
            self.notes.message = index + 1
            if len(self.records) == 1 and index % REPORT_EVERY == 0:
                self._report(index / len(messages))
            yield message
        self.notes.message = None

    def point_at(self, index: int) -> None:
        number = self.lines[index] if self.lines else index + 1
        self.notes.record = (self.label, number) if self.label else None
        self.notes.message = None
        self._visits += 1
        if self._visits % REPORT_EVERY == 0 or len(self.records) < REPORT_EVERY:
            self._report(index / len(self.records))

    def _each(self) -> Iterator[Any]:
        for index, record in enumerate(self.records):
            self.point_at(index)
            yield record
        self.notes.record = self.notes.message = None

    def _report(self, fraction: float) -> None:
        self.progress(PARSING_SHARE + (1 - PARSING_SHARE) * fraction)


def members(record: Object, *keys: str) -> list[Object]:
    """The messages that a record holds under one of the keys, or else the record itself."""
    return objects_in(first_of(record, *keys)) if _holds_messages(record, keys) else [record]


def _holds_messages(record: Any, keys: tuple[str, ...]) -> bool:
    fields = as_object(record)
    # A message or a tool result is no wrapper, whatever lists it holds.
    is_message = "role" in fields or "call_id" in fields
    return not is_message and isinstance(first_of(fields, *keys), list)
