"""Our messages in the chat-completions shape, which endpoints and chat templates both take."""

from typing import Any

from goldfish.conversation import Message


def encodable(text: str) -> str:
    """Half of a surrogate pair, as a broken paste leaves, cannot be sent or tokenized."""
    return text.encode(errors="replace").decode()


def as_sent(message: Message) -> dict[str, Any]:
    role = "system" if message.is_instruction else message.role
    sent: dict[str, Any] = {"role": role, "content": encodable(message.text)}
    if message.tool_calls:
        sent["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": encodable(call.arguments) or "{}"},
            }
            for call in message.tool_calls
        ]
    if message.tool_call_id:
        sent["tool_call_id"] = message.tool_call_id
    return sent


def as_plain_turn(message: Message) -> dict[str, Any]:
    """For a model that knows nothing of tools: calls and results become ordinary text."""
    if message.role == "tool":
        return {"role": "user", "content": f"Tool result:\n{encodable(message.text)}"}
    return {"role": as_sent(message)["role"], "content": encodable(message.full_text)}
