"""Writes shop-agent.jsonl: two of the course's scenarios as one session of the pi coding agent.

The text is model-written and the usage is simulated. No provider saw these calls.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from goldfish.billing import find_model
from goldfish.conversation import Message
from goldfish.models.extractive import ExtractiveSummariser
from goldfish.models.summariser import SECTIONS, SummaryRequest
from goldfish.replay import load_scenario
from goldfish.tokens import Counter

MODEL = "claude-sonnet-4-5"
START = datetime(2026, 3, 17, 9, tzinfo=UTC).timestamp()
BREAK_SECONDS = 900
PROVIDER = Counter("cl100k_base", ratio=1.2, hidden_tokens=2_400)
"""Stands in for another vendor's tokenizer, and for a system prompt that the log leaves out."""
COMPACT_ABOVE = 26_000
SUMMARY_TOKENS = 900
CLOCK_SECONDS = 30
"""The planted fault: the system prompt holds a clock, and so changes this often."""


def messages() -> Iterator[Message]:
    start = START
    for name in ("pricing-agent", "coding-agent"):
        for message in load_scenario(name).conversation.messages[1:]:
            at = start + (message.at or 0)
            calls = tuple(replace(c, id=f"{name[0]}-{c.id}") for c in message.tool_calls)
            answers = message.tool_call_id and f"{name[0]}-{message.tool_call_id}"
            yield replace(message, at=at, tool_calls=calls, tool_call_id=answers)
        start = at + BREAK_SECONDS


def entries() -> Iterator[dict[str, object]]:
    context: dict[str, Message] = {}
    cached, last_call = 0, 0.0
    for number, message in enumerate(messages(), 1):
        at, size = message.at or 0, PROVIDER.prompt(context.values())
        if message.role == "user" and size > COMPACT_ABOVE:
            kept = [id for id, m in context.items() if m.role == "user"][-1]
            old = [context.pop(id) for id in list(context)[: list(context).index(kept)]]
            request = SummaryRequest(old, "", SUMMARY_TOKENS, Counter(), SECTIONS)
            summary = ExtractiveSummariser().summarise(request)
            context, cached = {f"c{number}": Message("user", summary)} | context, 0
            fields = {"summary": summary, "firstKeptEntryId": kept, "tokensBefore": size}
            yield {"type": "compaction", "id": f"c{number}", **fields, "timestamp": iso(at)}
        body = as_pi(message)
        if message.role == "assistant":
            # A changed clock changes the prompt's opening, and a long pause always moves it.
            read = cached if at // CLOCK_SECONDS == last_call // CLOCK_SECONDS else 0
            output = PROVIDER.message(message) - PROVIDER.message(Message("assistant"))
            usage = {"input": 3, "output": output, "cacheRead": read, "cacheWrite": size - 3 - read}
            body |= {"model": find_model(MODEL).name, "usage": usage}
            cached, last_call = size - 3, at
        context[f"m{number}"] = message
        yield {"type": "message", "id": f"m{number}", "timestamp": iso(at), "message": body}


def as_pi(message: Message) -> dict[str, object]:
    content: list[object] = [{"type": "text", "text": message.text}] if message.text else []
    for call in message.tool_calls:
        arguments = json.loads(call.arguments)
        content.append(
            {"type": "toolCall", "id": call.id, "name": call.name, "arguments": arguments}
        )
    if message.role == "tool":
        return {"role": "toolResult", "toolCallId": message.tool_call_id, "content": content}
    return {"role": message.role, "content": content}


def iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()


if __name__ == "__main__":
    header = {"type": "session", "version": 3, "cwd": "/goldfish-flowers", "timestamp": iso(START)}
    lines: list[dict[str, object]] = [header | {"goldfishSample": __doc__.split("\n")[2]}]
    parent = None
    for entry in entries():
        lines.append(entry | {"parentId": parent})
        parent = entry["id"]
    text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    Path(__file__).with_name("shop-agent.jsonl").write_text(text, encoding="utf-8")
