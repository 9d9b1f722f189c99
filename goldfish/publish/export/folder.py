"""Writes an export. It replaces the files that an earlier export lists as its own, and no other."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from goldfish.errors import GoldfishError
from goldfish.i18n import _

MANIFEST = "goldfish-export.json"
FORMAT, VERSION = "goldfish-export", 1


def earlier_files(folder: Path) -> list[str]:
    """What an earlier export wrote there. Refuses a folder that is neither that nor empty."""
    try:
        if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
            return []
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError, RecursionError):
        manifest = None
    match manifest:
        case {"format": "goldfish-export", "version": int(version)} if version > VERSION:
            newer = _("{folder} was exported by a newer Goldfish. Choose another folder.")
            raise GoldfishError(newer.format(folder=folder))
        case {"format": "goldfish-export", "files": list(names)} if all(
            _is_inside(folder, name) for name in names
        ):
            return names
    taken = _("{folder} is neither an empty folder nor an earlier export. Choose another.")
    raise GoldfishError(taken.format(folder=folder))


def claim(folder: Path) -> None:
    """Fail now, rather than after the work, if the folder cannot be used."""
    names = earlier_files(folder)
    _write(folder, {MANIFEST: _manifest(names)})


def write_export(folder: Path, files: Mapping[str, bytes]) -> None:
    earlier = set(earlier_files(folder))
    for name in files.keys() - earlier:
        if (folder / name).exists() or not _is_inside(folder, name):
            taken = _(
                "{file} is not part of the earlier export. Move it, or choose another folder."
            )
            raise GoldfishError(taken.format(file=folder / name))
    # Listed first, so that an export that is cut short can still be replaced.
    _write(folder, {MANIFEST: _manifest(earlier | files.keys()), **files})
    for path in (folder / name for name in earlier - files.keys()):
        with suppress(OSError):
            path.unlink()
            while (path := path.parent) != folder:
                path.rmdir()
    _write(folder, {MANIFEST: _manifest(files)})


def _is_inside(folder: Path, name: object) -> bool:
    try:
        return isinstance(name, str) and folder.resolve() in (folder / name).resolve().parents
    except (OSError, ValueError):
        return False


def _manifest(names: Iterable[str]) -> bytes:
    manifest = {"format": FORMAT, "version": VERSION, "files": sorted(names)}
    return json.dumps(manifest, indent=1).encode()


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    try:
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        unwritten = _("Cannot write {file}: {reason}.")
        raise GoldfishError(
            unwritten.format(file=error.filename or folder, reason=error.strerror)
        ) from error
