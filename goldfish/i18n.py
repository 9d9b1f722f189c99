"""Marks interface text for translation, and looks it up in the current language."""

import gettext
import os

from goldfish.resources import DATA

LOCALES = DATA / "locales"

_language: str
_catalogue: gettext.NullTranslations


def set_language(language: str) -> None:
    """Choose this process's language. Text with no translation stays in English."""
    global _language, _catalogue
    _language = language
    _catalogue = gettext.translation("goldfish", LOCALES, [language], fallback=True)


# Commands have no page to take their language from.
set_language(os.environ.get("GOLDFISH_LANG") or "en")


def current_language() -> str:
    return _language


def _(text: str) -> str:
    return _catalogue.gettext(text)


def ngettext(one: str, many: str, number: int) -> str:
    return _catalogue.ngettext(one, many, number)


def N_(text: str) -> str:
    """Mark a constant for translation; pass it to `_` where it is shown."""
    return text
