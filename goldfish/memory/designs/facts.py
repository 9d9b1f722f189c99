"""Two ways to write extracted facts: only ever add, as Mem0 does, or overwrite."""

import hashlib

from goldfish.conversation import Message
from goldfish.memory.designs.design import Change, Design

NEIGHBOURS = 10


def md5(text: str) -> str:
    return hashlib.md5(text.encode(errors="replace"), usedforsecurity=False).hexdigest()


class AddOnly(Design):
    """Extract, hash, add. Nothing old is revised, and the search knows nothing of dates."""

    kind = "added-fact"

    def hear(self, message: Message, source: str) -> list[Change]:
        facts = self.facts_in(message)
        nearest = self.find(message.text, limit=NEIGHBOURS) if facts else []
        seen = {md5(record.fact) for record in nearest}
        changes = []
        with self.memory.batch():
            for fact in facts:
                if md5(fact.text) in seen:
                    changes.append(Change("repeat", fact.text))
                else:
                    seen.add(md5(fact.text))
                    self.add(fact.text, source)
                    changes.append(Change("added", fact.text))
        return changes


class Overwriting(Design):
    """A fact replaces the one with its key. The old text goes to the record's history."""

    kind = "current-fact"

    def hear(self, message: Message, source: str) -> list[Change]:
        facts = self.facts_in(message)
        with self.memory.batch():
            return [self.overwrite(fact, source) for fact in facts]
