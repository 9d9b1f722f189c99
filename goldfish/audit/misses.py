"""Finds the calls whose cache served less than it might have, what that cost, and why."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from goldfish.audit.paid import PaidCall
from goldfish.audit.pricing import read_rate, unread_rate

Reason = Literal["model", "short", "off", "expired", "compacted", "shrank", "new-turn", "unknown"]

SMALLEST_MISS = 1024
"""Caches work in blocks and leave a prompt's tail out, so a smaller shortfall is no miss."""


class Miss(NamedTuple):
    call: PaidCall
    tokens: int
    """Resent, yet not served from the cache."""
    usd: float
    """What they cost above the price of reading them."""
    reason: Reason


def find_misses(paid: Sequence[PaidCall]) -> list[Miss]:
    """The first call has nothing to miss."""
    is_on = any(call.usage.cache_read_tokens or call.usage.cache_write_tokens for call in paid)
    misses = []
    for call in paid:
        usage, prices = call.usage, call.model.prices
        tokens = call.resent_tokens - usage.cache_read_tokens
        if call.rules and tokens > SMALLEST_MISS:
            usd = tokens * (unread_rate(usage, prices) - read_rate(usage, prices))
            misses.append(Miss(call, tokens, usd, why_missed(call, is_on)))
    return misses


def why_missed(call: PaidCall, cache_is_on: bool) -> Reason:
    if call.changed_model:
        return "model"
    if call.rules and call.last_prompt_tokens < call.rules.minimum_tokens:
        return "short"
    if not cache_is_on:
        return "off"
    if call.expired:
        return "expired"
    if call.compacted:
        return "compacted"
    if call.shrank:
        return "shrank"
    # The log shows no cause for these two. The first is at least a pattern to look into.
    return "new-turn" if call.after_user else "unknown"


def by_reason(misses: Sequence[Miss]) -> dict[Reason, list[Miss]]:
    """The dearest reason first."""
    groups: dict[Reason, list[Miss]] = {}
    for miss in misses:
        groups.setdefault(miss.reason, []).append(miss)
    return dict(sorted(groups.items(), key=lambda group: -sum(miss.usd for miss in group[1])))
