"""Advanced cards for the few facts that matter most, and simple notes for the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from goldfish.memory.formats.base import HITS, Format, Origin
from goldfish.memory.formats.cards import CANDIDATES, AdvancedCards, may_answer, with_relations
from goldfish.memory.formats.facts import Fact
from goldfish.memory.formats.notes import SimpleNotes
from goldfish.memory.store import Record

CRITICAL = frozenset({"health", "family", "preferences"})


@dataclass(frozen=True)
class Hybrid(Format):
    kind: str = "hybrid"
    critical: frozenset[str] = CRITICAL

    @property
    def cards(self) -> AdvancedCards:
        return AdvancedCards(self.memory, self.purpose, self.consent, kind=f"{self.kind}-card")

    @property
    def notes(self) -> SimpleNotes:
        return SimpleNotes(self.memory, self.purpose, self.consent, kind=f"{self.kind}-note")

    def format_for(self, fact: Fact) -> Format:
        return self.cards if fact.categories & self.critical else self.notes

    def keep(self, facts: Sequence[Fact], origin: Origin) -> list[Record]:
        return [record for fact in facts for record in self._home_of(fact).keep([fact], origin)]

    def _home_of(self, fact: Fact) -> Format:
        """A correction goes where the old value is, even if its words suggest another category."""
        if self.memory.records(self.cards.kind, key=fact.slot):
            return self.cards
        noted = self.memory.records(self.notes.kind, key=fact.attribute)
        return self.notes if noted and "family" not in fact.categories else self.format_for(fact)

    def recall(self, question: str, limit: int = HITS) -> list[Record]:
        hits = self.memory.search(with_relations(question), limit=max(limit, CANDIDATES))
        return [
            record
            for record in (hit.record for hit in hits)
            if record.kind == self.notes.kind
            or (record.kind == self.cards.kind and may_answer(record, question))
        ][:limit]

    def records(self) -> list[Record]:
        return sorted(self.cards.records() + self.notes.records(), key=lambda each: each.number)

    def render(self, records: Sequence[Record]) -> str:
        formats = {self.cards.kind: self.cards, self.notes.kind: self.notes}
        return "\n".join(formats[record.kind].render([record]) for record in records)
