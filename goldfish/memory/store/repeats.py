"""Recognises a fact where no link leads to it: in a reply that says it back, for instance."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from math import ceil

from goldfish.memory.store.keywords import telling_terms
from goldfish.text import fold, words

_THE_USER = set(words("user пользователь 用户"))


class Echo:
    """Erasing too much cannot be undone, so a close match is a repeat and a loose one a mention."""

    def __init__(
        self, facts: Iterable[str], phrases: Iterable[str], is_held: Callable[[str], bool]
    ) -> None:
        self._phrases = [fold(phrase).strip() for phrase in phrases if phrase.strip()]
        self._facts = [terms for fact in facts if (terms := _terms(fact))]
        # A fact's own words are those that no surviving record holds.
        self._own = [{term for term in terms if not is_held(term)} for terms in self._facts]

    def repeats(self, text: str) -> bool:
        """It holds a phrase, all of a fact's words, or a third (two at least) of its own words."""
        text = _unescaped(text)
        said = set(words(text))
        return (
            any(phrase in fold(text) for phrase in self._phrases)
            or any(terms <= said for terms in self._facts)
            or any(len(own & said) >= max(2, ceil(len(own) / 3)) for own in self._own)
        )

    def mentions(self, text: str) -> bool:
        said = set(words(_unescaped(text)))
        return any(own & said for own in self._own)


def _terms(fact: str) -> set[str]:
    """One Chinese character says too little, and "user" is in every extracted fact."""
    terms = set(telling_terms(fact))
    return {term for term in terms if len(term) > 1} - _THE_USER or terms


def _unescaped(text: str) -> str:
    """Tool calls and results are often JSON, which may spell 猫 as an escape."""
    with suppress(ValueError, RecursionError):
        return json.dumps(json.loads(text), ensure_ascii=False).replace("\\n", " ")
    return text
