"""Each term's names, for the glossary's first column."""

from goldfish.i18n import current_language
from goldfish.resources import DATA, read_yaml


def measure() -> dict[str, object]:
    terms = read_yaml(DATA / "terms.yaml")["terms"]
    return {"term": {id: _names(names) for id, names in terms.items()}}


def _names(names: dict[str, str]) -> str:
    own = current_language()
    others = (f'<span lang="{code}">{name}</span>' for code, name in names.items() if code != own)
    return f"**{names[own]}**<br>{' · '.join(others)}"
