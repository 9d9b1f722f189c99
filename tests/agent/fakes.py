"""Not a model: it plays back what a test gives it, and notes what it was sent."""

import json

from goldfish.conversation import Message, ToolCall
from goldfish.models.chat import Reply


class FakeChat:
    name = "fake"

    def __init__(self, *script):
        self.script, self.prompts = list(script), []

    def reply(self, messages, *, tools=(), max_tokens=256):
        """The last item of the script repeats for ever."""
        self.prompts.append(list(messages))
        item = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        if isinstance(item, Exception):
            raise item
        if isinstance(item, str):
            return Reply(Message("assistant", item), 11, 7)
        name, arguments = item
        call = ToolCall(f"c{len(self.prompts)}", name, json.dumps(arguments))
        return Reply(Message("assistant", tool_calls=(call,)))
