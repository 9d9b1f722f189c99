"""What can happen. An event is never changed: a later one puts it right."""

from dataclasses import dataclass

from goldfish.memory.code.state import Allergy, Document, Home, Medicine, Trip


@dataclass(frozen=True)
class Moved:
    home: Home


@dataclass(frozen=True)
class Booked:
    trip: Trip


@dataclass(frozen=True)
class Cancelled:
    trip: Trip


@dataclass(frozen=True)
class Issued:
    document: Document


@dataclass(frozen=True)
class Diagnosed:
    allergy: Allergy


@dataclass(frozen=True)
class RuledOut:
    allergy: Allergy


@dataclass(frozen=True)
class Started:
    medicine: Medicine


@dataclass(frozen=True)
class Stopped:
    medicine: Medicine


Event = Moved | Booked | Cancelled | Issued | Diagnosed | RuledOut | Started | Stopped
Undoing = Cancelled | RuledOut | Stopped


def topic(event: Event) -> str:
    """What an event is about. One that undoes another has the same topic."""
    match event:
        case Moved():
            return "home"
        case Booked(trip) | Cancelled(trip):
            return f"trip/{trip.person}/{trip.place}/{trip.leaves}"
        case Issued(document):
            return f"document/{document.person}/{document.name}"
        case Diagnosed(allergy) | RuledOut(allergy):
            return f"allergy/{allergy.person}/{allergy.substance}"
        case Started(medicine) | Stopped(medicine):
            return f"medicine/{medicine.person}/{medicine.drug}"
