import pytest

from goldfish.memory.code import CodeMemory
from tests.memory.conftest import ada, clock, log, store

__all__ = ["ada", "clock", "log", "store"]


@pytest.fixture
def code(ada):
    return CodeMemory(ada, purpose="reminders", consent=True, checkpoint_every=2)
