"""Tells a log's format from its content. A new format is one reader and one line here."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from goldfish.errors import GoldfishError
from goldfish.i18n import _
from goldfish.logs.formats import chat
from goldfish.logs.log import Thread
from goldfish.logs.source import Source
from goldfish.logs.values import Object, objects_in


class Format(NamedTuple):
    name: str
    matches: Callable[[Object], bool]
    read: Callable[[Source], Iterable[Thread]]


# The first format that any record matches wins, so the most particular come first.
FORMATS = (
    Format("anthropic-messages", chat.matches_anthropic, chat.read),
    Format("flat-jsonl", chat.matches_flat, chat.read),
    Format("openai-chat", chat.matches, chat.read),
)


def detect(source: Source) -> Format:
    records = objects_in(source.records)
    for candidate in FORMATS:
        if any(map(candidate.matches, records)):
            return candidate
    raise GoldfishError(
        _(
            "The file is JSON, but not a conversation or a log of a known format. "
            'The simplest is a list of messages, each with "role" and "content".'
        )
    )
