"""Joins each call on the branch to its usage, its prices and what its cache could have done."""

from dataclasses import dataclass, replace

from goldfish.audit.pricing import Tariff, price
from goldfish.billing import CacheRules, Model
from goldfish.logs import Call, Thread, Usage
from goldfish.replay import Trace

_HOUR = 3600


@dataclass(frozen=True, slots=True)
class PaidCall:
    index: int
    """Its place among the calls of a trace."""
    usage: Usage
    """As reported; or as counted, with no cache, if the conversation reports none."""
    model: Model
    rules: CacheRules | None
    last_prompt_tokens: int
    idle_seconds: float
    changed_model: bool
    compacted: bool
    """The agent itself changed earlier messages since the last call."""
    after_user: bool

    @property
    def usd(self) -> float:
        return price(self.usage, self.model.prices)

    @property
    def resent_tokens(self) -> int:
        """The most that a cache could have served, to judge by the sizes alone."""
        return min(self.last_prompt_tokens, self.usage.prompt_tokens)

    @property
    def shrank(self) -> bool:
        """Something that the log does not show was taken out of the prompt."""
        return not self.compacted and self.usage.prompt_tokens < self.last_prompt_tokens

    @property
    def expired(self) -> bool:
        return self.rules is not None and self.idle_seconds > self.rules.lifetime_seconds


def has_usage(thread: Thread) -> bool:
    return any(call.usage and call.position for call in thread.calls)


def paid_calls(thread: Thread, trace: Trace, tariff: Tariff) -> list[PaidCall]:
    """Where others report usage, a call with none was cut off or failed, and is left out."""
    calls = {call.position: call for call in thread.calls if call.position}
    calls = calls or {point: Call(point) for point in trace.points}
    reported = thread.reported if has_usage(thread) else None
    paid: list[PaidCall] = []
    last, compacted = None, False
    for index, point in enumerate(trace.points):
        step, counted = trace.steps[index], trace.calls[index]
        compacted = compacted or bool(step.removed or step.inserted)
        if not (call := calls.get(point)) or (reported and not call.usage):
            continue
        model = tariff.model(call.model or thread.conversation.model)
        paid.append(
            PaidCall(
                index,
                call.usage or Usage(counted.prompt_tokens, counted.output_tokens),
                model,
                _rules(model, reported or Usage()),
                paid[-1].usage.prompt_tokens if paid else 0,
                _idle_seconds(last, call),
                changed_model=bool(paid) and model.name != paid[-1].model.name,
                compacted=compacted,
                after_user=step.new[-1].message.role == "user",
            )
        )
        last, compacted = call, False
    return paid


def _rules(model: Model, reported: Usage) -> CacheRules | None:
    """The log outranks the price list: it may show a cache, or one that lives for an hour."""
    rules = model.cache or (CacheRules() if reported.cache_read_tokens else None)
    if rules and 2 * reported.cache_write_1h_tokens > reported.cache_write_tokens:
        return replace(rules, lifetime_seconds=_HOUR)
    return rules


def _idle_seconds(last: Call | None, call: Call) -> float:
    if last is None or last.at is None or call.at is None:
        return 0.0
    return max(0.0, call.at - last.at)
