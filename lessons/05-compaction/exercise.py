"""Exercise: write a strategy."""

from collections.abc import Iterator

from goldfish.conversation import orphans
from goldfish.course.exercises import Case
from goldfish.i18n import _
from goldfish.replay import SCENARIOS, Ledger, Replayer, Trace, load_scenario
from goldfish.strategies import Entry, Strategy, drop_oldest, find_goal, mask, newest_start, trim

BUDGET = 2000


def solution(context: list[Entry], new: list[Entry], budget: int) -> list[Entry]:
    entries = context + new
    newest = newest_start(entries)
    # The user's words are the hardest to get back, so everyone else's are masked first.
    older = [
        entry if entry.message.role in ("system", "user") else mask(entry)
        for entry in entries[:newest]
    ]
    return trim(older + entries[newest:], budget, pin=find_goal(entries))


def keeps_everything(context: list[Entry], new: list[Entry], budget: int) -> list[Entry]:
    return context + new


def keeps_only_the_user(context: list[Entry], new: list[Entry], budget: int) -> list[Entry]:
    return trim([entry for entry in context + new if entry.message.role != "tool"], budget)


MISTAKES = (keeps_everything, keeps_only_the_user, drop_oldest)


def cases() -> Iterator[Case]:
    yield Case(_("Conversations that overflow the budget"), _overflows, 0)
    yield Case(_("Prompts with an orphaned call or result"), _orphaned, 0)
    yield Case(_("Prompts without the instructions or the newest message"), _incomplete, 0)
    yield Case(
        _("Keeps more facts than dropping the oldest"),
        lambda s: _kept(s) > _kept(drop_oldest),
        True,
    )


def _traces(strategy: Strategy) -> list[Trace]:
    return [
        Replayer(load_scenario(name).conversation).replay(strategy, BUDGET) for name in SCENARIOS
    ]


def _overflows(strategy: Strategy) -> int:
    return sum(trace.first_overflow is not None for trace in _traces(strategy))


def _orphaned(strategy: Strategy) -> int:
    prompts = (prompt for trace in _traces(strategy) for prompt in trace.prompts())
    return sum(bool(orphans([entry.message for entry in prompt])) for prompt in prompts)


def _incomplete(strategy: Strategy) -> int:
    return sum(
        trace.steps[0].new[0] not in prompt or step.new[-1] not in prompt
        for trace in _traces(strategy)
        for step, prompt in zip(trace.steps, trace.prompts(), strict=True)
    )


def _kept(strategy: Strategy) -> int:
    ledgers = (Ledger(load_scenario(name).facts) for name in SCENARIOS)
    followed = map(Ledger.follow, ledgers, _traces(strategy))
    return sum(record.kept for records in followed for record in records)
