"""`goldfish memory`: keep, find and erase facts about a user."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from goldfish.errors import GoldfishError
from goldfish.i18n import _

if TYPE_CHECKING:
    from goldfish.memory.store import Memory, Receipt, Record

app = typer.Typer(help=_("Keep, find and erase facts about a user."), no_args_is_help=True)

Folder = Annotated[Path, typer.Option("--store", metavar="DIR", help=_("The store's folder."))]
User = Annotated[str, typer.Option("--user", help=_("Whose memory this is."))]
AsJson = Annotated[bool, typer.Option("--json", help=_("Print JSON."))]


@app.command(help=_("Keep a fact. It needs the user's consent and a purpose."))
def add(
    text: str,
    store: Folder,
    user: User,
    purpose: Annotated[str, typer.Option(help=_("Why it is kept."))] = "",
    consent: Annotated[bool, typer.Option("--consent", help=_("The user agrees."))] = False,
    source: Annotated[str, typer.Option(help=_("Where it came from."))] = "command line",
    expires: Annotated[
        str | None, typer.Option(help=_("A date such as 2030-01-31 (UTC), or a span: 12h, 30d."))
    ] = None,
    as_json: AsJson = False,
) -> None:
    if not consent:
        raise GoldfishError(_("Nothing was stored: pass --consent if the user has agreed."))
    if not purpose.strip():
        raise GoldfishError(_("Nothing was stored: say why it is kept, with --purpose."))
    until = None if expires is None else read_expiry(expires)
    with _memory(store, user, create=True) as memory:
        record = memory.add(text, source=source, purpose=purpose, consent=consent, expires=until)
    _show(as_json, {"id": record.id}, [record.id])


@app.command(help=_("Find facts by keyword, best first."))
def search(
    query: str,
    store: Folder,
    user: User,
    limit: Annotated[int, typer.Option(help=_("The most results to give."))] = 10,
    as_json: AsJson = False,
) -> None:
    hits = []
    if not _is_absent(store):
        with _memory(store, user) as memory:
            hits = memory.search(query, limit=limit)
    data = [_fields(hit.record) | {"score": hit.score} for hit in hits]
    _show(as_json, data, (f"{hit.record.id}  {hit.record.fact}" for hit in hits))


@app.command("list", help=_("Show what is kept, why and until when."))
def list_records(
    store: Folder,
    user: User,
    everything: Annotated[
        bool, typer.Option("--all", help=_("Include what is hidden or expired, but not erased."))
    ] = False,
    as_json: AsJson = False,
) -> None:
    records = []
    if not _is_absent(store):
        with _memory(store, user) as memory:
            records = memory.inventory() if everything else memory.records()
    _show(as_json, [_fields(record) for record in records], map(_described, records))


@app.command(help=_("Erase a fact and every copy in reach, and print a receipt."))
def forget(
    id: str,
    store: Folder,
    user: User,
    phrase: Annotated[
        list[str] | None, typer.Option(help=_("Also erase whatever holds this phrase."))
    ] = None,
    as_json: AsJson = False,
) -> None:
    with _memory(store, user) as memory:
        _show_receipt(as_json, memory.forget(id, phrases=phrase or ()))


@app.command(help=_("Erase the facts that have expired, and print a receipt."))
def expire(store: Folder, user: User, as_json: AsJson = False) -> None:
    with _memory(store, user) as memory:
        _show_receipt(as_json, memory.expire())


@app.command(help=_("Show who did what to which record, and when."))
def audit(store: Folder, user: User, as_json: AsJson = False) -> None:
    with _memory(store, user) as memory:
        events = memory.audit()
    lines = (f"{e.at:%Y-%m-%d %H:%M:%S} UTC  {e.record}  {e.action:6}  {e.actor}" for e in events)
    _show(as_json, [asdict(event) for event in events], lines)


@contextmanager
def _memory(folder: Path, user: str, create: bool = False) -> Iterator["Memory"]:
    from goldfish.memory.store import Store

    with Store(folder, create=create) as store:
        yield store.memory(user, actor="command line")


def _is_absent(folder: Path) -> bool:
    """A store that was never started holds nothing. Say so, in case its name was mistyped."""
    from goldfish.memory.store import Store

    if absent := not Store.exists(folder):
        typer.echo(_("There is no store in {path}.").format(path=folder), err=True)
    return absent


def read_expiry(text: str) -> datetime:
    try:
        if span := re.fullmatch(r"(\d+) ?([smhdw])", text.strip()):
            unit = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
            return datetime.now(UTC) + timedelta(**{unit[span[2]]: int(span[1])})
        return datetime.fromisoformat(text.strip())
    except (ValueError, OverflowError):
        raise GoldfishError(
            _(
                "--expires takes a date such as 2030-01-31 or a span such as 30d, not {text}."
            ).format(text=text)
        ) from None


def _fields(record: "Record") -> dict[str, Any]:
    fields = asdict(record)
    del fields["number"]  # It would tell how much other users have written.
    return {"id": fields.pop("id"), "text": fields.pop("fact"), **fields}


def _described(record: "Record") -> str:
    until = f"{record.expires:%Y-%m-%d %H:%M} UTC" if record.expires else _("never")
    text = _("{id}  {fact}  (purpose: {purpose}; source: {source}; expires: {until})")
    return text.format(**asdict(record), until=until)


def _show_receipt(as_json: bool, receipt: "Receipt") -> None:
    lines = receipt.lines() if receipt.records else [_("There was nothing to erase.")]
    _show(as_json, asdict(receipt) | {"finished": receipt.finished}, lines)
    if not receipt.finished:
        raise typer.Exit(1)


def _show(as_json: bool, data: object, lines: Iterable[str]) -> None:
    if as_json:
        typer.echo(json.dumps(data, default=datetime.isoformat))
        return
    for line in lines:  # A stored control character must not drive the terminal.
        typer.echo(re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", line))
