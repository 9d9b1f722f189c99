"""The two plainest designs: send every fact every time, or search every message."""

from collections.abc import Iterable

from goldfish.conversation import Message
from goldfish.memory.designs.design import Change, Design, transcribed
from goldfish.memory.designs.facts import Overwriting
from goldfish.memory.retrieval import Passage
from goldfish.memory.store import Record
from goldfish.tokens import Counter


class StaticPrefix(Overwriting):
    """All the facts, whatever the question. When they outgrow the budget, the oldest go."""

    kind = "prefix-fact"

    def candidates(self, question: str) -> Iterable[Record]:
        records = sorted(self.memory.records(self.kind), key=lambda r: Passage.of(r).said)
        return reversed(records)

    def recall(self, question: str, budget: int, counter: Counter | None = None) -> list[Passage]:
        """Oldest first, so that a new fact leaves the cached opening as it was."""
        return super().recall(question, budget, counter)[::-1]


class SearchedMessages(Design):
    """Keeps every message whole. Nothing is lost to an extractor, and nothing is made shorter."""

    kind = "message"

    def hear(self, message: Message, source: str) -> list[Change]:
        text = transcribed(message)
        return [self.add_message(text, source, self.kind)] if text else []
