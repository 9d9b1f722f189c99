"""Restores the files that a user attached by typing @path, which the log's messages leave out.

Such a file is resent until the next compaction. Its text often turns up later in the log, in
the side record of the first tool that edits it or reads it whole.
"""

import re
from collections.abc import Iterable, Iterator

from goldfish.logs.values import Object, as_object, as_text

_MENTION = re.compile(r"(?<!\S)@([\w./\\-]+)")
_MOST_LINES = 2000  # what one read of a file gives
_DEEPEST_PATH = 12

_Path = tuple[str, ...]


class Mentions:
    def __init__(self, lines: Iterable[Object]) -> None:
        self._texts: dict[_Path, str] = {}
        self._by_ending: dict[_Path, _Path] = {}
        for line in lines:
            record = as_object(line.get("toolUseResult"))
            read = as_object(record.get("file"))
            whole = read.get("content") if read.get("numLines") == read.get("totalLines") else None
            if text := as_text(record.get("originalFile") or whole):
                path = _split(as_text(record.get("filePath") or read.get("filePath")))
                self._texts.setdefault(path, text)
                for start in range(len(path)):
                    self._by_ending.setdefault(path[start:], path)

    def attached_by(self, typed: str) -> Iterator[str]:
        """Each file that the message is the first to mention, numbered as a model sees it."""
        for mention in _MENTION.findall(typed):
            path = self._by_ending.get(_split(mention.rstrip(".")))
            if path and (text := self._texts.pop(path, "")):
                lines = enumerate(text.split("\n")[:_MOST_LINES], start=1)
                yield "\n".join(f"{number:6}→{line}" for number, line in lines)


def _split(path: str) -> _Path:
    parts = path.replace("\\", "/").split("/")[-_DEEPEST_PATH:]
    return tuple(part for part in parts if part not in ("", ".", ".."))
