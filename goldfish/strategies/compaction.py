"""Strategies that make room by replacing old messages with a summary."""

from dataclasses import dataclass, field

from goldfish.errors import GoldfishError
from goldfish.i18n import _
from goldfish.models.extractive import ExtractiveSummariser
from goldfish.models.summariser import SECTIONS, Summariser
from goldfish.strategies.context import Entry, find_goal, newest_start, total_tokens
from goldfish.strategies.files import file_lists
from goldfish.strategies.summaries import Draft, draft, room_for_text, summary_entry
from goldfish.strategies.truncation import trim

MOST_RECENT_TOKENS = 20_000
MOST_SUMMARY_TOKENS = 2_000
TURN_HEADING = "## This turn so far\n"


@dataclass(frozen=True)
class Compaction:
    """When the budget overflows, keep the recent messages and summarise the older ones."""

    summariser: Summariser = field(default_factory=ExtractiveSummariser)
    recent: float = 0.4
    """The share of the free budget that recent messages keep."""
    summary: float = 0.3
    """The share that the summary may take. The rest is room to grow."""

    def __post_init__(self) -> None:
        if min(self.recent, self.summary) < 0 or self.recent + self.summary > 1:
            raise GoldfishError(
                _("Recent messages and the summary cannot take more than the whole budget.")
            )

    def __call__(self, context: list[Entry], new: list[Entry], budget: int) -> list[Entry]:
        entries = context + new
        if total_tokens(entries) <= budget:
            return entries
        pin = self.pinned(entries)
        fixed = {entry for entry in entries if entry.message.is_instruction or entry is pin}
        free = budget - total_tokens(fixed)
        recent_tokens = min(free * self.recent, MOST_RECENT_TOKENS)
        kept = trim(entries, budget, down_to=total_tokens(fixed) + recent_tokens, pin=pin)

        staying = set(kept)
        old = [entry for entry in entries if entry not in staying]
        room = min(int(free * self.summary), MOST_SUMMARY_TOKENS, budget - total_tokens(kept))
        newest = newest_start(kept)
        seam = next((i for i in range(newest) if kept[i] not in fixed), newest)
        drafts = self.write(old, kept[seam], room_for_text(room, old[0].counter))
        return kept[:seam] + summary_entry(old, drafts, room) + kept[seam:]

    def pinned(self, entries: list[Entry]) -> Entry | None:
        return None

    def write(self, old: list[Entry], first_kept: Entry, max_tokens: int) -> list[Draft]:
        return [draft(self.summariser, old, max_tokens)]


class SummaryWindow(Compaction):
    """The first message, a summary of the middle, and the recent messages."""

    def pinned(self, entries: list[Entry]) -> Entry | None:
        return find_goal(entries)


class StructuredCompaction(Compaction):
    """As the pi coding agent does it: nothing pinned, fixed headings, and lists of files.

    If the cut falls inside a turn, the opening of that turn gets a summary of its own.
    """

    def write(self, old: list[Entry], first_kept: Entry, max_tokens: int) -> list[Draft]:
        counter = first_kept.counter
        files = file_lists(old, max_tokens // 5)
        max_tokens -= counter.text(files + "\n" + TURN_HEADING)
        split = len(old) if first_kept.message.role == "user" else _start_of_last_turn(old)
        # With no earlier turn, the opening is the whole story and goes under the headings.
        history, opening = (old[:split], old[split:]) if split else (old, [])
        for_opening = max_tokens // 3 if opening else 0
        main = draft(self.summariser, history, max_tokens - for_opening, SECTIONS)
        turn = draft(self.summariser, opening, for_opening)
        return [main, turn._replace(text=turn.text and TURN_HEADING + turn.text), Draft(files)]


def _start_of_last_turn(entries: list[Entry]) -> int:
    starts = (
        index
        for index, entry in enumerate(entries)
        if entry.message.role == "user" and entry.form == "original"
    )
    return max(starts, default=0)
