"""Reads a conversation or an agent's log, in any format of docs/log-formats.md."""

from goldfish.logs.log import Log, Thread
from goldfish.logs.reading import read_log, read_log_file
from goldfish.logs.records import Call, Compaction, Usage
from goldfish.logs.unpacking import MAX_BYTES

__all__ = [
    "MAX_BYTES",
    "Call",
    "Compaction",
    "Log",
    "Thread",
    "Usage",
    "read_log",
    "read_log_file",
]
