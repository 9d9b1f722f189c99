"""What a strategy works on: the entries of the context, and the signature it must have."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Literal

from goldfish.billing import SideCall
from goldfish.conversation import Message, pair_results
from goldfish.tokens import Counter

Form = Literal["original", "masked", "summarised", "stored", "recalled"]


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """A message as it stands in the context, counted once. Entries compare by identity."""

    message: Message
    tokens: int
    counter: Counter = field(repr=False)
    position: int | None = None
    """Where the message is in the conversation. A summary has no position."""
    bound: bool = False
    """A cut just before this entry would part a tool call from its result."""
    form: Form = "original"
    replaces: tuple["Entry", ...] = field(default=(), repr=False)
    side_calls: tuple[SideCall, ...] = field(default=(), repr=False)
    """The calls that it took to write this entry."""

    def source_positions(self) -> list[int]:
        """The messages that this entry stands for, through any number of summaries."""
        positions, pending = [], [self]
        while pending:
            entry = pending.pop()
            if entry.position is None:
                pending.extend(entry.replaces)
            else:
                positions.append(entry.position)
        return sorted(positions)


Strategy = Callable[[list[Entry], list[Entry], int], list[Entry]]
"""(the context it left last time, the new entries, the budget) -> the context to send.

The budget is for the entries alone: tool definitions and the reply's frame are already off it.
"""

_tokens_of = attrgetter("tokens")


def total_tokens(entries: Iterable[Entry]) -> int:
    return sum(map(_tokens_of, entries))


def make_entries(messages: Sequence[Message], counter: Counter) -> list[Entry]:
    """Count each message, and bind every tool result to the call that asked for it."""
    last_result = {call: result for result, call in pair_results(messages).items()}
    entries = []
    bound_until = -1
    for position, message in enumerate(messages):
        tokens = counter.message(message)
        entries.append(Entry(message, tokens, counter, position, bound=position <= bound_until))
        bound_until = max(bound_until, last_result.get(position, -1))
    return entries


def newest_start(entries: Sequence[Entry]) -> int:
    """Where the part that the model must answer begins. No strategy may remove that part."""
    start = len(entries) - 1
    while start > 0 and (entries[start].bound or entries[start].message.is_instruction):
        start -= 1
    return max(start, 0)


def find_goal(entries: Iterable[Entry]) -> Entry | None:
    """The user's first message, which usually says what the conversation is for."""
    return next((e for e in entries if e.message.role == "user" and e.form == "original"), None)
