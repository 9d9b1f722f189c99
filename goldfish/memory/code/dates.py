"""Finds a date in an English sentence. 3/4/2026 is passed over: it could be either month."""

import re
from datetime import date, datetime, timedelta
from typing import Any

from dateutil.parser import parse
from dateutil.relativedelta import relativedelta

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_COUNTS = tuple(_NUMBERS.split())
_DAY, _YEAR = r"\d\d?(?:st|nd|rd|th)?\b", r"(?:19|20)\d\d\b"
_WRITTEN = re.compile(
    rf"\b(?:\d{{4}}-\d\d-\d\d|(?:{_DAY} (?:of )?{MONTH}|{MONTH} (?:the )?{_DAY})(?:,? {_YEAR})?"
    rf"|{MONTH},? (?:of )?{_YEAR}|(?:(?<=in )|(?<=of )|(?<=til )|(?<=this )|(?<=next )|(?<=last ))"
    rf"{MONTH}(?! {_DAY})(?:,? {_YEAR})?)"
)
_SPAN = rf"(an?|\d{{1,3}}|{'|'.join(_COUNTS)}) (?:more )?(day|week|month|year)s?"


def date_in(sentence: str, today: date, past: bool = False) -> date | None:
    """A date with no year is the next such date, or with `past` the last. A month is its first."""
    text = sentence.lower()
    try:
        if written := _WRITTEN.search(text):
            return _written(written[0], text, today, past)
        return _relative(text, today, past)
    except (ValueError, OverflowError):  # Such as 31 February.
        return None


def _written(phrase: str, text: str, today: date, past: bool) -> date:
    def in_year(year: int) -> date:
        moment: datetime = parse(phrase.replace("the ", ""), default=datetime(year, 1, 1))
        return moment.date()

    if said := re.search(r"\b(last|this|next) year", text):
        return in_year(today.year + ("last", "this", "next").index(said[1]) - 1)
    found = in_year(today.year)
    if past:
        return found if found <= today else in_year(today.year - 1)
    return found if found >= today else in_year(today.year + 1)


def _relative(text: str, today: date, past: bool) -> date | None:
    if span := re.search(rf"\b{_SPAN} ago", text):
        return _moved(today, -_count(span[1]), span[2])
    if span := re.search(rf"\b(?:in|another) {_SPAN}", text):
        return _moved(today, _count(span[1]), span[2])
    if weekday := re.search("|".join(WEEKDAYS), text):
        ahead = (WEEKDAYS.index(weekday[0]) - today.weekday()) % 7
        return today + timedelta(days=ahead - 7 if past else ahead or 7)
    if step := re.search(r"\b(last|next) (week|month|year)\b", text):
        return _moved(today, 1 if step[1] == "next" else -1, step[2])
    if near := re.search(r"\b(yesterday|today|tomorrow)\b", text):
        return today + timedelta(days=("yesterday", "today", "tomorrow").index(near[0]) - 1)
    year = re.search(rf"\b(?:in|until|till) ({_YEAR})", text)
    return date(int(year[1]), 1, 1) if year else None


def _count(word: str) -> int:
    return _COUNTS.index(word) if word in _COUNTS else 1 if word in ("a", "an") else int(word)


def _moved(day: date, count: int, unit: str) -> date:
    step: dict[str, Any] = {f"{unit}s": count}
    moved: date = day + relativedelta(**step)
    return moved
