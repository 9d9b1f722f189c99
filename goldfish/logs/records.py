"""What a log records besides messages: calls, their usage, and compactions."""

from collections.abc import Iterable
from dataclasses import dataclass

from goldfish.conversation import Message


@dataclass(frozen=True, slots=True)
class Usage:
    """Reported figures, with one meaning whichever provider reported them."""

    prompt_tokens: int = 0
    """The whole prompt: tokens read from the cache and written to it are included."""
    output_tokens: int = 0
    """The whole output: reasoning is included."""
    reasoning_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    cache_write_1h_tokens: int = 0
    """The part of `cache_write_tokens` that was stored for an hour, at a higher price."""
    cost_usd: float | None = None
    """The cost that the log's own tool recorded."""


def total_usage(usages: Iterable[Usage | None]) -> Usage | None:
    """The sum of those that are known, or None if none is."""
    known = [usage for usage in usages if usage]
    if not known:
        return None
    costs = [usage.cost_usd for usage in known if usage.cost_usd is not None]
    return Usage(
        prompt_tokens=sum(usage.prompt_tokens for usage in known),
        output_tokens=sum(usage.output_tokens for usage in known),
        reasoning_tokens=sum(usage.reasoning_tokens for usage in known),
        cache_read_tokens=sum(usage.cache_read_tokens for usage in known),
        cache_write_tokens=sum(usage.cache_write_tokens for usage in known),
        cache_write_1h_tokens=sum(usage.cache_write_1h_tokens for usage in known),
        cost_usd=sum(costs) if costs else None,
    )


@dataclass(frozen=True, slots=True)
class Call:
    """One call that was paid for."""

    position: int | None
    """Where its reply stands in the conversation, which is also its call point.

    None if it left no reply there: an abandoned branch, a summariser, a failed request.
    """
    usage: Usage | None = None
    """None when the log gives none, or only zeros."""
    model: str | None = None
    at: float | None = None
    aborted_reply: Message | None = None
    """What had arrived when the call was cut off. It was never resent, so the conversation
    holds an empty reply in its place."""


@dataclass(frozen=True, slots=True)
class Compaction:
    """A moment when the log's own agent replaced its context."""

    position: int
    """How many messages of the conversation came before it."""
    context: tuple[range | Message, ...]
    """The context just after it, in order: positions that were kept, and new messages."""
    tokens_before: int | None = None
    at: float | None = None

    @property
    def kept(self) -> tuple[range, ...]:
        return tuple(part for part in self.context if isinstance(part, range))

    @property
    def summary(self) -> tuple[Message, ...]:
        """What was written to stand in for the rest."""
        return tuple(part for part in self.context if isinstance(part, Message))
