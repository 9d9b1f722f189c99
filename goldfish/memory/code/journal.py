"""The write-ahead log and its checkpoints, kept as records so that erasure reaches them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from goldfish.i18n import _
from goldfish.memory.code.events import Event, Undoing, topic
from goldfish.memory.code.reducer import Reducer
from goldfish.memory.code.state import State
from goldfish.memory.code.stored import event_from, state_from, to_details
from goldfish.memory.code.wording import describe_event
from goldfish.memory.store import Memory, Record

EVENT, CHECKPOINT = "event", "checkpoint"


class Entry(NamedTuple):
    id: str
    number: int
    event: Event


@dataclass(frozen=True)
class Checkpoint:
    id: str
    version: str
    """Of the reducer that made it."""
    through: int
    """The `number` of the last entry in it."""
    state: State


class Replay(NamedTuple):
    state: State
    start: Checkpoint | None
    entries: list[Entry]
    """Those applied after the start."""


@dataclass(frozen=True)
class Journal:
    memory: Memory
    purpose: str
    consent: bool

    def append(
        self,
        event: Event,
        source: str,
        derived_from: Iterable[str] = (),
        expires: datetime | None = None,
    ) -> Entry:
        details, key = to_details(event), topic(event)
        with self.memory.batch():
            # "Stopped amoxicillin" gives away "takes amoxicillin", so it must be erased with it.
            undone = self.memory.records(EVENT, key=key) if isinstance(event, Undoing) else []
            record = self.memory.add(
                describe_event(event),
                source=source,
                purpose=self.purpose,
                consent=self.consent,
                expires=expires,
                kind=EVENT,
                key=key,
                details=details,
                derived_from=[*derived_from, *(earlier.id for earlier in undone)],
                searchable=False,
            )
        return Entry(record.id, record.number, event)

    def entries(self, after: int = 0) -> list[Entry]:
        records = self.memory.records(EVENT, after=after)
        return [Entry(record.id, record.number, event_from(record.details)) for record in records]

    def replay(self, reducer: Reducer, start: Checkpoint | None = None) -> Replay:
        state = start.state if start else State()
        entries = self.entries(after=start.through if start else 0)
        for entry in entries:
            state = reducer.apply(state, entry.event)
        return Replay(state, start, entries)

    def checkpoints(self) -> list[Checkpoint]:
        return [_checkpoint(record) for record in self.memory.records(CHECKPOINT)]

    def newest_checkpoint(self, reducer: Reducer) -> Checkpoint | None:
        """Another version's checkpoint may hold that version's mistakes, so it is passed over."""
        records = self.memory.records(CHECKPOINT, key=reducer.version)
        return _checkpoint(records[-1]) if records else None

    def save(self, replay: Replay, reducer: Reducer) -> Checkpoint | None:
        """Keep a replay's result as a checkpoint, unless it applied no event."""
        if not replay.entries:
            return replay.start
        record = self.memory.add(
            _("Checkpoint"),
            source="replay",
            purpose=self.purpose,
            consent=self.consent,
            kind=CHECKPOINT,
            key=reducer.version,
            details={**to_details(replay.state), "through": replay.entries[-1].number},
            derived_from=[origin.id for origin in (replay.start, *replay.entries) if origin],
            searchable=False,
        )
        return _checkpoint(record)


def _checkpoint(record: Record) -> Checkpoint:
    state = state_from(record.details)
    return Checkpoint(record.id, record.key or "", record.details["through"], state)
