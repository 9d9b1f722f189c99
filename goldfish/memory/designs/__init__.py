"""Long-term memories on the store. Each hears messages, and recalls passages for a question."""

from goldfish.memory.designs.design import Change, Design
from goldfish.memory.designs.facts import AddOnly, Overwriting
from goldfish.memory.designs.fading import Fading, retention
from goldfish.memory.designs.plain import SearchedMessages, StaticPrefix
from goldfish.memory.designs.tiers import Tiers

__all__ = [
    "AddOnly",
    "Change",
    "Design",
    "Fading",
    "Overwriting",
    "SearchedMessages",
    "StaticPrefix",
    "Tiers",
    "retention",
]
