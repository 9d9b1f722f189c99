"""Prints figures beside their targets."""

import math
from collections.abc import Sequence


def p95(values: Sequence[float]) -> float:
    """By nearest rank."""
    return sorted(values)[math.ceil(0.95 * len(values)) - 1] if values else math.nan


def verdict(target: str, met: bool) -> str:
    return f"{target}: {'met' if met else 'MISSED'}"


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """As Markdown, with the first row for its head."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in [rows[0], ["-" * width for width in widths], *rows[1:]]:
        print("|", " | ".join(map(str.ljust, row, widths)), "|", flush=True)
