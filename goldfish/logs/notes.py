"""Collects what a reader skipped or guessed, and says where in the file it happened."""

from collections import Counter

from goldfish.errors import GoldfishError
from goldfish.i18n import N_, _, ngettext

LINE = N_("Line {number}: {problem}")
MESSAGE = N_("Message {number}: {problem}")
ENTRY = N_("Entry {number}: {problem}")

UNKNOWN_ENTRY = N_("An entry of an unknown type was skipped: {names}.")

_MOST_NAMES = 5
_LONGEST_NAME = 40


def quotable(name: object) -> str:
    """A piece of the user's file, made short and plain enough to stand in a sentence."""
    text = str(name)
    shown = "".join(c if c.isprintable() else " " for c in text[:_LONGEST_NAME])
    return shown + "…" if len(text) > _LONGEST_NAME else shown


class Notes:
    """Warnings, one for each kind however often it occurs."""

    def __init__(self) -> None:
        self.record: tuple[str, int] | None = None
        """The line or entry being read, if the file has several."""
        self.message: int | None = None
        """The message being read within it."""
        self._first: dict[str, tuple[tuple[str, int] | None, int | None]] = {}
        self._names: dict[str, list[str]] = {}
        self._times: Counter[str] = Counter()

    def warn(self, sentence: str, name: object = None) -> None:
        """Note a sentence marked with `N_`. Its `{names}` lists the names given with it."""
        self._first.setdefault(sentence, (self.record, self.message))
        self._times[sentence] += 1
        names = self._names.setdefault(sentence, [])
        if name is not None and len(names) < _MOST_NAMES and quotable(name) not in names:
            names.append(quotable(name))

    def error(self, problem: str) -> GoldfishError:
        return GoldfishError(_placed(problem, self.record, self.message))

    def sentences(self) -> tuple[str, ...]:
        return tuple(map(self._folded, self._first))

    def _folded(self, sentence: str) -> str:
        problem = _(sentence).format(names=", ".join(self._names[sentence]))
        warning = _placed(problem, *self._first[sentence])
        if not (times := self._times[sentence] - 1):
            return warning
        again = ngettext(
            "{warning} This happened {times} more time.",
            "{warning} This happened {times} more times.",
            times,
        )
        return again.format(warning=warning, times=times)


def _placed(problem: str, record: tuple[str, int] | None, message: int | None) -> str:
    if message is not None:
        problem = _(MESSAGE).format(number=message, problem=problem)
    if record is not None:
        problem = _(record[0]).format(number=record[1], problem=problem)
    return problem
