"""What a token costs."""

import math
from dataclasses import dataclass

from goldfish.errors import GoldfishError
from goldfish.i18n import _


@dataclass(frozen=True, slots=True)
class Prices:
    """US dollars for a million tokens of each sort."""

    input: float
    output: float
    cache_read: float
    cache_write: float
    long_prompt: "tuple[int, Prices] | None" = None
    """Some models charge more for the whole call once the prompt is over a size."""

    def __post_init__(self) -> None:
        for price in (self.input, self.output, self.cache_read, self.cache_write):
            if not (math.isfinite(price) and price >= 0):
                raise GoldfishError(
                    _("A price must be zero or more, not {price}.").format(price=price)
                )

    def for_prompt(self, tokens: int) -> "Prices":
        if self.long_prompt and tokens > self.long_prompt[0]:
            return self.long_prompt[1].for_prompt(tokens)
        return self

    def repriced(self, input: float | None = None, output: float | None = None) -> "Prices":
        """With the user's own flat prices. Cache prices keep their ratio to the input price."""
        if input is None and output is None:
            return self
        input = self.input if input is None else input
        scale = input / self.input if self.input else 1.0
        output = self.output if output is None else output
        return Prices(input, output, self.cache_read * scale, self.cache_write * scale)
