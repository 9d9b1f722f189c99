"""The design to compare with: keep only the state, and overwrite it at each event."""

from dataclasses import dataclass

from goldfish.i18n import _
from goldfish.memory.code.events import Event
from goldfish.memory.code.reducer import Reducer
from goldfish.memory.code.state import State
from goldfish.memory.code.stored import state_from, to_details
from goldfish.memory.store import Memory

KIND = "overwritten-state"


@dataclass(frozen=True)
class OverwrittenState:
    memory: Memory
    purpose: str
    consent: bool
    keep_history: bool = False
    """Keep each replaced state in a history table, as the older Mem0 kept replaced facts."""

    def write(self, event: Event, reducer: Reducer) -> None:
        with self.memory.batch():
            details = to_details(reducer.apply(self.state(), event))
            if records := self.memory.records(KIND):
                self.memory.update(records[0].id, details=details, keep_old=self.keep_history)
            else:
                self.memory.add(
                    _("State"),
                    source="conversation",
                    purpose=self.purpose,
                    consent=self.consent,
                    kind=KIND,
                    details=details,
                    searchable=False,
                )

    def state(self) -> State:
        records = self.memory.records(KIND)
        return state_from(records[0].details) if records else State()

    def history(self) -> list[State]:
        return [
            state_from(version.details)
            for record in self.memory.records(KIND)
            for version in self.memory.history(record.id)
        ]
