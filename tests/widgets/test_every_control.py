"""A seeded walk over every lab of every chapter. The other files here assert exact results."""

import json
import random

import ipywidgets as widgets
import plotly.graph_objects as go
import pytest

from goldfish.course.chapters import chapters
from goldfish_widgets.kit.upload import Upload
from tests.support.labs import markup_of, run_cells, upload
from tests.support.samples import MARKUP, chat

MOST_MOVES = 400
TEXTS = [MARKUP, "", "order number = 4417", json.dumps(chat(opening=MARKUP))]
TWO_CHATS = "\n".join(
    json.dumps({"messages": chat(n, f"Order number 4417 {MARKUP}")}) for n in (30, 9)
)
FILES = [TWO_CHATS.encode(), TWO_CHATS.encode(), b"", b"\xff\x00 not a conversation"]


def usable(control):
    return control.layout.display != "none" and not getattr(control, "disabled", False)


def use(lab, name, chance):
    control = lab.controls[name]
    if isinstance(control, widgets.Button):
        control.click()
    elif isinstance(control, Upload):
        upload(lab, chance.choice(FILES), name=MARKUP, control=name)
    elif isinstance(control, widgets.Checkbox):
        control.value = not control.value
    elif hasattr(control, "options"):
        control.index = chance.randrange(len(control.options)) if control.options else None
    elif hasattr(control, "max"):
        values = range(control.min, control.max + 1, control.step)
        control.value = chance.choice([control.min, control.max, chance.choice(values)])
    elif isinstance(control.value, str):
        control.value = chance.choice([*TEXTS, control.placeholder])
    else:
        control.value = chance.choice([0, -1, 0.5, 7])


def appearance(lab):
    return lab.header.value, json.dumps(lab.view.blocks, allow_nan=False)


def check_output(lab):
    assert MARKUP not in markup_of(lab)
    for chart in (block for block in lab.view.blocks if "figure" in block):
        assert "<img" not in json.dumps(chart["figure"])
        assert chart["rows"] and {len(row) for row in chart["rows"]} == {len(chart["columns"])}


@pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.slug)
def test_every_control_changes_what_its_lab_shows(chapter):
    for lab in run_cells(chapter)[1]:
        chance = random.Random(lab.id)
        unproven, validated = set(lab.controls), set()
        # A choice may show nothing until a button submits it.
        unsubmitted = set()
        for _move in range(MOST_MOVES):
            offered = [name for name, control in lab.controls.items() if usable(control)]
            if not unproven or not offered:
                break
            wanted = [name for name in offered if name in unproven]
            name = chance.choice(wanted if wanted and chance.random() < 0.6 else offered)
            before = appearance(lab)
            use(lab, name, chance)
            check_output(lab)
            if appearance(lab) == before:
                unsubmitted.add(name)
                continue
            unproven.discard(name)
            if isinstance(lab.controls[name], widgets.Button):
                unproven -= unsubmitted
            unsubmitted.clear()
            if name not in validated:
                validated.add(name)
                for block in lab.view.blocks:
                    go.Figure(block.get("figure"))
        assert not unproven, f"in {lab.id}, these controls did nothing"
