"""The experiments of chapters 8 and 9. Each runs on a real store, which goes when it ends."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import cache, reduce
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from goldfish.course.folder import learner_folder
from goldfish.memory.clock import ManualClock, seeded_ids
from goldfish.memory.code import REDUCER, RULES, Alert, CodeMemory, State, Written
from goldfish.memory.code.bugs import BUGS
from goldfish.memory.code.overwriting import OverwrittenState
from goldfish.memory.code.wording import describe
from goldfish.memory.code.year import Firing, live, year
from goldfish.memory.files import explained
from goldfish.memory.formats import FORMATS, SimpleNotes
from goldfish.memory.formats.trial import Trial, run_trial
from goldfish.memory.store import Memory, Store

WHY: dict[str, Any] = {"purpose": "a lab of the course", "consent": True}
YEAR_END = date(2026, 12, 31)


@contextmanager
def scratch_memory(chapter: int) -> Iterator[tuple[Memory, ManualClock]]:
    parent, clock = learner_folder(f"chapter-{chapter:02}"), ManualClock()
    with (
        explained(parent),
        TemporaryDirectory(prefix="store-", dir=parent, ignore_cleanup_errors=True) as folder,
        Store(folder, clock=clock, new_id=seeded_ids()) as store,
    ):
        memory = store.memory("marta", actor="assistant")
        with memory.batch():
            yield memory, clock


@cache
def trial(format: str, **options: Any) -> Trial:
    with scratch_memory(8) as (memory, clock):
        return run_trial(FORMATS[format](memory, **WHY, **options), clock)


class Heard(NamedTuple):
    notes: list[str]
    """What a search of text notes finds for the message."""
    written: Written
    state: State


def hear_next(text: str) -> Heard:
    """Give one more message to a text memory and to a code memory with the same past."""
    today = year().next_day
    with scratch_memory(9) as (memory, clock):
        notes, code = SimpleNotes(memory, **WHY, name_people=True), CodeMemory(memory, **WHY)
        for said in year().messages:
            if said.day < today:
                notes.write(said.text)
        list(live(code, clock, today - timedelta(days=1), ticking=False))
        clock.advance(days=1)
        return Heard([note.fact for note in notes.recall(text)], code.tell(text), code.state())


@cache
def firings(ticking: bool) -> list[Firing]:
    with scratch_memory(9) as (memory, clock):
        return list(live(CodeMemory(memory, **WHY), clock, YEAR_END, ticking))


@cache
def right_state(events: int | None = None) -> State:
    return reduce(REDUCER.apply, year().events()[:events], State())


def lost_facts(state: State) -> list[str]:
    return [describe(fact) for fact in right_state().facts() if fact not in state.facts()]


def alerts_on_last_day(state: State) -> list[Alert]:
    return [alert for rule in RULES for alert in rule(state, year().messages[-1].day)]


@cache
def replays(bug: str, mended: bool, every: int) -> dict[int, State]:
    """Log the year with a broken reducer, then replay from zero and from each checkpoint.

    Each result is filed under the number of events that its checkpoint held.
    """
    events = year().events()
    with scratch_memory(9) as (memory, _clock):
        code = CodeMemory(memory, **WHY, reducer=BUGS[bug], checkpoint_every=every)
        for event in events:
            code.write(event)
        reducer = REDUCER if mended else BUGS[bug]
        runs = [code.journal.replay(reducer, at) for at in (None, *code.journal.checkpoints())]
    return {len(events) - len(run.entries): run.state for run in runs}


class Recovery(NamedTuple):
    appended: State
    overwritten: State
    history: list[State]


@cache
def recovery(bug: str, mended_after: int, keep_history: bool) -> Recovery:
    """Both designs run the broken reducer for so many events, and the mended one from then on."""
    with scratch_memory(9) as (memory, _clock):
        code = CodeMemory(memory, **WHY, checkpoint_every=4)
        kept = OverwrittenState(memory, **WHY, keep_history=keep_history)
        for written, event in enumerate(year().events()):
            code.reducer = BUGS[bug] if written < mended_after else REDUCER
            code.write(event)
            kept.write(event, code.reducer)
        code.reducer = REDUCER
        return Recovery(code.state(), kept.state(), kept.history())
