"""Pairs each English text with its translations, and tells when one is out of date.

A translation's first line names the version of the English that it was made from.
"""

import hashlib
from pathlib import Path

from goldfish.resources import DATA, LESSONS, ROOT


def english_texts() -> list[Path]:
    """The files that must exist in every language."""
    return sorted(
        [
            *LESSONS.glob("*/*en.md"),
            *LESSONS.glob("*/*en.yaml"),
            *DATA.glob("teaching/*en.yaml"),
            DATA / "citations" / "en.yaml",
            DATA / "scenarios" / "flower-shop.en.yaml",
        ]
    )


def translation_of(english: Path, language: str) -> Path:
    return english.with_name(
        english.name.removesuffix(f"en{english.suffix}") + language + english.suffix
    )


def stamp(english: Path) -> str:
    version = hashlib.sha256(english.read_text(encoding="utf-8").encode()).hexdigest()[:8]
    note = f"Model-translated from {english.name}, version {version}."
    return f"<!-- {note} -->" if english.suffix == ".md" else f"# {note}"


def outdated(language: str) -> list[str]:
    """For each translation that is missing or behind, what to do about it."""
    notes = []
    for english in english_texts():
        path = translation_of(english, language)
        text = path.read_text(encoding="utf-8") if path.is_file() else ""
        if text.partition("\n")[0] != stamp(english):
            name = path.relative_to(ROOT).as_posix()
            notes.append(f"{name}: bring it up to date, then make its first line: {stamp(english)}")
    return notes
