"""Events and states as the JSON in a record's details."""

from functools import cache
from typing import TYPE_CHECKING, Any, get_args

from goldfish.errors import GoldfishError
from goldfish.i18n import _
from goldfish.memory.code.events import Event
from goldfish.memory.code.state import State

if TYPE_CHECKING:
    from pydantic import TypeAdapter

VERSION = 1
_EVENTS = {kind.__name__: kind for kind in get_args(Event)}


def to_details(value: Event | State) -> dict[str, Any]:
    """Checked by reading it back: one unreadable event would stop every later replay."""
    kind: type = type(value)
    if kind is not State and kind not in _EVENTS.values():
        raise GoldfishError(_("{kind} is not an event.").format(kind=kind.__name__))
    try:
        fields = _adapter(kind).dump_python(value, mode="json", warnings=False)
    except ValueError as error:
        raise _malformed(kind.__name__) from error
    details = {"version": VERSION, "type": kind.__name__, "fields": fields}
    if _read(kind, details) != value:
        raise _malformed(kind.__name__)
    return details


def event_from(details: dict[str, Any]) -> Event:
    check_version(details)
    if (name := str(details.get("type"))) not in _EVENTS:
        raise GoldfishError(_("{kind} is not an event.").format(kind=name))
    event: Event = _read(_EVENTS[name], details)
    return event


def state_from(details: dict[str, Any]) -> State:
    check_version(details)
    state: State = _read(State, details)
    return state


def check_version(details: dict[str, Any]) -> None:
    if (found := details.get("version")) != VERSION:
        text = _("This record is of version {found}, but this Goldfish reads up to {known}.")
        raise GoldfishError(text.format(found=found, known=VERSION))


def _read(kind: type, details: dict[str, Any]) -> Any:
    try:
        return _adapter(kind).validate_python(details["fields"])
    except (KeyError, ValueError) as error:
        raise _malformed(kind.__name__) from error


def _malformed(name: str) -> GoldfishError:
    return GoldfishError(_("A field of this {kind} has the wrong type.").format(kind=name))


@cache
def _adapter(kind: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
