"""The short conversation that chapter 6 keeps in real files."""

from functools import cache
from itertools import chain, count
from pathlib import Path
from typing import Any

from goldfish.conversation import Message
from goldfish.memory.clock import Clock, ManualClock
from goldfish.memory.session import SessionLog
from goldfish.resources import DATA, read_yaml


@cache
def saved_chats() -> Any:
    return read_yaml(DATA / "saved-chats.en.yaml")


def messages_in(lines: list[dict[Any, str]]) -> list[Message]:
    return [Message(role, text) for line in lines for role, text in line.items()]


def yesterday() -> list[Message]:
    return messages_in(saved_chats()["yesterday"])


def open_log(path: Path, clock: Clock | None = None) -> SessionLog:
    """A log with ids that are easy to read: e1, e2 and so on."""
    ids = chain(["chat"], (f"e{number}" for number in count(1)))
    return SessionLog(path, clock=clock or ManualClock(), new_id=ids.__next__)


def write_log(path: Path, messages: list[Message]) -> SessionLog:
    log = open_log(path)
    for message in messages:
        log.append(message)
    return log
