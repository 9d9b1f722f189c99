"""Reducers with one believable mistake each, to practise recovering from."""

from dataclasses import replace

from goldfish.memory.code.events import Cancelled, Diagnosed, Event, Stopped
from goldfish.memory.code.reducer import Reducer, apply
from goldfish.memory.code.state import State


def one_allergy(state: State, event: Event) -> State:
    if isinstance(event, Diagnosed):
        others = (old for old in state.allergies if old.person != event.allergy.person)
        return replace(state, allergies=(*others, event.allergy))
    return apply(state, event)


def stop_everything(state: State, event: Event) -> State:
    if isinstance(event, Stopped):
        others = (old for old in state.medicines if old.person != event.medicine.person)
        return replace(state, medicines=tuple(others))
    return apply(state, event)


def cancel_by_place(state: State, event: Event) -> State:
    if isinstance(event, Cancelled):
        others = (trip for trip in state.trips if trip.place != event.trip.place)
        return replace(state, trips=tuple(others))
    return apply(state, event)


BUGS = {
    bug.__name__: Reducer(bug.__name__, bug)
    for bug in (one_allergy, stop_everything, cancel_by_place)
}
