"""Replays a conversation under every strategy at several budgets, beside what really happened."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from goldfish.audit.baseline import as_logged
from goldfish.audit.caching import Cache, replay_costs
from goldfish.audit.paid import PaidCall
from goldfish.audit.reuse import Reuse, Use
from goldfish.errors import NothingFits
from goldfish.replay import Fact, Ledger, Replayer, Trace
from goldfish.strategies import FULL, lineup

AS_LOGGED = "as-logged"
BUDGET_SHARES = (0.25, 0.5, 0.75)
"""Of the room that messages took in the largest prompt, or had in the model's window."""


@dataclass(frozen=True, eq=False)
class Plan:
    strategy: str
    budget: int | None
    """None for the baseline and for full history, which heed no budget."""
    trace: Trace
    usd: Mapping[Cache, float]
    lost: Sequence[Use]
    loss: float
    """The share of all uses that are lost."""


@dataclass(frozen=True)
class WhatIfs:
    baseline: Plan
    plans: Sequence[Plan]
    budgets: Sequence[int]
    unfit: Mapping[tuple[str, int], str]
    """Each strategy and budget for which nothing fits, with the reason."""
    uses: int
    window: int | None

    def saving(self, plan: Plan, cache: Cache) -> float:
        """In dollars, against the baseline under the same cache."""
        return self.baseline.usd[cache] - plan.usd[cache]

    def share_saved(self, plan: Plan, cache: Cache) -> float:
        return self.saving(plan, cache) / (self.baseline.usd[cache] or 1)

    def overflows(self, plan: Plan) -> bool:
        """A log that went past the listed window shows that the real one is larger."""
        limit = max(self.window or 0, self.baseline.trace.budget)
        return self.window is not None and plan.trace.budget > limit

    def facts_lost(self, plan: Plan, ledger: Ledger) -> list[Fact]:
        return [record.fact for record in ledger.follow(plan.trace) if not record.kept]


def choose_budgets(peak: int, overhead: int, window: int | None) -> list[int]:
    room = max(min(peak, window or peak) - overhead, 0)
    return sorted({int(float(f"{overhead + share * room:.2g}")) for share in BUDGET_SHARES})


def replay_all(
    replayer: Replayer,
    baseline: Trace,
    paid: Sequence[PaidCall],
    window: int | None,
    budgets: Sequence[int] = (),
    progress: Callable[[float], None] | None = None,
) -> WhatIfs:
    reuse = Reuse(replayer.conversation.messages, baseline)

    def plan(strategy: str, budget: int | None, trace: Trace) -> Plan:
        lost, costs = reuse.lost(trace), replay_costs(trace, paid)
        return Plan(strategy, budget, trace, costs, lost, len(lost) / (reuse.uses or 1))

    budgets = sorted(set(budgets)) or choose_budgets(baseline.budget, replayer.overhead, window)
    strategies = {name: strategy for name, strategy in lineup().items() if name != FULL}
    pairs = [(name, budget) for budget in budgets for name in strategies]
    plans, unfit = [plan(FULL, None, as_logged(replayer, ()))], {}
    for done, (name, budget) in enumerate(pairs, 1):
        try:
            plans.append(plan(name, budget, replayer.replay(strategies[name], budget)))
        except NothingFits as error:
            unfit[name, budget] = str(error)
        if progress:
            progress(done / len(pairs))
    return WhatIfs(plan(AS_LOGGED, None, baseline), plans, budgets, unfit, reuse.uses, window)
