"""What a memory asks of whoever picks the facts out of a conversation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from goldfish.conversation import Message

Kind = Literal["preference", "personal", "project", "lesson", "other"]


@dataclass(frozen=True, slots=True)
class Extracted:
    text: str
    """One sentence that can be read alone."""
    source: int
    """The index of the message that said it."""
    kind: Kind = "other"
    key: str | None = None
    """What it is about, such as `home` or `mother's allergy to lilies`, if that is known.

    Facts with one key compete: the later one is taken to correct the earlier.
    """
    value: str | None = None
    """What it says about that, such as `Lisbon`."""


class Extractor(Protocol):
    @property
    def name(self) -> str:
        """Shown beside its facts, so that nobody takes rules for a model."""

    def extract(self, messages: Sequence[Message]) -> list[Extracted]:
        """The facts worth keeping, in order. It never learns which will be asked for."""
