"""Who did what to which record, and when. It holds ids only, so erasure can leave it whole."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from goldfish.memory.clock import moment
from goldfish.memory.store.database import Database

Action = Literal["create", "read", "update", "hide", "unhide", "expire", "delete"]


@dataclass(frozen=True, slots=True)
class Event:
    at: datetime
    actor: str
    action: Action
    record: str


def note(db: Database, user: str, actor: str, action: Action, ids: Iterable[str]) -> None:
    sql = "INSERT INTO audit (at, scope, actor, action, record) VALUES (?, ?, ?, ?, ?)"
    now = db.now()
    with db.guarded():
        db.connection.executemany(sql, ((now, user, actor, action, id) for id in ids))


def trail(db: Database, user: str, id: str | None) -> list[Event]:
    sql = (
        "SELECT * FROM audit WHERE scope = :user AND (:id IS NULL OR record = :id) ORDER BY number"
    )
    rows = db.run(sql, {"user": user, "id": id})
    return [Event(moment(row["at"]), row["actor"], row["action"], row["record"]) for row in rows]


def was_used(db: Database, id: str) -> bool:
    return bool(db.run("SELECT 1 FROM audit WHERE record = ? LIMIT 1", [id]))
