"""The numbers that this chapter's prose quotes."""

from goldfish.agent import Agent
from goldfish.course.layers import CALLS
from goldfish.course.saved_chats import yesterday


def measure() -> dict[str, object]:
    return {"saved": len(yesterday()), "calls": CALLS, "max_steps": Agent.max_steps}
