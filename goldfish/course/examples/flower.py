"""The one real call that the course starts from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from goldfish.conversation import Message, Role
from goldfish.resources import DATA, read_yaml


@dataclass(frozen=True)
class FlowerCall:
    model: str
    prompt_tokens: int
    """Reported, as is `output_tokens`."""
    output_tokens: int
    question_tokens: int
    """Assumed: the size of the next question."""
    roles: Sequence[Role]
    wordings: Mapping[str, Sequence[str]]
    """The four texts: as the book's `script` sent them, with two small changes, and translated."""

    @property
    def next_prompt_tokens(self) -> int:
        """Text A's sum, which leaves out the frames of the two new messages."""
        return self.prompt_tokens + self.output_tokens + self.question_tokens

    def messages(self, wording: str = "script") -> list[Message]:
        return [Message(*pair) for pair in zip(self.roles, self.wordings[wording], strict=True)]

    def next_messages(self, question_tokens: int, reply_tokens: int) -> list[Message]:
        reply = Message("assistant", declared_tokens=reply_tokens)
        return [*self.messages(), reply, Message("user", declared_tokens=question_tokens)]


@cache
def flower_call() -> FlowerCall:
    data = read_yaml(DATA / "flower-call.yaml")
    script = data["wordings"]["script"]
    wordings = data["wordings"] | {
        "text-a": [text.replace("玫瑰", "玫瑰花") for text in script],
        "wide-comma": [text.replace(",", "，") for text in script],
    }
    return FlowerCall(
        data["model"], **data["reported"], **data["assumed"], roles=data["roles"], wordings=wordings
    )
