"""Reads a folder within limits, so that naming a huge one by mistake does no harm."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from goldfish.errors import GoldfishError
from goldfish.i18n import _

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 5 * MEGABYTE
MAX_FOLDER_BYTES = 20 * MEGABYTE
MAX_FOLDER_ENTRIES = 2_000


def read_folder(
    path: str | os.PathLike[str], note: Callable[[str], None]
) -> Iterator[tuple[str, bytes]]:
    """Each file's name and bytes. `note` is told about whatever is left unread."""
    folder = Path(os.path.expanduser(path))
    if not os.fspath(path) or not os.path.isdir(folder):
        raise GoldfishError(
            _("There is no folder at “{path}”.").format(path=printable(os.fspath(path)))
        )
    bytes_read = 0
    for count, entry in enumerate(_entries(folder, note)):
        if count >= MAX_FOLDER_ENTRIES or bytes_read >= MAX_FOLDER_BYTES:
            note(
                _(
                    "The rest of the folder was left unread: "
                    "the limit is {entries:,} files and folders, or {size} MB."
                ).format(entries=MAX_FOLDER_ENTRIES, size=MAX_FOLDER_BYTES // MEGABYTE)
            )
            return
        if os.path.isdir(entry):
            continue
        name = printable(entry.relative_to(folder).as_posix())
        try:
            data = _read(entry, name)
        except GoldfishError as error:
            note(str(error))
        else:
            bytes_read += len(data)
            yield name, data


def _entries(folder: Path, note: Callable[[str], None]) -> Iterator[Path]:
    """A folder's own files come first. Hidden names and links to folders are not followed."""

    def note_error(error: OSError) -> None:
        note(_unreadable(printable(str(error.filename)), error))

    for parent, folders, files in os.walk(folder, onerror=note_error):
        folders[:] = _visible(folders)
        yield from (Path(parent, name) for name in _visible(files) + folders)


def _visible(names: list[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith("."))


def _read(file: Path, name: str) -> bytes:
    try:
        size = file.stat().st_size
        if not file.is_file():
            raise GoldfishError(_("{name} is not an ordinary file.").format(name=name))
        check_size(name, size)
        return file.read_bytes()
    except OSError as error:
        raise GoldfishError(_unreadable(name, error)) from error


def check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise GoldfishError(
            _("{name} is larger than the limit of {limit} MB.").format(
                name=name, limit=MAX_FILE_BYTES // MEGABYTE
            )
        )


def _unreadable(name: str, error: OSError) -> str:
    return _("{name} could not be read: {reason}.").format(name=name, reason=error.strerror)


def printable(name: str) -> str:
    """A file's name may hold terminal codes, or bytes that are not text."""
    return re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", name)
