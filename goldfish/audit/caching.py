"""Prices a replay of the log's calls under each of three assumptions about the cache."""

from collections.abc import Sequence
from typing import Literal

from goldfish.audit.paid import PaidCall
from goldfish.audit.pricing import price
from goldfish.logs import Usage
from goldfish.replay import Trace

Cache = Literal["observed", "ideal", "none"]
"""`observed` misses wherever the log's cache missed. `ideal` misses only where it must."""
CACHES: tuple[Cache, ...] = ("observed", "ideal", "none")


def replay_costs(trace: Trace, paid: Sequence[PaidCall]) -> dict[Cache, float]:
    """Each call keeps its own model, pause and output. Only its prompt changes."""
    costs = dict.fromkeys(CACHES, 0.0)
    start = 0
    for call in paid:
        prices, output = call.model.prices, call.usage.output_tokens
        # Calls that were not paid for stored nothing, but may have changed the context.
        since = trace.calls[start : call.index + 1]
        repeated = 0 if call.changed_model else min(sum(c.repeated.values()) for c in since)
        summaries = sum(price(Usage(*side), prices) for c in since for side in c.side_calls)
        plain = Usage(since[-1].prompt_tokens, output)
        observed = _observed(call, plain, repeated)
        usages = (observed, _ideal(call, observed, repeated), plain)
        for cache, usage in zip(CACHES, usages, strict=True):
            costs[cache] += summaries + price(usage, prices)
        start = call.index + 1
    return costs


def _observed(call: PaidCall, plain: Usage, repeated: int) -> Usage:
    """The cache serves the same share of the repeated tokens as it really did."""
    if not call.rules:
        return plain
    real = call.usage
    share = min(real.cache_read_tokens / max(call.resent_tokens, 1), 1)
    if call.compacted and not call.expired and (real.cache_read_tokens or real.cache_write_tokens):
        share = 1  # That miss was the agent's own doing, and a what-if has no part in it.
    read = round(share * repeated) if repeated >= call.rules.minimum_tokens else 0
    unread = max(real.prompt_tokens - real.cache_read_tokens, real.cache_write_tokens, 1)
    stored = call.rules.tokens_written(plain.prompt_tokens, read) * real.cache_write_tokens
    return _cached(call, plain, read, stored // unread)


def _ideal(call: PaidCall, observed: Usage, repeated: int) -> Usage:
    """A real cache may outlive its promise, so the ideal one never does worse than it."""
    if not call.rules or call.shrank:
        return observed
    read = max(call.rules.tokens_read(repeated, call.idle_seconds), observed.cache_read_tokens)
    return _cached(call, observed, read, call.rules.tokens_written(observed.prompt_tokens, read))


def _cached(call: PaidCall, usage: Usage, read: int, written: int) -> Usage:
    for_an_hour = (
        written * call.usage.cache_write_1h_tokens // max(call.usage.cache_write_tokens, 1)
    )
    return Usage(usage.prompt_tokens, usage.output_tokens, 0, read, written, for_an_hour)
