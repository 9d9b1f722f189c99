"""Finds everything that must go with a fact, in the store and in the user's logs."""

from collections.abc import Iterable

from goldfish.conversation import Message
from goldfish.errors import GoldfishError
from goldfish.memory.session.cleaning import with_derived
from goldfish.memory.store import links, logs
from goldfish.memory.store.database import Database
from goldfish.memory.store.receipt import Unreached
from goldfish.memory.store.repeats import Echo
from goldfish.session_format import Entry, citation


class Sweep:
    """Starts from record ids and citations, and changes nothing."""

    def __init__(self, db: Database, user: str, echo: Echo, origins: Iterable[str]) -> None:
        self.unreached: list[Unreached] = []
        self.damaged_lines = 0
        self._log_ids: dict[int, str] = {}
        self._logged: dict[int, list[Entry]] = {}
        self._read_logs(db, user)

        said = {
            citation(self._log_ids[log], entry.id): _texts(entry.message)
            for log, entries in self._logged.items()
            for entry in entries
            if entry.message and not entry.erased
        }
        doomed = {*origins, *(name for name in said if any(map(echo.repeats, said[name])))}
        # Records are made from entries and entries from records: go on until neither adds any.
        while True:
            self.records = links.with_derived(db, user, doomed)
            grown = doomed.union(self.records, self._derived_entries(doomed))
            if grown == doomed:
                break
            doomed = grown

        self.redactions = {log: self._ids_for(log, doomed) for log in self._log_ids}
        self.entries = [name for name in said if name in doomed]
        kept = (name for name in said if name not in doomed)
        self.mentions = [name for name in kept if any(map(echo.mentions, said[name]))]

    def _read_logs(self, db: Database, user: str) -> None:
        for row in db.run("SELECT * FROM logs WHERE scope = ?", [user]):
            path = db.folder / row["path"]
            self._log_ids[row["number"]] = row["id"]
            try:
                tree = logs.reopen(path, row["id"]).tree
            except GoldfishError as error:
                self.unreached.append(logs.unreached(path, error))
            else:
                self._logged[row["number"]] = list(tree.entries.values())
                self.damaged_lines += tree.damaged_lines

    def _ids_for(self, log: int, doomed: set[str]) -> list[str]:
        """`doomed` as that log knows it: its own entries go by their bare ids."""
        return sorted(name.removeprefix(citation(self._log_ids[log], "")) for name in doomed)

    def _derived_entries(self, doomed: set[str]) -> list[str]:
        return [
            citation(self._log_ids[log], id)
            for log, entries in self._logged.items()
            for id in with_derived(entries, self._ids_for(log, doomed))
        ]


def _texts(message: Message) -> list[str]:
    return [message.text, *(call.arguments for call in message.tool_calls)]
