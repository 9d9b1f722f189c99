"""Works out what a strategy did, from the context before and the context after."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from goldfish.conversation import Message


def match_entries(after: Sequence[Message], *known: Mapping[str, Message]) -> list[str | None]:
    """For each message, the entry that already holds it, or None if the strategy wrote it.

    The first of `known` is tried first. Of equal messages the newest are taken, each once.
    """
    holders: defaultdict[Message, list[str]] = defaultdict(list)
    for entries in reversed(known):
        for id, message in entries.items():
            holders[message].append(id)
    matched: list[str | None] = []
    taken = set()
    for message in reversed(after):
        found = next((id for id in reversed(holders[message]) if id not in taken), None)
        taken.add(found)
        matched.append(found)
    return matched[::-1]


def sources_of(new: Message, removed: Mapping[str, Message]) -> list[str]:
    """A masked tool result comes from that result. A summary may draw on all that was removed."""
    same_call = [id for id, old in removed.items() if old.tool_call_id == new.tool_call_id]
    return same_call if new.tool_call_id and same_call else list(removed)
