import pytest

from goldfish.memory.clock import ManualClock, seeded_ids
from goldfish.memory.session import SessionLog
from goldfish.memory.store import Store


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def store(tmp_path, clock):
    with Store(tmp_path / "store", clock=clock, new_id=seeded_ids()) as store:
        yield store


@pytest.fixture
def ada(store):
    return store.memory("ada", actor="agent")


@pytest.fixture
def log(store, ada, clock):
    log = SessionLog(store.folder / "chat.jsonl", clock=clock, new_id=seeded_ids(1))
    ada.register(log)
    return log
