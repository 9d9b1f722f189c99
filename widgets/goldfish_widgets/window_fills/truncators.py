"""The strategies of this chapter, for its labs to choose from."""

from goldfish.strategies import LastK, Strategy, lineup, strategy_label

NAMES = ("drop-oldest", "last-k", "pinned-goal")


def truncators() -> dict[str, str]:
    return {name: strategy_label(name) for name in NAMES}


def truncator(name: str, k: int) -> Strategy:
    return LastK(k) if name == "last-k" else lineup()[name]
