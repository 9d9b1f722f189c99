"""Stores a lab's many states compactly: whatever they have in common is written once.

The result is a list of entries, and the last is the whole. Inside an entry `[n]` stands for
entry n, and `{"+": [...]}` is a text in pieces. assets/export/10-states.js reads it back.
"""

import json
import re
from typing import Any

_SHORT = 24
"""A text this short takes less room than an entry would."""
_PIECE_START = re.compile(r'(?=<tr>|<div class="gf-(?:card|stat|gap)[ "])')


def pack(whole: dict[str, Any]) -> str:
    places: dict[str, int] = {}

    def stored(value: Any) -> Any:
        entry: object
        if isinstance(value, dict):
            entry = {key: stored(member) for key, member in value.items()}
        elif isinstance(value, list | tuple):
            entry = [stored(member) for member in value]
        elif isinstance(value, str) and len(value) > _SHORT:
            pieces = [piece for piece in _PIECE_START.split(value) if piece]
            entry = {"+": [stored(piece) for piece in pieces]} if len(pieces) > 1 else value
        else:
            return value
        return [places.setdefault(_write(entry), len(places))]

    stored(whole)
    return f"[{','.join(places)}]"


_write = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
