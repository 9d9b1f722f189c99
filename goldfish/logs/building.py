"""Builds a thread message by message, so that every reader treats calls and thinking alike."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from typing import Any

from goldfish.conversation import Conversation, Message, Role, ToolDefinition
from goldfish.logs.content import Content
from goldfish.logs.log import Thread
from goldfish.logs.records import Call, Compaction, Usage
from goldfish.logs.thinking import keeps_thinking
from goldfish.logs.values import as_object, as_text, first_of, kind_of, objects_in


class Builder:
    def __init__(self, model: str | None = None, title: str = "") -> None:
        self.model = model
        self.title = title
        self.tools: dict[str, ToolDefinition] = {}
        self.messages: list[Message] = []
        self.calls: list[Call] = []
        self.compactions: list[Compaction] = []
        self.turn_thinking: dict[int, int] = {}
        self._unanswered: dict[str, None] = {}
        self._waiting: defaultdict[str | None, deque[str]] = defaultdict(deque)
        self._instructions: range | None = None

    def offer(self, tools: Any) -> None:
        """Note tool definitions, in any provider's shape."""
        for tool in objects_in(tools):
            fields = as_object(first_of(tool, "function", "custom")) or tool
            name = as_text(fields.get("name")) or kind_of(tool)
            self.tools[name] = {
                "name": name,
                "description": as_text(fields.get("description")),
                "parameters": as_object(first_of(fields, "parameters", "input_schema")),
            }

    def say(
        self, role: Role, content: Content, name: str | None = None, at: float | None = None
    ) -> None:
        """Add a message that is not a reply, after any tool results that it carries."""
        for result in content.results:
            self.answer(replace(result, at=at))
        if content.texts or content.declared_tokens or not content.results:
            self.messages.append(replace(content.message(role, name, at), tool_calls=()))

    def answer(self, result: Message) -> None:
        """Add a tool result. One with no id answers the oldest open call, of its name if any."""
        call_id = result.tool_call_id
        waiting = self._waiting[result.name] or self._waiting[None]
        while not call_id and waiting:
            if (candidate := waiting.popleft()) in self._unanswered:
                call_id = candidate
        call_id = call_id or f"unasked-{len(self.messages)}"
        self._unanswered.pop(call_id, None)
        same = call_id == result.tool_call_id
        self.messages.append(result if same else replace(result, tool_call_id=call_id))

    def unanswered(self) -> list[str]:
        """Ids of the latest reply's tool calls that have no result yet."""
        return list(self._unanswered)

    def reply(
        self,
        content: Content,
        usage: Usage | None = None,
        model: str | None = None,
        at: float | None = None,
        *,
        name: str | None = None,
        aborted: bool = False,
    ) -> None:
        """Add one call and its whole reply."""
        position, model = len(self.messages), model or self.model
        message = self._with_call_ids(content.message("assistant", name, at))
        thinking = (usage.reasoning_tokens if usage else 0) or content.thinking_tokens or 0
        self.calls.append(Call(position, usage, model, at, message if aborted else None))
        if aborted:
            output = usage.output_tokens if usage else 0
            message = Message("assistant", reasoning_tokens=output, at=at)
        elif content.thinking_tokens is not None and keeps_thinking(model):
            message = replace(message, declared_tokens=message.declared_tokens + thinking)
        elif thinking:
            message = replace(message, reasoning_tokens=thinking)
            if content.thinking_tokens is not None:
                self.turn_thinking[position] = thinking
        if content.summary:
            # The provider compacted before it wrote this reply.
            self.compact([Message("user", content.summary)], at=at)
        self.messages.append(message)
        self._unanswered = dict.fromkeys(call.id for call in message.tool_calls)
        self._waiting.clear()
        for call in message.tool_calls:
            self._waiting[None].append(call.id)
            self._waiting[call.name].append(call.id)

    def pay(self, usage: Usage | None, model: str | None = None, at: float | None = None) -> None:
        """Add a call that left no reply on the branch."""
        self.calls.append(Call(None, usage, model or self.model, at))

    def compact(
        self,
        context: Iterable[range | Message],
        tokens_before: int | None = None,
        at: float | None = None,
    ) -> None:
        """From here on, the context is the opening system messages and then `context`."""
        if self._instructions is None:
            opening = takewhile(lambda message: message.role == "system", self.messages)
            self._instructions = range(len(list(opening)))
        parts = tuple(part for part in (self._instructions, *context) if part)
        self.compactions.append(Compaction(len(self.messages), parts, tokens_before or None, at))

    def build(self) -> Thread:
        models = Counter(call.model for call in self.calls if call.model)
        model = self.model or max(models, key=models.__getitem__, default=None)
        conversation = Conversation(
            tuple(self.messages), tuple(self.tools.values()), model, self.title
        )
        return Thread(conversation, tuple(self.calls), tuple(self.compactions), self.turn_thinking)

    def _with_call_ids(self, message: Message) -> Message:
        if all(call.id for call in message.tool_calls):
            return message
        calls = (
            replace(call, id=call.id or f"call-{len(self.messages)}-{index}")
            for index, call in enumerate(message.tool_calls)
        )
        return replace(message, tool_calls=tuple(calls))


def runs(positions: Iterable[range | Message]) -> list[range | Message]:
    """The same context, with neighbouring ranges joined."""
    joined: list[range | Message] = []
    for part in positions:
        last = joined[-1] if joined else None
        if isinstance(part, range) and isinstance(last, range) and last.stop == part.start:
            joined[-1] = range(last.start, part.stop)
        else:
            joined.append(part)
    return joined
