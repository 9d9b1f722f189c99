"""The conversation log: an append-only file from which a conversation resumes."""

from goldfish.memory.session.log import SessionLog
from goldfish.session_format import Entry, Usage

__all__ = ["Entry", "SessionLog", "Usage"]
