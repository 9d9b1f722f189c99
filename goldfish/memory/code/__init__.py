"""Memory as code: typed state, rules that run unasked, and a log to rebuild the state from."""

from goldfish.memory.code.journal import Checkpoint, Journal
from goldfish.memory.code.memory import CodeMemory, Written
from goldfish.memory.code.reducer import REDUCER, Reducer
from goldfish.memory.code.rules import RULES, Alert
from goldfish.memory.code.state import State

__all__ = [
    "REDUCER",
    "RULES",
    "Alert",
    "Checkpoint",
    "CodeMemory",
    "Journal",
    "Reducer",
    "State",
    "Written",
]
