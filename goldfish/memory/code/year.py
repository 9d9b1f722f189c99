"""A customer's year of messages, told to a memory one day at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

from goldfish.memory.clock import ManualClock
from goldfish.memory.code.events import Event
from goldfish.memory.code.memory import CodeMemory
from goldfish.memory.code.reading import read_events
from goldfish.memory.code.reducer import apply
from goldfish.memory.code.rules import Alert
from goldfish.memory.code.state import State
from goldfish.resources import DATA, read_yaml


class Said(NamedTuple):
    day: date
    text: str


@dataclass(frozen=True)
class Year:
    messages: list[Said]
    next_day: date
    next_messages: dict[str, str]

    def events(self) -> list[Event]:
        found, state = [], State()
        for said in self.messages:
            for event in read_events(said.text, said.day, state):
                found.append(event)
                state = apply(state, event)
        return found


class Firing(NamedTuple):
    day: date
    message: str | None
    """None when it was the clock."""
    alert: Alert


@cache
def year() -> Year:
    data = read_yaml(DATA / "user-memory" / "year.en.yaml")
    next_day = data["next"].pop("day")
    return Year([Said(**fields) for fields in data["messages"]], next_day, data["next"])


def set_day(clock: ManualClock, day: date) -> None:
    clock.now = datetime.combine(day, time(), UTC)


def live(code: CodeMemory, clock: ManualClock, until: date, ticking: bool) -> Iterator[Firing]:
    """Tell each message on its day. With `ticking`, also run the rules on every silent day."""
    messages = dict(year().messages)
    day = min(messages)
    while day <= until:
        set_day(clock, day)
        text = messages.get(day)
        fired = code.tell(text).fired if text else code.tick() if ticking else []
        yield from (Firing(day, text, alert) for alert in fired)
        day += timedelta(days=1)
    set_day(clock, until)
