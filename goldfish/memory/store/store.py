"""The store as a whole: a folder with one SQLite database in it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Self

from goldfish.errors import GoldfishError
from goldfish.i18n import _
from goldfish.memory.clock import Clock, IdSource, random_id, system_clock
from goldfish.memory.files import explained
from goldfish.memory.store import erasure
from goldfish.memory.store.database import FILE_NAME, Database
from goldfish.memory.store.memory import Memory


class Store:
    """Opens the store in `folder`, or starts one, and finishes any erasure that was cut short."""

    def __init__(
        self,
        folder: str | Path,
        *,
        create: bool = True,
        clock: Clock = system_clock,
        new_id: IdSource = random_id,
    ) -> None:
        self.folder = _absolute(folder)
        if not self.exists(folder) and not create:
            raise GoldfishError(_("There is no store in {path}.").format(path=folder))
        self._db = Database(self.folder, clock, new_id)
        erasure.finish(self._db)

    @staticmethod
    def exists(folder: str | Path) -> bool:
        with explained(path := _absolute(folder)):
            if path.is_file():
                raise GoldfishError(_("{path} is a file; a store is a folder.").format(path=folder))
            return (path / FILE_NAME).exists()

    def memory(self, user: str, *, actor: str | None = None) -> Memory:
        """What is kept about `user`. The audit trail names `actor`, who by default is the user."""
        return Memory(self._db, user, user if actor is None else actor)

    def backup(self, folder: str | Path) -> Path:
        """Copy the database to a new folder. Erasure leaves it alone, and each receipt says so."""
        target, db = _absolute(folder), self._db
        with db.alone(), explained(target):
            if target.is_relative_to(self.folder) or (target / FILE_NAME).exists():
                raise GoldfishError(_("A backup needs a new folder outside the store."))
            target.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Noted first, as holding everything, so that no crash leaves a copy unaccounted for.
            db.run("INSERT INTO backups VALUES (?, ?)", [str(target), 2**62])
            try:
                with closing(sqlite3.connect(target / FILE_NAME)) as copy:
                    db.connection.backup(copy)
            except sqlite3.Error as error:
                (target / FILE_NAME).unlink(missing_ok=True)
                raise OSError(str(error)) from error
            newest = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'records'"
            db.run(f"UPDATE backups SET last_record = ({newest}) WHERE path = ?", [str(target)])
        return target

    def close(self) -> None:
        self._db.connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _absolute(folder: str | Path) -> Path:
    return Path(os.path.realpath(os.path.expanduser(folder)))
