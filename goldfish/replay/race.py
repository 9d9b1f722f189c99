"""Puts several strategies through one conversation and scores each: cost and facts kept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from goldfish.billing import Bill, CacheRules, Prices, make_bill
from goldfish.errors import NothingFits
from goldfish.replay.ledger import FactRecord, Ledger, share_kept
from goldfish.replay.replayer import Replayer
from goldfish.replay.trace import Trace
from goldfish.strategies import Strategy


@dataclass(frozen=True)
class Result:
    name: str
    trace: Trace
    bill: Bill
    facts: Sequence[FactRecord]

    @property
    def peak_prompt_tokens(self) -> int:
        return max(self.trace.prompt_tokens)

    @property
    def total_prompt_tokens(self) -> int:
        """Every prompt token paid for, the summariser's own calls included."""
        side_calls = (side for call in self.trace.calls for side in call.side_calls)
        return sum(self.trace.prompt_tokens) + sum(side.prompt_tokens for side in side_calls)

    @property
    def facts_kept(self) -> float | None:
        return share_kept(self.facts)


@dataclass(frozen=True)
class Race:
    results: Sequence[Result]
    unfit: Mapping[str, str]
    """Strategies for which nothing fits, each with the reason."""


def race(
    replayer: Replayer,
    strategies: Mapping[str, Strategy],
    budget: int,
    prices: Prices,
    cache: CacheRules | None = None,
    ledger: Ledger | None = None,
) -> Race:
    """Raises NothingFits if no strategy at all can stay within the budget."""
    results, unfit = [], {}
    for name, strategy in strategies.items():
        try:
            trace = replayer.replay(strategy, budget)
        except NothingFits as error:
            unfit[name] = str(error)
            continue
        facts = ledger.follow(trace) if ledger else []
        results.append(Result(name, trace, make_bill(trace.calls, prices, cache), facts))
    if unfit and all(result.trace.first_overflow is not None for result in results):
        raise NothingFits(next(iter(unfit.values())))
    return Race(results, unfit)
