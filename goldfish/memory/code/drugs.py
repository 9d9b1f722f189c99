"""A short table of related drugs. It is an example, not medical advice."""

import re
from functools import cache

from goldfish.resources import DATA, read_yaml

_ENDING = re.compile(
    r"\w{2,}(cillin|mycin|cycline|oxacin|dipine|pril|sartan|olol|statin|formin|prazole|farin"
    r"|xetine|traline|thyroxine|sulin|tamol|izine|adine)"
)


@cache
def _families() -> dict[str, str]:
    table = read_yaml(DATA / "user-memory" / "drug-families.yaml")["families"]
    return {drug: name for name, drugs in table.items() for drug in (name, f"{name}s", *drugs)}


def family(drug: str) -> str:
    """A drug that is not in the table is a family of one."""
    return _families().get(drug, drug)


def is_drug(word: str) -> bool:
    return word in _families() or (word != "april" and bool(_ENDING.fullmatch(word)))
