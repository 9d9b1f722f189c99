"""One chapter in Chromium: our page beside the same page on stock Voila with FigureWidget.

    python -m benchmarks.page_speed [--visits 5] [--chapter 03-resend-cost]

Both servers run at once and take turns. Every visit has an empty browser cache and a new kernel.
Each server's first visit is shown apart, as it also pays for what the server loads once.
"""

import argparse
import math
import time
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import median

from playwright.sync_api import Browser
from playwright.sync_api import TimeoutError as TimedOut

from benchmarks.serving.rivals import CHAPTER, Rival, goldfish, labs_in, stock_voila
from benchmarks.serving.table import print_table, verdict
from benchmarks.serving.visits import offline_browser, opened

MOVES = 8


@dataclass
class Figures:
    first_chart: list[float] = field(default_factory=list)
    websocket: list[float] = field(default_factory=list)
    redraw: list[float] = field(default_factory=list)
    memory: list[float] = field(default_factory=list)
    dead_sliders: int = 0
    broken_pages: int = 0


def visit_once(browser: Browser, rival: Rival, labs: int, figures: Figures) -> None:
    visit, first_chart, tries = opened(browser, rival.link, labs)
    figures.first_chart.append(first_chart)
    figures.broken_pages += tries - 1
    time.sleep(2)  # The other charts finish drawing.
    figures.websocket.append(visit.websocket_bytes() / 1000)
    moved = 0
    with suppress(TimedOut):
        while moved < MOVES:
            figures.redraw.append(visit.move(patience=10) * 1000)
            moved += 1
            time.sleep(0.4)
    figures.dead_sliders += moved < MOVES
    figures.memory.append(rival.newest_kernel_memory())
    visit.close()
    time.sleep(1)


def report(ours: Figures, stock: Figures) -> None:
    def both(name: str, skip: int = 0) -> list[float]:
        return [median(getattr(side, name)[skip:] or [math.nan]) for side in (ours, stock)]

    def cells(pair: list[float], unit: str, digits: int = 0) -> list[str]:
        return [f"{value:,.{digits}f} {unit}" for value in pair]

    chart, sent, redraw = both("first_chart", skip=1), both("websocket"), both("redraw")
    first, memory = [ours.first_chart[0], stock.first_chart[0]], both("memory")
    sooner, fewer = chart[1] / chart[0], sent[1] / sent[0]
    print_table(
        [
            ["Median", "Goldfish", "Stock Voila", "Target"],
            [
                "First chart",
                *cells(chart, "s", 2),
                verdict(f"{sooner:.1f}× sooner, at least 3×", sooner >= 3),
            ],
            ["First chart, the server's first visit", *cells(first, "s", 2), ""],
            [
                "Websocket bytes to open",
                *cells(sent, "kB"),
                verdict(f"1/{fewer:.0f}, at most 1/50", fewer >= 50),
            ],
            ["Control to redraw", *cells(redraw, "ms"), verdict("100 ms", redraw[0] <= 100)],
            ["Kernel (PSS)", *cells(memory, "MB"), verdict("at most 150 MB", memory[0] <= 150)],
            ["Broken pages, not timed", str(ours.broken_pages), str(stock.broken_pages), ""],
            ["Visits with a dead slider", str(ours.dead_sliders), str(stock.dead_sliders), ""],
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--visits", type=int, default=5, help="after each server's first")
    parser.add_argument("--chapter", default=CHAPTER)
    asked = parser.parse_args()
    figures, labs = (Figures(), Figures()), labs_in(asked.chapter)
    with (
        goldfish(asked.chapter) as ours,
        stock_voila(asked.chapter) as stock,
        offline_browser() as browser,
    ):
        for _visit in range(asked.visits + 1):
            for rival, its_figures in zip((ours, stock), figures, strict=True):
                visit_once(browser, rival, labs, its_figures)
    report(*figures)


if __name__ == "__main__":
    main()
