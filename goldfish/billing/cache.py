"""A model of a provider's prompt cache."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from goldfish.resources import DATA, read_yaml

Miss = Literal["first", "short", "expired", "changed"]


@dataclass(frozen=True, slots=True)
class CacheRules:
    """A cache that works as advertised. Real ones miss more, so it gives a lower bound."""

    minimum_tokens: int = 1024
    lifetime_seconds: float = 300
    step_tokens: int = 1

    def tokens_read(self, repeated_tokens: int, idle_seconds: float) -> int:
        """How much of the prompt's unchanged opening is served from the cache."""
        if idle_seconds > self.lifetime_seconds:
            return 0
        whole_steps = repeated_tokens - repeated_tokens % self.step_tokens
        return whole_steps if whole_steps >= self.minimum_tokens else 0

    def tokens_written(self, prompt_tokens: int, tokens_read: int) -> int:
        """What was not read is stored for next time, if the prompt is long enough."""
        return prompt_tokens - tokens_read if prompt_tokens >= self.minimum_tokens else 0

    def why_missed(self, last_prompt_tokens: int, idle_seconds: float) -> Miss:
        """The reason that a call could not read all of the last prompt."""
        if not last_prompt_tokens:
            return "first"
        if last_prompt_tokens < self.minimum_tokens:
            return "short"
        return "expired" if idle_seconds > self.lifetime_seconds else "changed"


def default_rules(provider: str, model: str) -> CacheRules:
    preset = next(p for p in _presets() if re.match(p["models"], f"{provider}/{model}"))
    return CacheRules(**{key: value for key, value in preset.items() if key != "models"})


@cache
def _presets() -> list[dict[str, Any]]:
    return list(read_yaml(DATA / "cache-presets.yaml")["presets"].values())
