"""Predicts every prompt of a log from its first quarter, so that the rest can test the counts."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from goldfish.audit.calibration import Line, Pair, fit_line, fit_ratio, growth
from goldfish.logs import Call, Thread
from goldfish.tokens import Counter

_OPENAI = "gpt"


class Prompt(NamedTuple):
    """One call's prompt, measured three ways."""

    call: Call
    counted: int
    predicted: int
    reported: int | None
    is_fitted: bool
    """It is in the first quarter, so its error proves nothing."""

    @property
    def error(self) -> float | None:
        return self.predicted / self.reported - 1 if self.reported else None


@dataclass(frozen=True)
class Forecast:
    line: Line
    """For the conversation's usual model."""
    prompts: Sequence[Prompt]

    @property
    def checkable(self) -> list[Prompt]:
        """Those with a report, and with a context that the log shows."""
        return [p for p in self.prompts if p.reported and p.call.position is not None]

    @property
    def held_out(self) -> list[Prompt]:
        return [prompt for prompt in self.checkable if not prompt.is_fitted]

    @property
    def median_error(self) -> float | None:
        errors = [abs(prompt.error or 0) for prompt in self.held_out]
        return median(errors) if errors else None


def first_quarter(thread: Thread) -> list[Call]:
    """The calls that calibration may see: one at least, if any reports its prompt."""
    usable = [call for call in thread.branch_calls if call.usage and call.usage.prompt_tokens]
    early = {call.position for call in thread.calls[: len(thread.calls) // 4]}
    return [call for call in usable[: len(usable) // 4] if call.position in early] or usable[:1]


def forecast(threads: Sequence[Thread], counter: Counter) -> list[Forecast]:
    """Each conversation has its own hidden part. Those of one vendor share a ratio."""
    sizes = [_counted_prompts(thread, counter) for thread in threads]
    seen = [_pairs_by_vendor(*both) for both in zip(threads, sizes, strict=True)]
    steps: dict[str, list[Pair]] = defaultdict(list)
    for by_vendor in seen:
        for vendor, pairs in by_vendor.items():
            steps[vendor] += growth(pairs)
    ratios = {vendor: fit_ratio(found) for vendor, found in steps.items()}
    lines = [{v: fit_line(pairs, ratios[v]) for v, pairs in found.items()} for found in seen]
    return [_predict(*each) for each in zip(threads, sizes, lines, strict=True)]


def _counted_prompts(thread: Thread, counter: Counter) -> list[int]:
    overhead = counter.overhead(thread.conversation.tools)
    return [overhead + size for size in thread.context_sizes(counter.message)]


def _pairs_by_vendor(thread: Thread, sizes: list[int]) -> dict[str, list[Pair]]:
    pairs = defaultdict(list)
    for call in first_quarter(thread):
        assert call.usage and call.position is not None
        pairs[_vendor(call.model)].append((sizes[call.position], call.usage.prompt_tokens))
    return pairs


def _predict(thread: Thread, sizes: list[int], lines: dict[str, Line]) -> Forecast:
    fitted = {call.position for call in first_quarter(thread)}
    prompts = []
    point = next((call.position or 0 for call in thread.branch_calls), 0)
    for call in thread.calls:
        # The context of a call off the branch is unknown: the call before it stands in.
        point = point if call.position is None else call.position
        predicted = _line_for(call.model, lines).predict(sizes[point])
        reported = call.usage.prompt_tokens if call.usage else None
        prompts.append(Prompt(call, sizes[point], predicted, reported, call.position in fitted))
    return Forecast(_line_for(thread.conversation.model, lines), prompts)


def _line_for(model: str | None, lines: dict[str, Line]) -> Line:
    """A vendor that came after the first quarter borrows a line. OpenAI's ratio is known."""
    if (vendor := _vendor(model)) in lines:
        return lines[vendor]
    other = next(reversed(lines.values()), Line())
    return Line(round(other.hidden_tokens / other.ratio)) if vendor == _OPENAI else other


def _vendor(model: str | None) -> str:
    name = (model or "").lower().rpartition("/")[2]
    if re.match(r"(chat)?gpt|codex|o\d", name):
        return _OPENAI
    return "claude" if "claude" in name else re.split(r"[^a-z]", name, maxsplit=1)[0]
