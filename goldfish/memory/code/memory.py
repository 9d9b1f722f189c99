"""Memory as code: log the event, bring the state up to date, run the rules."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from goldfish.i18n import _
from goldfish.memory.code.events import Event
from goldfish.memory.code.journal import Checkpoint, Entry, Journal, Replay
from goldfish.memory.code.reading import read_events
from goldfish.memory.code.reducer import REDUCER, Reducer
from goldfish.memory.code.rules import RULES, Alert, Rule
from goldfish.memory.code.state import State
from goldfish.memory.code.wording import describe_state
from goldfish.memory.store import Memory


class Written(NamedTuple):
    entries: list[Entry]
    fired: list[Alert]


class CodeMemory:
    """It keeps no state between calls, so an erasure takes effect at the very next one."""

    def __init__(
        self,
        memory: Memory,
        *,
        purpose: str,
        consent: bool,
        reducer: Reducer = REDUCER,
        rules: Sequence[Rule] = RULES,
        checkpoint_every: int = 50,
    ) -> None:
        self.memory, self.journal = memory, Journal(memory, purpose, consent)
        self.reducer, self.rules, self.checkpoint_every = reducer, rules, checkpoint_every
        self._announced: set[int] = set()

    def write(
        self,
        *events: Event,
        source: str = "conversation",
        derived_from: Iterable[str] = (),
        expires: datetime | None = None,
    ) -> Written:
        """The events reach the disk first, so a reducer or a rule that crashes loses nothing."""
        origins = list(derived_from)
        with self.memory.batch():
            entries = [self.journal.append(event, source, origins, expires) for event in events]
        if len(self._replay().entries) >= self.checkpoint_every:
            self.checkpoint()
        return Written(entries, self.tick())

    def tell(self, text: str, *, source: str = "conversation") -> Written:
        """Write the events that the rule-based reader finds in a message. It may find none."""
        return self.write(*read_events(text, self.memory.now().date(), self.state()), source=source)

    def state(self) -> State:
        return self._replay().state

    def checkpoint(self) -> Checkpoint | None:
        with self.memory.batch():
            return self.journal.save(self._replay(), self.reducer)

    def alerts(self) -> list[Alert]:
        """Every alert that stands today."""
        state, today = self.state(), self.memory.now().date()
        return [alert for rule in self.rules for alert in rule(state, today)]

    def tick(self) -> list[Alert]:
        """The alerts that are new since the last write or tick. Call it as the clock moves."""
        standing = self.alerts()
        fired = [alert for alert in standing if hash(alert) not in self._announced]
        self._announced = set(map(hash, standing))
        return fired

    def prompt(self) -> str:
        """The alerts and the whole state, whatever the question is."""
        alerts = [_("ALERT: {text}").format(text=alert.text) for alert in self.alerts()]
        return "\n".join([*alerts, *describe_state(self.state())])

    def _replay(self) -> Replay:
        with self.memory.batch():
            return self.journal.replay(self.reducer, self.journal.newest_checkpoint(self.reducer))
