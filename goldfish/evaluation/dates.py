"""Finds the day or the month that an English sentence names."""

import calendar
import re
from datetime import date
from typing import NamedTuple

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY = r"\b(\d{1,2})(?:st|nd|rd|th)?\b"
_MONTH = rf"\b({'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_WRITTEN = re.compile(rf"(?:{_DAY} (?:of )?)?{_MONTH}(?: {_DAY})?(?:, ?| of | )(\d{{4}})\b")
_ISO = re.compile(r"\b(\d{4})-(\d\d)-(\d\d)(?!\d)")


class Period(NamedTuple):
    first: date
    last: date


def period_in(text: str) -> Period | None:
    """The first date in the text that has a year: "8 May, 2023", "May 8 2023" or "May 2023"."""
    plain = " ".join(text.lower().split())
    if found := _WRITTEN.search(plain):
        before, name, after, year = found.groups()
        month, day = _MONTHS.index(name) + 1, before or after
    elif found := _ISO.search(plain):
        year, month, day = found[1], int(found[2]), found[3]
    else:
        return None
    try:
        first = date(int(year), month, int(day or 1))
    except ValueError:
        return None
    last = first if day else first.replace(day=calendar.monthrange(first.year, month)[1])
    return Period(first, last)
