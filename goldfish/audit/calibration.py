"""Learns how our count relates to the provider's: reported = hidden + ratio × counted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from goldfish.conversation import Message
from goldfish.tokens import Counter

Pair = tuple[int, int]
"""Counted tokens and reported tokens, of one prompt or of the growth between two."""

_PRIOR_TOKENS = 200
"""Growth assumed to have a ratio of 1, so that a few tiny steps cannot set the ratio alone."""
_NOISE_TOKENS = 200
_LEAST_RATIO, _MOST_RATIO = 0.25, 4.0


class Line(NamedTuple):
    hidden_tokens: int = 0
    """What every prompt holds and the log does not: a system prompt, tool definitions."""
    ratio: float = 1.0
    """The provider's tokens for each of ours."""

    def predict(self, counted: int) -> int:
        return self.hidden_tokens + round(self.ratio * counted)


def growth(prompts: Sequence[Pair]) -> list[Pair]:
    """How much each prompt grew over the last. The hidden part cancels out."""
    steps = ((after[0] - before[0], after[1] - before[1]) for before, after in pairwise(prompts))
    return [step for step in steps if step[0] > 0]


def fit_ratio(steps: Iterable[Pair]) -> float:
    """Reported growth over counted growth, without the jumps that the log does not explain."""
    if not (steps := list(steps)):
        return 1.0
    usual = median(reported / counted for counted, reported in steps)
    plain = [(c, r) for c, r in steps if abs(r - usual * c) <= c / 2 + _NOISE_TOKENS]
    reported = sum(r for _c, r in plain) + _PRIOR_TOKENS
    counted = sum(c for c, _r in plain) + _PRIOR_TOKENS
    return _plausible(reported / counted)


def fit_line(prompts: Sequence[Pair], ratio: float) -> Line:
    """What the ratio leaves unexplained is hidden. That can change, so the newer half decides."""
    recent = prompts[len(prompts) // 2 :]
    hidden = median(reported - ratio * counted for counted, reported in recent)
    if hidden >= 0:
        return Line(round(hidden), ratio)
    return Line(0, _plausible(median(reported / counted for counted, reported in recent)))


def _plausible(ratio: float) -> float:
    return min(max(ratio, _LEAST_RATIO), _MOST_RATIO)


@dataclass(frozen=True, slots=True)
class CalibratedCounter(Counter):
    """Counts as a `Line` predicts. Its copies share `seen`, so no text is tokenised twice."""

    seen: dict[str, int] = field(default_factory=dict, compare=False, repr=False)

    def text(self, text: str) -> int:
        if (tokens := self.seen.get(text)) is None:
            tokens = self.seen[text] = Counter.text(self, text)
        return tokens

    def message(self, message: Message) -> int:
        # The line was fitted to whole prompts, so it scales what has no text too.
        return Counter.message(self, message) + round(message.declared_tokens * (self.ratio - 1))
