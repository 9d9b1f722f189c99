"""Small logs in every format, written for these tests, and the pieces to build more."""

import json

from goldfish.logs import read_log

SONNET = "claude-sonnet-4-5"


def jsonl(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def read(value):
    return read_log(json.dumps(value))


def thread_of(records):
    return read_log(jsonl(records)).threads[0]


def texts(messages):
    return [message.text for message in messages]


def roles(thread):
    return [message.role for message in thread.conversation.messages]


def user(text):
    return {"role": "user", "content": text}


def assistant(text, **more):
    return {"role": "assistant", "content": text, **more}


def text_block(text):
    return {"type": "text", "text": text}


def tool_use(call_id):
    return {"type": "tool_use", "id": call_id, "name": "stock", "input": {"flower": "rose"}}


def tool_result(call_id, content):
    return {"type": "tool_result", "tool_use_id": call_id, "content": content}


def claude_user(uuid, parent, content, **more):
    return {"type": "user", "uuid": uuid, "parentUuid": parent, "message": user(content), **more}


def claude_reply(uuid, parent, block, reply_id=None, output=5, model=SONNET, **more):
    usage = {
        "input_tokens": 10,
        "cache_read_input_tokens": 100,
        "cache_creation_input_tokens": 30,
        "cache_creation": {"ephemeral_1h_input_tokens": 20},
        "output_tokens": output,
    }
    blocks = [text_block(block) if isinstance(block, str) else block]
    message = assistant(blocks, id=reply_id or uuid, model=model, usage=usage)
    return {"type": "assistant", "uuid": uuid, "parentUuid": parent, "message": message, **more}


def claude_compaction(uuid, parent, summary, **details):
    boundary = {"type": "system", "subtype": "compact_boundary", "uuid": f"{uuid}-boundary"}
    boundary |= {"parentUuid": None, "logicalParentUuid": parent}
    boundary["compactMetadata"] = {"preTokens": 900, **details}
    return [boundary, claude_user(uuid, f"{uuid}-boundary", summary, isCompactSummary=True)]


PI_HEADER = {"type": "session", "cwd": "/shop"}


def pi_entry(message, entry_id=None, parent=None):
    entry = {"type": "message", "timestamp": "2026-03-01T10:00:00Z", "message": message}
    return entry | ({"id": entry_id, "parentId": parent} if entry_id else {})


def pi_usage(prompt=100):
    return {"input": prompt, "output": 9, "cacheRead": 40, "cacheWrite": 10, "cost": {"total": 0.5}}


def pi_reply(text, *blocks, **more):
    return assistant([text_block(text), *blocks], model=SONNET, usage=pi_usage()) | more


def codex(kind, second=0, **payload):
    return {"timestamp": f"2026-03-01T10:00:{second:02}Z", "type": kind, "payload": payload}


def codex_say(role, text, second=0):
    content = [{"type": "input_text", "text": text}]
    return codex("response_item", second, type="message", role=role, content=content)


def codex_call(call_id):
    return codex("response_item", type="function_call", call_id=call_id, name="ls", arguments="{}")


def codex_output(call_id):
    return codex("response_item", type="function_call_output", call_id=call_id, output="a.py")


def codex_usage(prompt, total, second=0):
    last = {"input_tokens": prompt, "cached_input_tokens": 8, "output_tokens": 4}
    info = {"last_token_usage": last, "total_token_usage": {"input_tokens": total}}
    return codex("event_msg", second, type="token_count", info=info)


def chat_call(messages, reply, prompt=50):
    usage = {"prompt_tokens": prompt, "completion_tokens": 5}
    response = {"choices": [{"message": assistant(reply)}], "usage": usage, "created": 1700000000}
    return {"request": {"model": "gpt-4o", "messages": messages}, "response": response}


def node(parent, role, text="", content=None, **more):
    content = content or {"content_type": "text", "parts": [text]}
    return {"parent": parent, "message": {"author": {"role": role}, "content": content, **more}}


def langchain(kind, content, **more):
    return {"type": kind, "data": {"content": content, **more}}


FUNCTION = {"name": "stock", "description": "Stems left", "parameters": {"type": "object"}}
CALL = {"id": "c1", "type": "function", "function": {"name": "stock", "arguments": "{}"}}
CHAT = [
    {"role": "developer", "content": "Sell flowers."},
    {"role": "user", "name": "ada", "content": " 有玫瑰吗？ 🌹\n"},
    assistant(None, tool_calls=[CALL]),
    {"role": "tool", "tool_call_id": "c1", "content": "12"},
    assistant("Twelve."),
]
THINKING = {"type": "thinking", "thinking": "Count the stems. " * 8, "signature": "c2lnbg=="}
RESPONSE_USAGE = {"prompt_tokens": 70, "completion_tokens": 7}

SESSION = [
    {"type": "goldfish-session", "version": 1, "tools": [FUNCTION]},
    {"type": "message", "id": "a", "message": {"role": "user", "text": "Roses?"}},
    {"type": "message", "id": "x", "parent": "a", "message": {"role": "assistant", "text": "No."}},
    {"type": "message", "id": "b", "parent": "a", "message": {"role": "assistant", "text": "12."}},
    {"type": "message", "id": "c", "parent": "b", "message": {"role": "user", "text": "Red?"}},
    {"type": "derived", "id": "d", "parent": "c", "message": {"role": "user", "text": "Roses"}},
    {"type": "compaction", "id": "e", "parent": "d", "context": ["d", "c"]}
    | {"usage": {"prompt_tokens": 30, "output_tokens": 2}},
    {"type": "message", "id": "f", "parent": "e", "message": {"role": "assistant", "text": "Yes."}}
    | {"model": SONNET, "usage": {"prompt_tokens": 50, "output_tokens": 3}},
]

SAMPLES = {
    "goldfish-session": SESSION,
    "openai-chat": CHAT,
    "openai-fine-tuning": [{"messages": CHAT, "functions": [FUNCTION]}, {"messages": CHAT[:2]}],
    "flat-jsonl": [
        user("Roses?"),
        assistant("Looking.", toolCalls=[{"id": "c1", "name": "stock", "arguments": {"n": 1}}]),
        {"role": "tool", "toolCallId": "c1", "result": "12"},
    ],
    "anthropic-messages": [
        {
            "system": [text_block("Sell flowers.")],
            "model": SONNET,
            "tools": [{"name": "stock", "input_schema": {"type": "object"}}],
            "messages": [
                user("Roses?"),
                assistant([THINKING, tool_use("c1")]),
                user([tool_result("c1", [text_block("12"), {"type": "image"}])]),
                assistant("Twelve."),
                user("Thanks."),
            ],
        }
    ],
    "openai-responses": [
        user([{"type": "input_text", "text": "Roses?"}]),
        {"type": "reasoning", "summary": [], "encrypted_content": "gAAAA" + "x" * 1595},
        {"type": "function_call", "id": "fc", "call_id": "c1", "name": "stock", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "c1", "output": "12"},
        assistant([{"type": "output_text", "text": "Twelve."}]),
        {"type": "compaction", "encrypted_content": "gAAAA" + "x" * 965},
        user("Thanks."),
    ],
    "request-response": [
        chat_call([user("A")], "B"),
        chat_call([user("A"), assistant("B"), user("C")], "D"),
        chat_call([user("C"), assistant("D"), user("E")], "F"),
    ],
    "claude-code": [
        {"type": "summary", "summary": "Roses"},
        claude_user("u1", None, "Roses?", timestamp="2026-03-01T10:00:00Z"),
        claude_reply("a1", "u1", THINKING, "m1"),
        claude_reply("a2", "a1", tool_use("c1"), "m1"),
        claude_user("r1", "a2", [tool_result("c1", "12")], toolUseResult={"stdout": "SIDE"}),
        *claude_compaction("s", "r1", "Summary", preservedMessages={"uuids": ["a1", "a2", "r1"]}),
        claude_reply("a3", "s", "Twelve."),
    ],
    "codex": [
        codex("session_meta", base_instructions={"text": "Be brief."}),
        codex("turn_context", model="gpt-5"),
        codex_say("user", "Files?"),
        codex("event_msg", type="user_message", message="Files?"),
        codex("event_msg", type="token_count", info=None),
        codex_call("c1"),
        codex_usage(100, 100),
        codex_output("c1"),
        codex_usage(100, 100),
        codex("response_item", type="ghost_snapshot"),
        codex_say("assistant", "One."),
        codex_usage(120, 220),
        codex("compacted", message="Summary"),
        codex_say("user", "More?"),
    ],
    "pi": [
        PI_HEADER | {"version": 3},
        pi_entry(user("A"), "a"),
        pi_entry(pi_reply("abandoned"), "x", "a"),
        pi_entry(pi_reply("B"), "b", "a"),
        {"type": "compaction", "id": "s", "parentId": "b", "summary": "S", "firstKeptEntryId": "b"},
        pi_entry(user("C"), "c", "s"),
    ],
    "chatgpt-export": [
        {
            "title": "Roses",
            "current_node": "a",
            "default_model_slug": "gpt-5",
            "mapping": {
                "a": node("u", "assistant", "Twelve."),
                "root": {"parent": None, "message": None},
                "s": node("root", "system"),
                "u": node("s", "user", "Roses?"),
                "x": node("u", "assistant", "Regenerated.", create_time=5),
            },
        }
    ],
    "sharegpt": [
        {
            "system": "Sell flowers.",
            "tools": json.dumps([FUNCTION]),
            "conversations": [
                {"from": "human", "value": "Roses?"},
                {"from": "function_call", "value": '{"name": "stock", "arguments": {}}'},
                {"from": "observation", "value": "12"},
            ],
            "chosen": {"from": "gpt", "value": "Twelve."},
            "rejected": {"from": "gpt", "value": "No."},
        }
    ],
    "langchain": [
        langchain("system", "Sell flowers.", additional_kwargs={"__openai_role__": "developer"}),
        langchain("human", ["Roses?", text_block("Red.")]),
        langchain(
            "ai",
            [tool_use("c1")],
            tool_calls=[{"id": "c1", "name": "stock", "args": {}}],
            additional_kwargs={"tool_calls": [CALL]},
            usage_metadata={"input_tokens": 90, "input_token_details": {"cache_read": 60}},
        ),
        langchain("tool", "12", tool_call_id="c1", artifact="SIDE"),
    ],
    "swe-agent": [
        {
            "history": [
                user("Example") | {"is_demo": True},
                assistant("ls", is_demo=True),
                user("Fix it."),
                assistant("cat a.py"),
                user("print(1)"),
                assistant("submit"),
            ],
            "trajectory": [{"response": "cat a.py", "observation": "print(1)"}],
            "info": {"model_stats": {"tokens_sent": 500, "instance_cost": 1, "total_cost": 9}},
        }
    ],
    "mini-swe-agent": [
        {
            "trajectory_format": "mini-swe-agent-1.1",
            "messages": [
                user("Fix it."),
                user("Format error") | {"extra": {"response": {"usage": RESPONSE_USAGE}}},
                assistant("ls", extra={"response": {"usage": RESPONSE_USAGE}, "cost": 0.25}),
                user("a.py"),
                {"role": "exit", "content": "done"},
            ],
        }
    ],
}
