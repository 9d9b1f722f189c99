"""Tool definitions in one shape, and the pairing of results with calls."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from goldfish.conversation import Message, ToolCall, ToolDefinition
from goldfish.logs.values import as_object, as_text, first_of, kind_of, objects_in


def tool_definitions(tools: Any) -> dict[str, ToolDefinition]:
    """Any provider's list of tools, flat and by name."""
    definitions: dict[str, ToolDefinition] = {}
    for tool in objects_in(tools):
        fields = as_object(first_of(tool, "function", "custom")) or tool
        name = as_text(fields.get("name")) or kind_of(tool)
        definitions[name] = {
            "name": name,
            "description": as_text(fields.get("description")),
            "parameters": as_object(first_of(fields, "parameters", "input_schema")),
        }
    return definitions


class OpenCalls:
    """The tool calls of the latest reply that have no result yet."""

    def __init__(self, calls: Iterable[ToolCall] = ()) -> None:
        self.ids: dict[str, None] = {}
        self._queues: dict[str | None, deque[str]] = {}
        for call in calls:
            self.ids[call.id] = None
            self._queues.setdefault(None, deque()).append(call.id)
            self._queues.setdefault(call.name, deque()).append(call.id)

    def close(self, result: Message) -> str | None:
        """The id that a result answers: its own, or the oldest open call's, by name if it can."""
        call_id = result.tool_call_id
        for queue in (self._queues.get(result.name), self._queues.get(None)):
            while queue and not call_id:
                if (oldest := queue.popleft()) in self.ids:
                    call_id = oldest
        self.ids.pop(call_id or "", None)
        return call_id
