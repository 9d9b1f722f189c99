"""The record of one replay. It holds only what changed, so it grows linearly."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from goldfish.billing import Call
from goldfish.strategies import Entry

Fate = Literal["dropped", "masked", "summarised", "stored"]


@dataclass(slots=True)
class Step:
    """What the strategy did before one call."""

    new: Sequence[Entry]
    removed: Mapping[Entry, Fate]
    inserted: Sequence[tuple[int, Entry]]
    """Entries of its own making, each with its place in the prompt."""

    def __post_init__(self) -> None:
        """What a note stands for is in a store, and so is a recalled passage that leaves again."""
        notes = (entry for _place, entry in self.inserted if entry.form == "stored")
        stored = {old for note in notes for old in note.replaces}
        self.removed = {
            entry: "stored" if entry in stored or entry.form == "recalled" else fate
            for entry, fate in self.removed.items()
        }


class Stay(NamedTuple):
    """The calls whose prompt held an entry, and what ended that."""

    calls: range
    fate: Fate | None


@dataclass(frozen=True)
class Trace:
    """Calls are numbered from 0 here, and from 1 wherever people read them."""

    budget: int
    points: Sequence[int]
    """For each call, how many messages of the conversation came before it."""
    steps: Sequence[Step]
    calls: Sequence[Call]

    @property
    def prompt_tokens(self) -> list[int]:
        return [call.prompt_tokens for call in self.calls]

    @property
    def first_overflow(self) -> int | None:
        """The first call that a provider with this window would refuse."""
        return next((i for i, size in enumerate(self.prompt_tokens) if size > self.budget), None)

    def prompts(self) -> Iterator[list[Entry]]:
        context: list[Entry] = []
        for step in self.steps:
            context = [entry for entry in (*context, *step.new) if entry not in step.removed]
            for place, entry in step.inserted:
                context.insert(place, entry)
            yield context

    def prompt(self, call: int) -> list[Entry]:
        """Exactly what was sent in that call."""
        return next(islice(self.prompts(), range(len(self.steps))[call], None))

    def stays(self) -> dict[Entry, Stay]:
        """Every entry that a strategy was given or made, from its arrival to its end."""
        stays = {}
        for call, step in enumerate(self.steps):
            for entry in (*step.new, *(entry for _place, entry in step.inserted)):
                stays[entry] = Stay(range(call, len(self.steps)), None)
            for entry, fate in step.removed.items():
                stays[entry] = Stay(range(stays[entry].calls.start, call), fate)
        return stays
