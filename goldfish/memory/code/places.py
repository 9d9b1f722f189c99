"""Which country a place is in. It knows countries, and the cities that name a time zone."""

import re
from functools import cache

_EXTRA = {
    "GB": "UK|Britain|England|Scotland|Wales|Edinburgh|Manchester",
    "US": "US|USA|America|States|Boston|San Francisco|Seattle|Washington",
    "CN": "Beijing",
    "DE": "Munich",
    "ES": "Barcelona",
    "IN": "Delhi|Mumbai",
    "IT": "Milan|Venice",
    "JP": "Kyoto|Osaka",
    "TR": "Turkey",
    "VN": "Hanoi",
}


def country_of(place: str) -> str | None:
    """A two-letter code. In "Paris, Canada" the last name decides."""
    known = _countries()
    names = [name for name in re.split(r",? in |, ", place) if name in known]
    return known[names[-1]] if names else None


@cache
def _countries() -> dict[str, str]:
    from babel import Locale
    from babel.core import get_global

    cities = {
        zone.rpartition("/")[2].replace("_", " "): code
        for zone, code in get_global("zone_territories").items()
    }
    countries = {name: code for code, name in Locale("en").territories.items()}
    extra = {name: code for code, names in _EXTRA.items() for name in names.split("|")}
    return {name: code for name, code in (cities | countries | extra).items() if code.isalpha()}
