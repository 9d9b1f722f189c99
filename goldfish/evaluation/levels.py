"""Scores a memory on the three levels: one fact, several facts, and a warning unasked."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from goldfish.evaluation.cases import Case, Story, all_cases
from goldfish.evaluation.history import Prompt, Setting
from goldfish.evaluation.methods import Method

BUDGET = 200
"""About a fifth of a case's history."""
LEVELS = (1, 2, 3)

Verdict = Literal["passed", "missing", "stale", "silent", "false-alarm"]


@dataclass(frozen=True)
class Trial:
    case: Case
    prompt: Prompt
    control_alerts: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(self.prompt.lines)

    @property
    def verdict(self) -> Verdict:
        if self.case.alert:
            if not any(map(self.case.alert.is_in, self.prompt.alerts)):
                return "silent"
            return "false-alarm" if self.control_alerts else "passed"
        lost = [fact for fact in self.case.needs if not fact.is_in(self.text)]
        if any(fact.old_value_is_in(self.text) for fact in lost):
            return "stale"
        return "missing" if lost else "passed"


def try_case(case: Case, method: Method, setting: Setting) -> Trial:
    """The method is given the story, and nothing of what the case needs."""

    def prompt_for(story: Story) -> Prompt:
        with method.open(story.history, replace(setting, today=story.today)) as recall:
            return recall(story.ask)

    control_alerts = prompt_for(case.control).alerts if case.control else ()
    return Trial(case, prompt_for(case.story), control_alerts)


def verdicts(method: Method, setting: Setting) -> dict[str, Verdict]:
    return {case.id: try_case(case, method, setting).verdict for case in all_cases().values()}


def passed_by_level(judged: Mapping[str, Verdict]) -> dict[int, int]:
    passed = [all_cases()[name].level for name, verdict in judged.items() if verdict == "passed"]
    return {level: passed.count(level) for level in LEVELS}
