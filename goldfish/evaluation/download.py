"""Fetches LoCoMo from its authors, for a learner who has agreed to its licence."""

import hashlib
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

from goldfish.errors import GoldfishError
from goldfish.evaluation.locomo import MAX_BYTES
from goldfish.i18n import N_, _
from goldfish.memory.files import explained, replace_file

COMMIT = "3eb6f2c585f5e1699204e3c3bdf7adc5c28cb376"
URL = f"https://raw.githubusercontent.com/snap-research/locomo/{COMMIT}/data/locomo10.json"
SHA256 = "79fa87e90f04081343b8c8debecb80a9a6842b76a7aa537dc9fdf651ea698ff4"
PATIENCE_SECONDS = 30

LICENCE = N_(
    "LoCoMo is by Maharana et al. (2024), under CC BY-NC 4.0: you must credit them, and may not "
    "use it commercially. See https://creativecommons.org/licenses/by-nc/4.0/"
)


def is_downloaded(target: Path) -> bool:
    """Whether the file is there already. Another file of that name is never overwritten."""
    with explained(target):
        if not target.exists():
            return False
        if not target.is_file() or _digest(target.read_bytes()) != SHA256:
            problem = _("{path} exists and is not LoCoMo's file. Choose another name.")
            raise GoldfishError(problem.format(path=target))
    return True


def download(target: Path, *, agreed: bool) -> None:
    if is_downloaded(target):
        return
    if not agreed:
        raise GoldfishError(_("Nothing was downloaded: agree to the licence first, with --agree."))
    if not target.parent.is_dir():
        raise GoldfishError(_("There is no folder {path}.").format(path=target.parent))
    if _digest(data := _fetch()) != SHA256:
        raise GoldfishError(_("The download does not have the expected SHA-256, and was not kept."))
    with explained(target):
        replace_file(target, data)


def _fetch() -> bytes:
    try:
        with urlopen(URL, timeout=PATIENCE_SECONDS) as response:
            return bytes(response.read(MAX_BYTES))
    except (OSError, HTTPException) as error:
        reason = error if isinstance(error, HTTPError) else getattr(error, "reason", error)
        problem = _("Cannot download {url}: {reason}.")
        raise GoldfishError(problem.format(url=URL, reason=reason)) from error


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
