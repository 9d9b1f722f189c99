"""The conversations written for the course, each with the facts that it needs later."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from goldfish.conversation import Conversation, Message, ToolCall
from goldfish.errors import GoldfishError
from goldfish.i18n import _
from goldfish.replay.facts import Fact
from goldfish.resources import DATA, read_yaml

SCENARIOS = ("flower-shop", "pricing-agent", "coding-agent")


@dataclass(frozen=True)
class Scenario:
    conversation: Conversation
    facts: tuple[Fact, ...]


@cache
def load_scenario(name: str, language: str = "en") -> Scenario:
    if name not in SCENARIOS:
        raise GoldfishError(
            _("Unknown scenario {name!r}. Choose one of: {known}.").format(
                name=name, known=", ".join(SCENARIOS)
            )
        )
    written = read_yaml(DATA / "scenarios" / f"{name}.{language}.yaml")
    needed_at: dict[str, int] = {}
    messages, clock = [], 0.0
    for position, item in enumerate(written["messages"]):
        clock += item.get("after", 0)
        messages.append(_message(item, clock))
        needed_at |= dict.fromkeys(item.get("needs", ()), position)
    facts = tuple(
        Fact(
            label=fact["label"],
            subject=tuple(fact["subject"]),
            value=tuple(fact["value"]),
            superseded=tuple(fact.get("superseded", ())),
            needed_at=needed_at[fact["id"]],
            kind=fact["kind"],
        )
        for fact in written["facts"]
    )
    tools = tuple(written.get("tools", ()))
    return Scenario(Conversation(tuple(messages), tools, title=written["title"]), facts)


def _message(item: dict[str, Any], at: float) -> Message:
    return Message(
        role=item["role"],
        text=item.get("text", "").strip(),
        tool_calls=tuple(ToolCall(**call) for call in item.get("tool_calls", ())),
        tool_call_id=item.get("tool_call_id"),
        at=at,
    )
