"""What a strategy asks of whoever writes its summaries."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from goldfish.conversation import Message
from goldfish.tokens import Counter

GOAL = "Goal"
CONSTRAINTS = "Constraints & Preferences"
PROGRESS = "Progress"
DECISIONS = "Key Decisions"
NEXT_STEPS = "Next Steps"
CRITICAL_CONTEXT = "Critical Context"
SECTIONS = (GOAL, CONSTRAINTS, PROGRESS, DECISIONS, NEXT_STEPS, CRITICAL_CONTEXT)
"""The sections of a compaction summary in the pi coding agent."""


@dataclass(frozen=True, slots=True)
class SummaryRequest:
    """All that a summariser is shown. It never learns which facts will be looked for."""

    messages: Sequence[Message]
    previous: str
    """The last summary, which this one replaces; empty the first time."""
    max_tokens: int
    counter: Counter
    sections: tuple[str, ...] = ()

    @property
    def instructions(self) -> str:
        """The request in words, for a model. Its tokens are on the bill either way."""
        layout = f" Use these headings: {'; '.join(self.sections)}." if self.sections else ""
        return (
            "Summarise the conversation below for an assistant that must carry it on. "
            "Fold in the earlier summary, if there is one. Keep names, numbers, paths and "
            f"decisions exact, and prefer later values.{layout} "
            f"Write at most {self.max_tokens} tokens."
        )


class Summariser(Protocol):
    def summarise(self, request: SummaryRequest) -> str: ...
