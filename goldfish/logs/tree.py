"""Finds the active branch of a log whose entries name their parents."""

from collections.abc import Mapping

from goldfish.i18n import N_
from goldfish.logs.notes import Notes

MISSING_PARENT = N_("An entry's parent is missing, so it was joined to the entry before it.")


def branch_to(leaf: str, parents: Mapping[str, str], notes: Notes) -> list[str]:
    """The ids from the root down to the leaf."""
    path: dict[str, None] = {}
    while leaf in parents:
        if leaf in path:
            notes.warn(N_("The entries' parents run in a circle, so the branch was cut there."))
            break
        path[leaf] = None
        leaf = parents[leaf]
    return list(reversed(path))


def roots_of(parents: Mapping[str, str]) -> dict[str, str]:
    """Each id's root, visiting every entry once."""
    roots: dict[str, str] = {}
    for start in parents:
        path: dict[str, None] = {}
        node = start
        while node not in roots and node not in path and parents[node] in parents:
            path[node] = None
            node = parents[node]
        roots.update(dict.fromkeys((*path, node), roots.get(node, node)))
    return roots
