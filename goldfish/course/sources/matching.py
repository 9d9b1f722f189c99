"""Finds a phrase by its letters and digits alone, so punctuation and line breaks may differ."""

import re
from dataclasses import dataclass
from functools import cached_property

CONTEXT_CHARACTERS = 240
CONTEXT_LINES = 2
# Re-wrapping breaks a phrase once or twice. A formula copied a letter to a line is no match.
MOST_BREAKS = 4

_GAP = r"[\W_]"
_FULL_WIDTH = re.compile("[０-９Ａ-Ｚａ-ｚ]")


@dataclass(frozen=True, slots=True)
class Passage:
    """A phrase in the reader's copy. `before + match + after` is one stretch of that copy."""

    name: str
    line: int
    moved: bool
    before: str
    match: str
    after: str


def _fold(text: str) -> str:
    """Lower case and half width, with every character left at its position."""
    narrow = _FULL_WIDTH.sub(lambda wide: chr(ord(wide[0]) - 0xFEE0), text)
    return narrow.replace("İ", "i").lower()  # İ alone would lower to two characters


def letters(text: str) -> str:
    return re.sub(f"{_GAP}+", "", _fold(text))


@dataclass(frozen=True)
class Copy:
    """One file of the reader's, decoded."""

    name: str
    text: str

    @cached_property
    def letters(self) -> str:
        return letters(self.text)

    @cached_property
    def _folded(self) -> str:
        return _fold(self.text)

    def has(self, phrase: str) -> bool:
        return letters(phrase) in self.letters

    def occurrences(self, phrase: str) -> list[tuple[int, int, int]]:
        """The line, start and end of each place where the phrase stands."""
        places = []
        line, counted = 1, 0
        for match in re.finditer(f"{_GAP}*+".join(letters(phrase)), self._folded):
            line += self.text.count("\n", counted, match.start())
            counted = match.start()
            if match[0].count("\n") <= MOST_BREAKS:
                places.append((line, *match.span()))
        return places

    def passage(self, phrase: str, recorded_line: int, shift: int = 0) -> Passage | None:
        """The occurrence nearest the recorded line, allowing for a known shift of the lines."""
        places = self.occurrences(phrase)
        if not places:
            return None
        line, start, end = min(places, key=lambda place: abs(place[0] - recorded_line - shift))
        before = self.text[max(0, start - CONTEXT_CHARACTERS) : start].split("\n")
        after = self.text[end : end + CONTEXT_CHARACTERS].split("\n")
        return Passage(
            name=self.name,
            line=line,
            moved=line != recorded_line,
            before="\n".join(before[-CONTEXT_LINES - 1 :]).lstrip(),
            match=self.text[start:end],
            after="\n".join(after[: CONTEXT_LINES + 1]).rstrip(),
        )
