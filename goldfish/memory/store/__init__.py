"""One SQLite store for everything that an agent keeps about its users."""

from goldfish.memory.store.audit import Event
from goldfish.memory.store.keywords import Hit
from goldfish.memory.store.memory import Memory
from goldfish.memory.store.receipt import Receipt
from goldfish.memory.store.record import NoConsent, NoSuchRecord, Record, Version
from goldfish.memory.store.store import Store

__all__ = [
    "Event",
    "Hit",
    "Memory",
    "NoConsent",
    "NoSuchRecord",
    "Receipt",
    "Record",
    "Store",
    "Version",
]
