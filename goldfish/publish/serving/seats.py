"""Who is in the class. A seat is a browser, however many chapters it has open."""

import time
from collections.abc import Callable, Container

TABS = 4
HOLD_SECONDS = 60


class ClassFull(Exception):
    pass


class Seats:
    """With a `limit` of 0, as for a lone reader, neither seats nor tabs are counted."""

    def __init__(
        self, limit: int, open_pages: Container[str], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.limit = limit
        self._open, self._clock = open_pages, clock
        self._pages: dict[str, list[str]] = {}
        self._last_seen: dict[str, float] = {}

    def take(self, browser: str, page: str) -> list[str]:
        """Seat the browser, and give those of its older pages that must now close."""
        self.review()
        if self.limit and browser not in self._pages and len(self._pages) >= self.limit:
            raise ClassFull
        pages = self._pages.setdefault(browser, [])
        pages.append(page)
        self._last_seen[browser] = self._clock()
        return pages[:-TABS] if self.limit else []

    def owns(self, browser: str, page: str) -> bool:
        return page in self._pages.get(browser, ()) and page in self._open

    def review(self) -> None:
        """Free the empty seats. Each is held a while, so that turning a page does not lose it."""
        now = self._clock()
        for browser, pages in list(self._pages.items()):
            pages[:] = [page for page in pages if page in self._open]
            if pages:
                self._last_seen[browser] = now
            elif now - self._last_seen[browser] > HOLD_SECONDS:
                del self._pages[browser], self._last_seen[browser]
