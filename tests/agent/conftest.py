from tests.memory.conftest import ada, clock, log, store

__all__ = ["ada", "clock", "log", "store"]
