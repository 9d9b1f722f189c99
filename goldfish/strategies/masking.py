"""A strategy that keeps every step of an agent's work but blanks its old tool results."""

from dataclasses import dataclass, replace

from goldfish.errors import GoldfishError
from goldfish.i18n import _
from goldfish.strategies.context import Entry, find_goal, newest_start
from goldfish.strategies.truncation import trim

PLACEHOLDER = "[old result removed]"


def mask(entry: Entry) -> Entry:
    """The entry with a placeholder for its text, unless that would save nothing."""
    message = replace(entry.message, text=PLACEHOLDER, declared_tokens=0)
    tokens = entry.counter.message(message)
    if tokens >= entry.tokens:
        return entry
    return replace(entry, message=message, tokens=tokens, form="masked", replaces=(entry,))


@dataclass(frozen=True)
class MaskOldResults:
    """Mask all but the last `keep` tool results. If that is not enough, drop the oldest too."""

    keep: int = 3

    def __post_init__(self) -> None:
        if self.keep < 1:
            raise GoldfishError(_("Keep at least one tool result."))

    def __call__(self, context: list[Entry], new: list[Entry], budget: int) -> list[Entry]:
        entries = context + new
        newest, results_seen = newest_start(entries), 0
        for index in reversed(range(len(entries))):
            entry = entries[index]
            if entry.form == "masked":
                break  # Earlier calls dealt with everything before it.
            if entry.message.role == "tool":
                results_seen += 1
                if results_seen > self.keep and index < newest:
                    entries[index] = mask(entry)
        return trim(entries, budget, pin=find_goal(entries))
