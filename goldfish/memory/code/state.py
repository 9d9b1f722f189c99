"""What is known about a user, as typed values that a function can compute with.

A `person` is "user", or a relation such as "mother".
"""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Home:
    address: str
    country: str | None = None


@dataclass(frozen=True)
class Trip:
    person: str
    place: str
    country: str | None
    leaves: date


@dataclass(frozen=True)
class Document:
    person: str
    name: str
    expires: date


@dataclass(frozen=True)
class Allergy:
    person: str
    substance: str


@dataclass(frozen=True)
class Medicine:
    person: str
    drug: str


@dataclass(frozen=True)
class State:
    home: Home | None = None
    trips: tuple[Trip, ...] = ()
    documents: tuple[Document, ...] = ()
    allergies: tuple[Allergy, ...] = ()
    medicines: tuple[Medicine, ...] = ()

    def facts(self) -> list[Home | Trip | Document | Allergy | Medicine]:
        home = [self.home] if self.home else []
        return [*home, *self.trips, *self.documents, *self.allergies, *self.medicines]
