"""A queue for pages that are starting.

If a whole class started at once, every page would be late, and the sliders of those who are
already in would stall behind them.
"""

import asyncio
from collections.abc import Callable
from functools import cache

LONGEST_TURN = 4.0


class Turns:
    def __init__(self, at_once: int, longest: float = LONGEST_TURN) -> None:
        self._free, self._longest = asyncio.Semaphore(at_once), longest

    async def take(self) -> Callable[[], None]:
        """Wait for a turn, and give the function that ends it. A slow page loses it anyway."""
        await self._free.acquire()
        end_once = cache(self._free.release)
        asyncio.get_running_loop().call_later(self._longest, end_once)
        return end_once
