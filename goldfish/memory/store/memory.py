"""One user's part of the store. No method takes a user, so none can reach another's records."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from types import EllipsisType
from typing import TYPE_CHECKING, Any

from goldfish.i18n import _
from goldfish.memory.clock import moment
from goldfish.memory.store import audit, erasure, keywords, logs, writing
from goldfish.memory.store.audit import Action, Event
from goldfish.memory.store.database import Database
from goldfish.memory.store.embeddings import Embeddings
from goldfish.memory.store.receipt import Receipt
from goldfish.memory.store.record import (
    OF_KIND,
    VISIBLE,
    NoConsent,
    NoSuchRecord,
    Record,
    Version,
    check_fields,
    select,
)

if TYPE_CHECKING:
    from goldfish.memory.session import SessionLog


class Memory:
    def __init__(self, db: Database, user: str, actor: str) -> None:
        check_fields(user=user, actor=actor)
        self._db, self.user, self.actor = db, user, actor

    def now(self) -> datetime:
        return moment(self._db.now())

    def batch(self) -> AbstractContextManager[None]:
        """Several reads and writes as one: all or none of them, and one wait for the disk."""
        return self._db.transaction()

    def add(
        self,
        fact: str,
        *,
        source: str,
        purpose: str,
        consent: bool,
        expires: datetime | None = None,
        kind: str = "fact",
        key: str | None = None,
        details: Mapping[str, Any] | None = None,
        derived_from: Iterable[str] = (),
        searchable: bool = True,
    ) -> Record:
        """Keep a fact. `source` and `derived_from` take record ids and `log.cite(...)`.

        Erasing this record erases its source. Erasing what it is derived from erases it.
        """
        if consent is not True:
            raise NoConsent(_("Nothing was stored: the user has not given consent."))
        fields = {"fact": fact, "source": source, "purpose": purpose, "kind": kind, "key": key}
        with self.batch():
            id = writing.insert(
                self._db, self.user, fields, details or {}, expires, derived_from, searchable
            )
            self._note("create", [id])
            return self._one(id)

    def update(
        self,
        id: str,
        fact: str | None = None,
        *,
        source: str | None = None,
        details: Mapping[str, Any] | None = None,
        expires: datetime | EllipsisType | None = ...,
        derived_from: Iterable[str] = (),
        keep_old: bool = True,
    ) -> Record:
        """Change what is given. The old text stays in `history`, unless `keep_old` is false."""
        with self.batch():
            old = self._one(id, VISIBLE)
            fact = old.fact if fact is None else fact
            source = old.source if source is None else source
            details = old.details if details is None else details
            expires = old.expires if isinstance(expires, EllipsisType) else expires
            writing.change(self._db, old, fact, source, details, expires, derived_from, keep_old)
            self._note("update", [id])
            return self._one(id)

    def get(self, id: str) -> Record:
        with self.batch():
            return self._read([self._one(id, VISIBLE)])[0]

    def records(
        self, kind: str | None = None, *, key: str | None = None, after: int = 0
    ) -> list[Record]:
        """Visible records, oldest first; with `after`, those written after that `number`."""
        given = [
            f"{name} = :{name}"
            for name, value in (("kind", kind), ("key", key))
            if value is not None
        ]
        where = " AND ".join([VISIBLE, "number > :after", *given])
        with self.batch():
            return self._read(
                select(self._db, where, user=self.user, kind=kind, key=key, after=after)
            )

    def search(self, query: str, *, limit: int = 10, kind: str | None = None) -> list[keywords.Hit]:
        with self.batch():
            hits = keywords.search(self._db, self.user, query, limit, kind)
            self._read([hit.record for hit in hits])
            return hits

    def history(self, id: str) -> list[Version]:
        with self.batch():
            self.get(id)
            rows = self._db.run("SELECT * FROM versions WHERE record = ? ORDER BY rowid", [id])
        return [
            Version(row["fact"], row["source"], json.loads(row["details"]), moment(row["replaced"]))
            for row in rows
        ]

    def inventory(self, kind: str | None = None) -> list[Record]:
        """All that is still stored, hidden and expired too. For the user's eyes, not a prompt."""
        with self.batch():
            where = f"scope = :user AND {OF_KIND}"
            return self._read(select(self._db, where, user=self.user, kind=kind))

    def embeddings(self, model: str) -> Embeddings:
        check_fields(model=model)
        return Embeddings(self._db, self.user, self.actor, model)

    def hide(self, id: str, hidden: bool = True) -> None:
        """Keep a record out of every answer, or bring it back. Its text stays on the disk."""
        with self.batch():
            self._one(id)
            self._db.run("UPDATE records SET hidden = ? WHERE id = ?", [hidden, id])
            self._note("hide" if hidden else "unhide", [id])

    def forget(self, *ids: str, phrases: Sequence[str] = ()) -> Receipt:
        """Erase records and every copy in reach. Whatever holds one of `phrases` goes too."""
        phrases = [phrases] if isinstance(phrases, str) else phrases
        return erasure.erase(self._db, self.user, self.actor, "delete", ids, phrases)

    def expire(self) -> Receipt:
        """Erase what has expired. Until then it is only out of sight."""
        sql = "SELECT id FROM records WHERE scope = ? AND expires <= ?"
        ids = self._db.column(sql, [self.user, self._db.now()])
        return erasure.erase(self._db, self.user, self.actor, "expire", ids)

    def register(self, log: "SessionLog") -> None:
        """Say that this log feeds this memory. From now on, erasure reaches it."""
        logs.register(self._db, self.user, log)
        if not self._db.connection.in_transaction:
            erasure.finish(self._db, self.user)  # It may have missed one while it was away.

    def audit(self, id: str | None = None) -> list[Event]:
        return audit.trail(self._db, self.user, id)

    def _one(self, id: str, where: str = "scope = :user") -> Record:
        for record in select(self._db, f"id = :id AND {where}", id=id, user=self.user):
            return record
        raise NoSuchRecord.named(id)

    def _read(self, records: list[Record]) -> list[Record]:
        self._note("read", [record.id for record in records])
        return records

    def _note(self, action: Action, ids: list[str]) -> None:
        audit.note(self._db, self.user, self.actor, action, ids)
