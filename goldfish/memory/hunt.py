"""Checks an erasure the way a sceptic would: by reading every byte in a folder."""

import json
import subprocess
import sys
from pathlib import Path

from goldfish.errors import GoldfishError
from goldfish.i18n import _

# On POSIX, closing a file frees every lock that the process has on it, SQLite's included.
# So the files are read by a process of their own, and an open store stays safe.
_READER = """
import json, pathlib, sys
paths, forms = json.load(sys.stdin)
def holds(path):
    try:
        text = pathlib.Path(path).read_bytes().decode(errors="replace").casefold()
    except FileNotFoundError:
        return False
    return any(form in text for form in forms)
print(json.dumps([path for path in paths if holds(path)]))
"""


def hunt(folder: str | Path, phrase: str) -> list[Path]:
    """The files under `folder` that hold the phrase in any case, as UTF-8 or JSON-escaped.

    A find is proof. No find is only evidence: an index or a page break can cut a word in two.
    """
    if not Path(folder).is_dir():
        raise GoldfishError(_("There is no folder {path}.").format(path=folder))
    if not phrase.strip():
        raise GoldfishError(_("Give a phrase to hunt for."))
    paths = sorted(str(path) for path in Path(folder).rglob("*") if path.is_file())
    escaped = (json.dumps(phrase, ensure_ascii=ascii)[1:-1] for ascii in (True, False))
    request = json.dumps([paths, [form.casefold() for form in (phrase, *escaped)]])
    command = [sys.executable, "-I", "-S", "-c", _READER]
    reply = subprocess.run(command, input=request, capture_output=True, text=True)
    if reply.returncode:
        reason = reply.stderr.strip().rpartition("\n")[2]
        raise GoldfishError(_("Cannot use {path}: {reason}.").format(path=folder, reason=reason))
    return [Path(path) for path in json.loads(reply.stdout)]
