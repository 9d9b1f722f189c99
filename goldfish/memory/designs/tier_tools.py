"""The tools with which a model manages the three tiers, under the names that Letta gave them."""

import json

from goldfish.conversation import ToolCall, ToolDefinition
from goldfish.errors import GoldfishError
from goldfish.i18n import _

_TOOLS = {
    "core_memory_append": ("Add a line to the memory that is in every prompt.", ["content"]),
    "core_memory_replace": (
        "Replace words in core memory. An empty replacement of a whole line removes it.",
        ["old_content", "new_content"],
    ),
    "archival_memory_insert": ("Store a fact that can be read alone, for later.", ["content"]),
    "archival_memory_search": ("Search the stored facts.", ["query"]),
    "conversation_search": ("Search all earlier messages by their words.", ["query"]),
}

TOOLS: tuple[ToolDefinition, ...] = tuple(
    {
        "name": name,
        "description": description,
        "parameters": {
            "type": "object",
            "properties": {argument: {"type": "string"} for argument in arguments},
            "required": arguments,
        },
    }
    for name, (description, arguments) in _TOOLS.items()
)


def checked_arguments(call: ToolCall) -> dict[str, str]:
    """A model may name any tool and write anything, so neither is taken on trust."""
    if call.name not in _TOOLS:
        raise GoldfishError(_("There is no tool {name!r}.").format(name=call.name[:80]))
    wanted = _TOOLS[call.name][1]
    try:
        given = json.loads(call.arguments)
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict) or not all(isinstance(given.get(name), str) for name in wanted):
        raise GoldfishError(
            _("{name} takes a JSON object with text for: {arguments}.").format(
                name=call.name, arguments=", ".join(wanted)
            )
        )
    return {name: given[name] for name in wanted}
