"""Four ways to write down what is known of a user, and a hybrid, behind one interface."""

from goldfish.memory.formats.base import Format
from goldfish.memory.formats.cards import AdvancedCards, JsonCards
from goldfish.memory.formats.hybrid import Hybrid
from goldfish.memory.formats.notes import EnhancedNotes, SimpleNotes

FORMATS: dict[str, type[Format]] = {
    "simple-notes": SimpleNotes,
    "enhanced-notes": EnhancedNotes,
    "json-cards": JsonCards,
    "advanced-cards": AdvancedCards,
    "hybrid": Hybrid,
}

__all__ = [
    "FORMATS",
    "AdvancedCards",
    "EnhancedNotes",
    "Format",
    "Hybrid",
    "JsonCards",
    "SimpleNotes",
]
