"""Has any chat model write the summaries."""

from dataclasses import dataclass

from goldfish.conversation import Message
from goldfish.models.chat import Chat
from goldfish.models.summariser import SummaryRequest


def summary_prompt(request: SummaryRequest) -> list[Message]:
    """The conversation goes in as a document. Sent as turns, it would be answered instead."""
    transcript = "\n".join(f"{message.role}: {message.full_text}" for message in request.messages)
    earlier = f"<summary>\n{request.previous}\n</summary>\n\n" if request.previous else ""
    task = f"{earlier}<conversation>\n{transcript}\n</conversation>\n\nWrite the summary now."
    return [Message("system", request.instructions), Message("user", task)]


@dataclass(frozen=True)
class ModelSummariser:
    chat: Chat

    def summarise(self, request: SummaryRequest) -> str:
        return self.chat.reply(summary_prompt(request), max_tokens=request.max_tokens).message.text
