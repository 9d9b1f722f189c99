"""Lists the files that an agent read and changed, straight from its tool calls."""

import re
from collections.abc import Sequence

from goldfish.strategies.context import Entry
from goldfish.strategies.summaries import previous_summary

READ, CHANGED = "Files read: ", "Files changed: "

_PATH_ARGUMENT = re.compile(r'"(?:file_?)?(?:path|filename)"\s*:\s*"([^"\n]{1,200})"', re.I)
_CHANGES_A_FILE = re.compile(r"edit|write|patch|create|replace", re.I)


def file_lists(old: Sequence[Entry], max_tokens: int) -> str:
    """The lists in the last summary, brought up to date. If too long, old paths go first."""
    touched: dict[str, str] = {}
    for line in previous_summary(old).split("\n"):
        for label in (READ, CHANGED):
            if line.startswith(label):
                touched |= dict.fromkeys(line.removeprefix(label).split(", "), label)
    for call in (call for entry in old for call in entry.message.tool_calls):
        if found := _PATH_ARGUMENT.search(call.arguments):
            changed = touched.pop(found[1], None) == CHANGED or _CHANGES_A_FILE.search(call.name)
            touched[found[1]] = CHANGED if changed else READ

    paths = list(touched)
    while paths and old[0].counter.text(text := _lines(paths, touched)) > max_tokens:
        del paths[: len(paths) // 8 + 1]
    return text if paths else ""


def _lines(paths: list[str], touched: dict[str, str]) -> str:
    lists = {label: [path for path in paths if touched[path] == label] for label in (READ, CHANGED)}
    return "\n".join(label + ", ".join(listed) for label, listed in lists.items() if listed)
