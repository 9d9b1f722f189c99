"""Time and ids: real by default, fixed where a lesson or a test must repeat."""

import random
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

Clock = Callable[[], datetime]
IdSource = Callable[[], str]


def system_clock() -> datetime:
    return datetime.now(UTC)


def seconds(moment: datetime) -> float:
    """Seconds since 1970. A moment with no time zone is UTC, wherever the program runs."""
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


def moment(seconds: float) -> datetime:
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)


@dataclass
class ManualClock:
    """A clock that moves only when it is told to."""

    now: datetime = datetime(2026, 1, 1, tzinfo=UTC)

    def __call__(self) -> datetime:
        return self.now

    def advance(self, *, days: float = 0, seconds: float = 0) -> None:
        self.now += timedelta(days=days, seconds=seconds)


def random_id() -> str:
    return uuid.uuid4().hex[:12]


def seeded_ids(seed: int = 0) -> IdSource:
    """The same ids on every run. Stores and logs skip any that they have used before."""
    generator = random.Random(seed)
    return lambda: f"{generator.getrandbits(48):012x}"


def unused_id(new_id: IdSource, is_used: Callable[[str], object]) -> str:
    while is_used(candidate := new_id()):
        pass
    return candidate
