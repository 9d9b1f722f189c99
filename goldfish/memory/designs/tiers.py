"""As in Letta: core memory in every prompt, a store of every message, and an archive of facts."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import ClassVar

from goldfish.conversation import Message, ToolCall, ToolDefinition
from goldfish.errors import GoldfishError
from goldfish.i18n import _
from goldfish.memory.designs.design import Change, Design, transcribed
from goldfish.memory.designs.tier_tools import TOOLS, checked_arguments
from goldfish.memory.retrieval import Passage
from goldfish.memory.store import Record
from goldfish.tokens import Counter

CORE, RECALL, ARCHIVE, EVICTED = "core", "recall", "archival", "evicted-up-to"
EVICT_ABOVE, EVICT_DOWN_TO = 0.9, 0.5


@dataclass(kw_only=True)
class Tiers(Design):
    """With a model, `append` each message, offer it `tools`, and `run` the calls that it makes.

    With none, `hear` and `recall` use the same tools by a fixed rule.
    """

    window: int = 500
    """Tokens, for core memory and the recent messages together."""
    core_limit: int = 150
    counter: Counter = field(default_factory=Counter)

    kind = ARCHIVE
    tools: ClassVar[tuple[ToolDefinition, ...]] = TOOLS

    def core(self) -> list[Record]:
        return self.memory.records(CORE)

    def recent(self) -> list[Record]:
        """The messages still in the window. Those before them are only in the recall store."""
        marks = self.memory.records(EVICTED)
        return self.memory.records(RECALL, after=int(marks[0].fact) if marks else 0)

    def tokens(self, records: Iterable[Record]) -> int:
        return sum(self.counter.text(record.fact) for record in records)

    def append(self, message: Message, source: str, facts: Iterable[Change] = ()) -> list[Change]:
        if not (text := transcribed(message)):
            return []
        with self.memory.batch():
            return [self.add_message(text, source, RECALL, facts), *self.evict()]

    def evict(self) -> list[Change]:
        """The program does this, not the model: at 90% of the window, the oldest messages go."""
        recent, evicted = self.recent(), []
        size = self.tokens([*self.core(), *recent])
        if size > self.window * EVICT_ABOVE:
            while size > self.window * EVICT_DOWN_TO and len(recent) > 1:
                evicted.append(recent.pop(0))
                size -= self.tokens(evicted[-1:])
        if evicted:
            self._mark_evicted(evicted[-1])
        return [Change("evicted", record.fact) for record in evicted]

    def run(self, call: ToolCall, source: str) -> Message:
        """A mistake comes back as the tool's result, so that the model can try again."""
        try:
            arguments = checked_arguments(call)
            found = getattr(self, call.name)(**arguments, source=source)
        except GoldfishError as error:
            return Message("tool", f"Error: {error}", tool_call_id=call.id)
        lines = ["Done."] if found is None else [Passage.of(record).line for record in found]
        return Message("tool", "\n".join(lines) or "Nothing found.", tool_call_id=call.id)

    def core_memory_append(self, content: str, source: str) -> None:
        self._check_core_can_grow_by(self.counter.text(content))
        self.add(content, source, CORE)

    def core_memory_replace(self, old_content: str, new_content: str, source: str) -> None:
        line = next((r for r in self.core() if old_content and old_content in r.fact), None)
        if line is None:
            raise GoldfishError(_("Core memory does not hold those words."))
        text = line.fact.replace(old_content, new_content)
        self._check_core_can_grow_by(self.counter.text(text) - self.tokens([line]))
        if text.strip():
            said = {"said": self.memory.now().date().isoformat()}
            self.memory.update(line.id, text, source=source, details=said)
        else:
            self.memory.hide(line.id)

    def archival_memory_insert(self, content: str, source: str) -> None:
        self.add(content, source, ARCHIVE)

    def archival_memory_search(self, query: str, source: str = "") -> list[Record]:
        return self.find(query, ARCHIVE)

    def conversation_search(self, query: str, source: str = "") -> list[Record]:
        return [hit.record for hit in self.memory.search(query, limit=self.limit, kind=RECALL)]

    def hear(self, message: Message, source: str) -> list[Change]:
        """A fact with a key goes to core memory while there is room; the rest, to the archive."""
        facts, changes = self.facts_in(message), []
        with self.memory.batch():
            for fact in facts:
                rivals = self.memory.records(CORE, key=fact.key) if fact.key else []
                growth = self.counter.text(fact.text) - self.tokens(rivals)
                fits = fact.key and self.tokens(self.core()) + growth <= self.core_limit
                for outgrown in [] if fits else rivals:
                    self.memory.hide(outgrown.id)
                changes.append(self.overwrite(fact, source, CORE if fits else ARCHIVE))
            return changes + self.append(message, source, changes)

    def candidates(self, question: str) -> Iterable[Record]:
        """Core memory, the results of both searches in turn, then the window from its new end."""
        searches = self.archival_memory_search(question), self.conversation_search(question)
        found = [record for pair in zip_longest(*searches) for record in pair if record]
        return {r.id: r for r in (*self.core(), *found, *reversed(self.recent()))}.values()

    def _check_core_can_grow_by(self, tokens: int) -> None:
        if self.tokens(self.core()) + tokens > self.core_limit:
            full = _("Core memory holds at most {limit} tokens. Use the archive.")
            raise GoldfishError(full.format(limit=self.core_limit))

    def _mark_evicted(self, last: Record) -> None:
        if marks := self.memory.records(EVICTED):
            self.memory.update(marks[0].id, str(last.number), keep_old=False)
        else:
            self.add(str(last.number), "eviction", EVICTED, searchable=False)
