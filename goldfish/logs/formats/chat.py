"""Messages with a role and content: OpenAI chat and fine-tuning, Anthropic, and flat JSONL.

A plain list of texts fits all of these at once, so one reader serves them all.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from goldfish.conversation import Role
from goldfish.i18n import N_, _
from goldfish.logs.building import Builder
from goldfish.logs.content import Content, tool_result
from goldfish.logs.log import Thread
from goldfish.logs.notes import ENTRY, MESSAGE, Notes, quotable
from goldfish.logs.source import Source
from goldfish.logs.usage import read_usage
from goldfish.logs.values import (
    Object,
    as_id,
    as_list,
    as_object,
    as_seconds,
    as_text,
    first_of,
    kind_of,
    objects_in,
)

ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "developer",
    "user": "user",
    "human": "user",
    "assistant": "assistant",
    "ai": "assistant",
    "tool": "tool",
    "function": "tool",
    "toolresult": "tool",
}
_ANTHROPIC_BLOCKS = {"tool_use", "tool_result", "thinking", "redacted_thinking", "server_tool_use"}
_KNOWN_BODIES = ("content", "text", "tool_calls", "toolCalls", "function_call", "refusal")


def matches(record: Object) -> bool:
    return "role" in record or "messages" in record or "Role" in record


def matches_anthropic(record: Object) -> bool:
    if "messages" in record and (
        record.get("system") or any("input_schema" in t for t in objects_in(record.get("tools")))
    ):
        return True
    blocks = (block for message in _messages(record) for block in as_list(message.get("content")))
    return any(kind_of(block) in _ANTHROPIC_BLOCKS for block in blocks)


def matches_flat(record: Object) -> bool:
    return any("toolCalls" in message or "toolCallId" in message for message in _messages(record))


def _messages(record: Object) -> list[Object]:
    return [record] if "role" in record else objects_in(record.get("messages"))


def read(source: Source) -> Iterator[Thread]:
    """The file's one list of messages, or each of its requests."""
    if any("messages" in as_object(record) for record in source.records):
        for request in source:
            yield read_request(request, source.notes).build()
        return
    if source.label == ENTRY:
        source.label = MESSAGE
    builder = Builder()
    for index, message in enumerate(source.records):
        source.point_at(index)
        if index == 0 and kind_of(message) in ("session", "header") and "role" not in message:
            builder.model = as_text(message.get("model")) or None
        else:
            add_message(builder, message, source.notes)
    yield builder.build()


def read_request(request: Object, notes: Notes) -> Builder:
    if not isinstance(messages := request.get("messages"), list):
        raise notes.error(_('There is no list under "messages".'))
    builder = Builder(as_text(request.get("model")) or None, as_text(request.get("title")))
    builder.offer(request.get("tools"))
    builder.offer(request.get("functions"))
    if system := request.get("system"):
        builder.say("system", Content(notes).add(system))
    for notes.message, message in enumerate(messages, start=1):
        add_message(builder, message, notes)
    notes.message = None
    return builder


def add_message(builder: Builder, message: Any, notes: Notes) -> None:
    if not isinstance(message, dict):
        raise notes.error(_('A message must be an object with "role" and "content".'))
    if "role" not in message:
        message = message | {key.strip().lower(): value for key, value in message.items()}
    role = read_role(message.get("role"), notes)
    if not any(key in message for key in _KNOWN_BODIES):
        notes.warn(N_('A message with no "content" was read as empty.'))
    body, name = first_of(message, "content", "text"), as_text(message.get("name")) or None
    at = as_seconds(first_of(message, "timestamp", "created_at"))
    if role == "tool":
        call_id = as_id(first_of(message, "tool_call_id", "toolCallId"))
        builder.answer(replace(tool_result(body, call_id, notes, at), name=name))
    elif role == "assistant":
        usage, model = read_usage(message.get("usage")), as_text(message.get("model"))
        builder.reply(reply_content(message, notes), usage, model, at, name=name)
    else:
        builder.say(role, Content(notes).add(body), name, at)


def read_role(role: Any, notes: Notes) -> Role:
    if known := ROLES.get(as_text(role).strip().lower()):
        return known
    if role is None:
        raise notes.error(_('The message has no "role".'))
    problem = _('The role "{role}" is unknown. Use system, developer, user, assistant or tool.')
    raise notes.error(problem.format(role=quotable(role)))


def reply_content(message: Object, notes: Notes) -> Content:
    content = Content(notes).add(first_of(message, "content", "text")).add(message.get("refusal"))
    calls = first_of(message, "tool_calls", "toolCalls")
    for call in objects_in([*as_list(calls), calls, message.get("function_call")]):
        content.add_call(call)
    if reasoning := as_text(message.get("reasoning_content")):
        content.add_thinking({"thinking": reasoning})
    return content
