"""The timed lesson plans in data/teaching, and each chapter's notes for its teacher."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from goldfish.course.chapters import Chapter
from goldfish.i18n import N_
from goldfish.resources import DATA, read_yaml

GROUPINGS = {"class": N_("Whole class"), "pairs": N_("In pairs"), "alone": N_("Alone")}


@dataclass(frozen=True)
class Step:
    minutes: int
    who: str
    """A key of GROUPINGS."""
    do: str
    chapter: str | None = None


@dataclass(frozen=True)
class Meeting:
    title: str
    minutes: int
    steps: tuple[Step, ...]
    if_late: str
    afterwards: str

    def timetable(self) -> list[tuple[int, Step]]:
        """Each step, with the minute at which it starts."""
        starts = accumulate((step.minutes for step in self.steps[:-1]), initial=0)
        return list(zip(starts, self.steps, strict=True))


@dataclass(frozen=True)
class Plan:
    id: str
    title: str
    outcome: str
    meetings: tuple[Meeting, ...]


def plans(language: str = "en") -> list[Plan]:
    written = read_yaml(DATA / "teaching" / f"plans.{language}.yaml")
    return [
        Plan(id, plan["title"], plan["outcome"], tuple(map(_meeting, plan["meetings"])))
        for id, plan in written.items()
    ]


def teachers_notes(chapter: Chapter) -> Mapping[str, Any]:
    return dict(read_yaml(chapter.folder / f"teacher.{chapter.language}.yaml"))


def _meeting(written: Mapping[str, Any]) -> Meeting:
    return Meeting(**{**written, "steps": tuple(Step(**step) for step in written["steps"])})
