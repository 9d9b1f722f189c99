"""How long a model's thinking is, and for how long it is resent."""

import re

_BYTES_PER_TOKEN = 4
_CLAUDE = re.compile(r"(opus|sonnet|haiku)-(\d)(?!\d)(?:[-.](\d)(?!\d))?")
_KEEPS_THINKING_FROM = {"opus": (4, 5), "sonnet": (4, 6), "haiku": (4, 6)}


def estimate_tokens(text: str) -> int:
    """A rough count, so that reading a log never has to load a tokenizer."""
    return -(-len(text.encode()) // _BYTES_PER_TOKEN)


def estimate_sealed_tokens(sealed: str) -> int:
    """A rough count of encrypted text, of which only the length shows.

    Each provider adds an envelope of a fixed size; docs/log-formats.md gives the method.
    """
    if "gAAAA" in sealed[:200]:  # how OpenAI's envelopes begin
        return max(0, len(sealed) - 900) // 7
    return max(0, len(sealed) - 240) * 3 // 4 // _BYTES_PER_TOKEN


def keeps_thinking(model: str | None) -> bool:
    """Whether earlier turns' thinking stays in the prompt. Otherwise only this turn's does."""
    if not (claude := _CLAUDE.search((model or "").lower())):
        return False
    family, major, minor = claude.groups()
    return (int(major), int(minor or 0)) >= _KEEPS_THINKING_FROM[family]
