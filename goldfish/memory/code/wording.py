"""Events and state in words, for a person or a prompt."""

from goldfish.i18n import _
from goldfish.memory.code import events
from goldfish.memory.code.rules import trips_abroad
from goldfish.memory.code.state import Allergy, Document, Home, Medicine, State, Trip


def describe(fact: Home | Trip | Document | Allergy | Medicine) -> str:
    match fact:
        case Home():
            text = _("Home: {address}")
        case Trip():
            text = _("Trip to {place} on {leaves} ({person})")
        case Document():
            text = _("The {name} expires on {expires} ({person})")
        case Allergy():
            text = _("Allergic to {substance} ({person})")
        case Medicine():
            text = _("Takes {drug} ({person})")
    return text.format(**vars(fact))


def describe_event(event: events.Event) -> str:
    match event:
        case events.Cancelled(trip):
            return _("Cancelled the trip to {place} on {leaves} ({person})").format(**vars(trip))
        case events.RuledOut(allergy):
            return _("Not allergic to {substance} ({person})").format(**vars(allergy))
        case events.Stopped(medicine):
            return _("Stopped {drug} ({person})").format(**vars(medicine))
    (fact,) = vars(event).values()
    return describe(fact)


def describe_state(state: State) -> list[str]:
    """A line for each fact, then the counts, so that no model has to count."""
    counts = [
        _("Trips abroad in {year}: {count}").format(year=year, count=len(trips))
        for year in sorted({trip.leaves.year for trip in state.trips})
        if (trips := trips_abroad(state, year))
    ]
    return [*map(describe, state.facts()), *counts]
