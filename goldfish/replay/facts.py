"""Facts that must be kept, and the test for whether a text still holds one."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from goldfish.errors import GoldfishError
from goldfish.i18n import _

NEAR = 200
"""A subject and a value stand together if at most this many characters part them."""
MOST_FACTS = 50
LONGEST_FACT = 300

# Chinese and Japanese put no spaces between words, so their letters never extend a word.
_SPACED_LETTER = r"[^\W\u2e80-\u9fff]"


@dataclass(frozen=True, slots=True)
class Fact:
    """Each of `subject`, `value` and `superseded` lists the ways to say one thing."""

    label: str
    subject: tuple[str, ...]
    value: tuple[str, ...]
    superseded: tuple[str, ...] = ()
    needed_at: int | None = None
    """The position of the reply that needs it. None means the last call."""
    kind: str = ""

    def is_in(self, text: str) -> bool:
        return _together(self.subject, self.value, normalise(text))

    def old_value_is_in(self, text: str) -> bool:
        return bool(self.superseded) and _together(self.subject, self.superseded, normalise(text))


def parse_facts(lines: Iterable[str]) -> tuple[Fact, ...]:
    """Read facts as people type them: `delivery = Friday | 14 March`, or just a phrase."""
    typed = list(dict.fromkeys(filter(None, map(str.strip, lines))))
    if len(typed) > MOST_FACTS or any(len(line) > LONGEST_FACT for line in typed):
        raise GoldfishError(
            _("Give at most {facts} facts, of at most {length} characters each.").format(
                facts=MOST_FACTS, length=LONGEST_FACT
            )
        )
    return tuple(map(_parse_fact, typed))


def _parse_fact(line: str) -> Fact:
    sides = [
        tuple(filter(None, map(str.strip, side.split("|")))) for side in line.split("=", maxsplit=1)
    ]
    if not all(sides):
        raise GoldfishError(
            _("The fact {fact!r} is incomplete. Write: subject = value.").format(fact=line)
        )
    return Fact(line, subject=sides[0] if len(sides) == 2 else (), value=sides[-1])


def normalise(text: str) -> str:
    """Case, character width and the amount of white space make no difference."""
    folded = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return " ".join(folded.split())


def _together(subject: tuple[str, ...], value: tuple[str, ...], text: str) -> bool:
    for found in _any_of(value).finditer(text):
        if not subject:
            return True
        start, end = found.start() - NEAR, found.end() + NEAR
        for named in _any_of(subject).finditer(text, max(0, start - LONGEST_FACT)):
            if named.end() >= start:
                if named.start() <= end:
                    return True
                break
        else:
            return False
    return False


@lru_cache(maxsize=1024)
def _any_of(aliases: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(_whole(normalise(alias)) for alias in aliases))


def _whole(phrase: str) -> str:
    """A pattern for the phrase as whole words: 47 is not in 147, nor in 47.50."""
    literal = pattern = re.escape(phrase)
    # Looking behind only after the literal has matched lets the engine skip ahead to it.
    if re.match(_SPACED_LETTER, phrase):
        pattern += f"(?<!{_SPACED_LETTER}{literal})"
    if phrase[:1].isdigit():
        # A comma joins only a group of three digits to a number; otherwise it parts two numbers.
        joiner = "[.,]" if re.match(r"\d{3}(?!\d)", phrase) else r"\."
        pattern += rf"(?<!\d{joiner}{literal})"
    if re.match(_SPACED_LETTER, phrase[-1:]):
        pattern += f"(?!{_SPACED_LETTER})"
    if phrase[-1:].isdigit():
        pattern += r"(?!\.\d*[1-9])" if "." in phrase else r"(?!\.\d*[1-9]|,\d{3}(?!\d))"
    return pattern
