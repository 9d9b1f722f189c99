"""Our own cases for the three levels."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any

from goldfish.evaluation.history import USER, Turn
from goldfish.evaluation.locomo import Dataset, Question, Sample
from goldfish.replay.facts import Fact
from goldfish.resources import DATA, read_yaml


@dataclass(frozen=True)
class Story:
    """What one user wrote over the months, and what they write today."""

    history: tuple[Turn, ...]
    today: date
    ask: str


@dataclass(frozen=True)
class Case:
    id: str
    level: int
    title: str
    story: Story
    own: tuple[Turn, ...]
    """The part of the history that is not the small talk shared by all cases."""
    needs: tuple[Fact, ...]
    alert: Fact | None = None
    """At level 3, what the warning must mention."""
    control: Story | None = None
    """At level 3, the same story with one message changed, so that no warning is due."""


@cache
def all_cases() -> dict[str, Case]:
    file = read_yaml(DATA / "evaluation" / "three-levels.en.yaml")
    return {written["id"]: _case(written, file) for written in file["cases"]}


def as_dataset() -> Dataset:
    """Levels 1 and 2 in LoCoMo's shape. The evidence is each message that holds a needed fact."""
    samples = []
    for case in all_cases().values():
        if not case.alert:
            held = tuple(t for t in case.own if any(fact.is_in(t.text) for fact in case.needs))
            question = Question(case.story.ask, "multi-hop" if held[1:] else "single-hop", held)
            samples.append(Sample(case.id, case.story.history, (question,)))
    return Dataset(tuple(samples))


def _case(written: dict[str, Any], file: dict[str, Any]) -> Case:
    story = _story(written, file, "text")
    small_talk = {text for texts in file["small_talk"].values() for text in texts}
    own = tuple(turn for turn in story.history if turn.text not in small_talk)
    needs = tuple(map(_fact, written["needs"]))
    alert = Fact("alert", (), tuple(written["alert"])) if "alert" in written else None
    control = _story(written, file, "control") if alert else None
    return Case(
        written["id"], written["level"], written["title"], story, own, needs, alert, control
    )


def _fact(need: dict[str, Any]) -> Fact:
    subject, value, old = (tuple(need.get(key, ())) for key in ("subject", "value", "superseded"))
    return Fact(need["label"], subject, value, old)


def _story(written: dict[str, Any], file: dict[str, Any], wording: str) -> Story:
    def said(message: str | dict[str, str]) -> str:
        return message if isinstance(message, str) else message[wording]

    sessions = [*file["small_talk"].items(), *written["sessions"].items()]
    history = tuple(
        Turn(USER, said(message), number, day)
        for number, (day, messages) in enumerate(sorted(sessions, key=lambda s: s[0]), start=1)
        for message in messages
    )
    return Story(history, file["today"], said(written["ask"]))
