"""What a call's prompt comes to in tokens, by OpenAI's published rule."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from goldfish.conversation import Message, ToolDefinition
from goldfish.tokens.encodings import get_encoding

MESSAGE_FRAME = 3
"""Marks around each message. The role's name adds one more token."""
REPLY_FRAME = 3
"""Marks that open the reply, paid once a call."""
TOOL_CALL_FRAME = 5
"""OpenAI publishes no rule for tool calls; docs/figures.md says how this was checked."""

_FUNCTION_FRAME = {"cl100k_base": 10, "o200k_base": 7}
_LONGEST_RUN = 10_000
# The lookbehinds start a match only where a run starts, which keeps the search linear.
_ENDLESS_RUN = re.compile(rf"(?<!\S)\S{{{_LONGEST_RUN}}}|(?<!\s)\s{{{_LONGEST_RUN}}}")


def needs_chunking(text: str) -> bool:
    """Whether the text has an unbroken run so long that tiktoken would stall or panic.

    Such text is counted in chunks, so its count is approximate.
    """
    return len(text) > _LONGEST_RUN and _ENDLESS_RUN.search(text) is not None


@dataclass(frozen=True, slots=True)
class Counter:
    """Counts tokens in one encoding.

    For another vendor's model, `ratio` scales each message and `hidden_tokens` stands for
    the part of every prompt that a log leaves out. Those counts are estimates.
    """

    encoding: str = "o200k_base"
    ratio: float = 1.0
    hidden_tokens: int = 0

    def text(self, text: str) -> int:
        if not text:
            return 0
        # encode_ordinary, because a user may well write "<|endoftext|>".
        encode = get_encoding(self.encoding).encode_ordinary
        if not needs_chunking(text):
            return len(encode(text))
        starts = range(0, len(text), _LONGEST_RUN)
        return sum(len(encode(text[start : start + _LONGEST_RUN])) for start in starts)

    def message(self, message: Message) -> int:
        """What the message adds to any prompt that holds it."""
        tokens = MESSAGE_FRAME + self.text(message.role) + self.text(message.text)
        if message.name:
            tokens += 1 + self.text(message.name)
        for call in message.tool_calls:
            # The name is sent twice: with the call, and again above its result.
            tokens += TOOL_CALL_FRAME + 2 * self.text(call.name) + self.text(call.arguments)
        return round(tokens * self.ratio) + message.declared_tokens

    def overhead(self, tools: Iterable[ToolDefinition] = ()) -> int:
        """What every call pays besides its messages."""
        definitions = sum(map(self._function, tools))
        visible = REPLY_FRAME + (definitions + 12 if definitions else 0)
        return round(visible * self.ratio) + self.hidden_tokens

    def prompt(self, messages: Iterable[Message], tools: Iterable[ToolDefinition] = ()) -> int:
        """The prompt tokens of sending these messages in one call."""
        return sum(map(self.message, messages)) + self.overhead(tools)

    def _function(self, tool: ToolDefinition) -> int:
        tokens = _FUNCTION_FRAME[self.encoding] + self.text(_described(tool, tool.get("name", "")))
        for properties in _property_lists(tool.get("parameters")):
            tokens += 3 + sum(self._property(name, spec) for name, spec in properties.items())
        return tokens

    def _property(self, name: str, spec: Any) -> int:
        spec = spec if isinstance(spec, Mapping) else {}
        tokens = 3 + self.text(_described(spec, f"{name}:{spec.get('type', '')}"))
        if isinstance(choices := spec.get("enum"), list):
            tokens += sum(3 + self.text(str(choice)) for choice in choices) - 3
        return tokens


def _described(spec: Mapping[str, Any], label: str) -> str:
    return f"{label}:{str(spec.get('description') or '').removesuffix('.')}"


def _property_lists(schema: Any) -> Iterator[Mapping[str, Any]]:
    """The properties of a schema and of those nested in it, which the rule treats alike."""
    pending = [schema]
    while pending:
        if isinstance(schema := pending.pop(), Mapping):
            pending.append(schema.get("items"))
            if isinstance(properties := schema.get("properties"), Mapping) and properties:
                yield properties
                pending.extend(properties.values())
