import pytest

from goldfish.memory.clock import ManualClock, seeded_ids
from goldfish.memory.store import Store
from goldfish.models.embedder import DEFAULT_MODEL, load_embedder


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def memory(tmp_path, clock):
    with Store(tmp_path / "store", clock=clock, new_id=seeded_ids()) as store:
        yield store.memory("ada")


@pytest.fixture(scope="session")
def embedder():
    """The real model, which is downloaded if it is not in the cache."""
    return load_embedder(DEFAULT_MODEL)
