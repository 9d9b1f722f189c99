"""From a user's file to a log: unpack, parse, detect, read."""

import os
from dataclasses import replace
from pathlib import Path

from goldfish.errors import GoldfishError
from goldfish.i18n import _
from goldfish.logs.log import Log, Thread
from goldfish.logs.notes import Notes
from goldfish.logs.parsing import parse
from goldfish.logs.source import Progress
from goldfish.logs.unpacking import MAX_BYTES, check_size, unpack

_LONGEST_TITLE = 60


def read_log(data: bytes | str, name: str = "", progress: Progress | None = None) -> Log:
    """Read an uploaded file or pasted text, or raise GoldfishError with the reason.

    The format is told from the content; `name` only titles a conversation that has no words.
    """
    from goldfish.logs.detection import detect

    report = progress or (lambda fraction: None)
    notes = Notes()
    check_size(len(data))
    parts = unpack(data.encode(errors="replace") if isinstance(data, str) else bytes(data))
    if not parts[0].strip():
        raise GoldfishError(_("The file is empty."))
    source = parse(parts[0], notes, report)
    found = detect(source)
    threads = [_titled(thread, name) for thread in found.read(source)]
    report(1.0)
    return Log(found.name, tuple(threads), notes.sentences())


def read_log_file(path: str | os.PathLike[str], progress: Progress | None = None) -> Log:
    path = Path(path)
    try:
        with path.open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size)
            data = file.read(MAX_BYTES + 1)  # a pipe has no size to check beforehand
    except OSError as error:
        problem = _("Cannot read {path}: {reason}.")
        raise GoldfishError(problem.format(path=path, reason=error.strerror)) from error
    return read_log(data, path.name, progress)


def _titled(thread: Thread, name: str) -> Thread:
    """Give the thread a title for a picker: its own, or the first words that the user typed."""
    conversation = thread.conversation
    said = (m.text.lstrip() for m in conversation.messages if m.role == "user")
    # Agents put notices of their own in user messages.
    typed = (text for text in said if text and not text.startswith(("<", "# AGENTS", "Caveat:")))
    words = conversation.title.strip() or next(typed, "") or name or _("Untitled")
    title = " ".join(words[: 4 * _LONGEST_TITLE].split())
    if len(title) > _LONGEST_TITLE:
        title = title[: _LONGEST_TITLE - 1] + "…"
    return replace(thread, conversation=replace(conversation, title=title))
