"""Answers each prediction and quiz question in every way, and notes the lab's reply."""

from typing import Any

from goldfish.course.questions import Question
from goldfish.i18n import _
from goldfish.publish.export.grid import Lab, offered


def record_prediction(lab: Lab) -> dict[str, Any]:
    question = _posed(lab, lab.posed)
    for option in question["options"]:
        lab.restore_progress([{"first": option["id"]}])
        option["blocks"] = lab.view.blocks
    return {"question": question, "words": {"lock": lab.controls["lock"].description, **_words()}}


def record_quiz(lab: Lab) -> dict[str, Any]:
    questions = []
    for place, question in enumerate(lab.questions):
        lab.turn_to(place)
        questions.append(_posed(lab, question))
        for option in questions[-1]["options"]:
            lab.controls["answer"].value = option["id"]
            lab.controls["check"].click()
            # The blocks after the feedback keep the score, which only the page can know.
            option["blocks"] = lab.view.blocks[:1]
    return {"questions": questions, "words": _words()}


def _posed(lab: Lab, question: Question) -> dict[str, Any]:
    options = [
        {"id": id, "text": text, "right": question.option(id).right}
        for id, text in offered(lab.controls["answer"]).items()
    ]
    return {"id": question.id, "header": str(lab.header.value), "options": options}


def _words() -> dict[str, str]:
    return {
        "choose": _("Choose an answer first."),
        "check": _("Check"),
        "next": _("Next question"),
        "first": _("Back to the first"),
        "place": _("Question {place} of {questions}."),
        "score": _("Right at the first try: {right} of {answered}."),
    }
