"""mini-swe-agent trajectories: chat messages, each reply with the raw response in `extra`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from goldfish.logs.building import Builder
from goldfish.logs.content import Content
from goldfish.logs.formats import chat, responses
from goldfish.logs.formats.swe_agent import is_observation
from goldfish.logs.log import Thread
from goldfish.logs.notes import Notes
from goldfish.logs.source import Source, members
from goldfish.logs.usage import read_usage
from goldfish.logs.values import Object, as_amount, as_object, as_seconds, as_text, as_word, dig


def matches(record: Object) -> bool:
    return "trajectory_format" in record or any(
        "response" in (extra := as_object(message.get("extra"))) or "actions" in extra
        for message in members(record, "messages")
    )


def read(source: Source) -> Iterator[Thread]:
    for run, messages in source.conversations("messages"):
        builder = Builder(as_text(dig(run, "info", "config", "model", "model_name")) or None)
        for message in messages:
            _add(builder, message, source.notes)
        yield builder.build()


def _add(builder: Builder, message: Any, notes: Notes) -> None:
    fields = as_object(message)
    role, extra = as_word(fields.get("role")), as_object(fields.get("extra"))
    is_response = not role and isinstance(fields.get("output"), list) and "call_id" not in fields
    response = fields if is_response else as_object(extra.get("response"))
    usage, model = read_usage(response.get("usage")), as_text(response.get("model"))
    if usage and (cost := as_amount(extra.get("cost"))):
        usage = replace(usage, cost_usd=cost)
    at = as_seconds(extra.get("timestamp") or fields.get("timestamp") or response.get("created"))
    if is_response:
        responses.add_response(builder, response, notes)
        builder.calls[-1] = replace(builder.calls[-1], usage=usage)
    elif role == "assistant":
        builder.reply(chat.reply_content(fields, notes), usage, model, at)
    else:
        if response:  # a reply that could not be parsed was billed, then replaced by this error
            builder.pay(usage, model, at)
        if role == "user" and is_observation(builder) and not extra.get("interrupt_type"):
            builder.observe(Content(notes).add(fields.get("content")).message("tool", at))
        elif role != "exit":
            responses.add_input(builder, fields or message, notes, at)
