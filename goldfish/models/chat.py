"""What an agent asks of a model that talks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from goldfish.conversation import Message, ToolDefinition


@dataclass(frozen=True, slots=True)
class Reply:
    message: Message
    prompt_tokens: int | None = None
    """As the back end reported them, if it did; so too `output_tokens`."""
    output_tokens: int | None = None


class Chat(Protocol):
    @property
    def name(self) -> str: ...

    def reply(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[ToolDefinition] = (),
        max_tokens: int = 256,
    ) -> Reply:
        """Make one call. A failure is a GoldfishError that names its cause."""
