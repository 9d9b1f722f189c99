"""Gets a summary written, holds it to its size, and notes what it cost."""

from collections.abc import Sequence
from typing import NamedTuple

from goldfish.billing import SideCall
from goldfish.conversation import Message
from goldfish.models.summariser import Summariser, SummaryRequest
from goldfish.strategies.context import Entry, total_tokens
from goldfish.tokens import Counter

HEADER = "Summary of the earlier conversation:\n"
SMALLEST_USEFUL = 12


class Draft(NamedTuple):
    text: str = ""
    side_calls: tuple[SideCall, ...] = ()


def previous_summary(entries: Sequence[Entry]) -> str:
    summaries = (entry.message.text for entry in entries if entry.form == "summarised")
    return "\n".join(text.removeprefix(HEADER) for text in summaries)


def room_for_text(room: int, counter: Counter) -> int:
    """How many tokens of text a summary entry of `room` tokens can hold."""
    return int((room - counter.message(Message("user", HEADER))) / counter.ratio)


def draft(
    summariser: Summariser, old: Sequence[Entry], max_tokens: int, sections: tuple[str, ...] = ()
) -> Draft:
    """One call to the summariser, which reads the last summary and the messages after it."""
    if not old or max_tokens < SMALLEST_USEFUL:
        return Draft()
    counter = old[0].counter
    messages = [entry.message for entry in old if entry.form != "summarised"]
    request = SummaryRequest(messages, previous_summary(old), max_tokens, counter, sections)
    text = summariser.summarise(request)
    read = counter.message(Message("system", request.instructions)) + total_tokens(old)
    written = round(counter.text(text) * counter.ratio)
    return Draft(text, (SideCall(read, written),))


def summary_entry(old: Sequence[Entry], drafts: Sequence[Draft], room: int) -> list[Entry]:
    """The entry that replaces `old`, cut to `room` tokens; none if nothing was written."""
    side_calls = tuple(call for part in drafts for call in part.side_calls)
    if not side_calls:
        return []
    counter = old[0].counter
    text = "\n".join(part.text for part in drafts if part.text)
    # A model may write more than it was asked for.
    while (tokens := counter.message(message := Message("user", HEADER + text))) > room:
        text = text[: min(len(text) - 1, len(text) * room // tokens)]
    return [
        Entry(
            message, tokens, counter, form="summarised", replaces=tuple(old), side_calls=side_calls
        )
    ]
