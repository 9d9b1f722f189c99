import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldfish.conversation import Message
from goldfish.models.extractor_rules import RuleExtractor


def facts(text, role="user"):
    return [(f.text, f.key, f.value) for f in RuleExtractor().extract([Message(role, text)])]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "hi, my name is Sam and i live in Leeds. what roses do you have?",
            [("my name is Sam", "name", "Sam"), ("i live in Leeds", "home", "Leeds")],
        ),
        ("I moved to Porto last week", [("I moved to Porto last week", "home", "Porto")]),
        ("My sister lives in Rome", [("My sister lives in Rome", "sister's home", "Rome")]),
        ("My budget is $60, can you help?", [("My budget is $60", "budget", "$60")]),
        ("I don’t like tea any more", [("I don't like tea any more", "taste for tea", "tea")]),
        ("im vegetarian", [("im vegetarian", None, None)]),
        ("Remember that the gate is green.", [("the gate is green", None, None)]),
        ("Dr. Lee is my dentist", [("Dr. Lee is my dentist", None, None)]),
        (
            "Меня зовут Анна, я живу в Казани.",
            [("Меня зовут Анна", "name", "Анна"), ("я живу в Казани", "home", "Казани")],
        ),
        ("我搬到了上海。我住在哪里？", [("我搬到了上海", "home", "上海")]),
        ("用中文回答", [("用中文回答", "language", "中文")]),
    ],
)
def test_finds_what_people_type(text, expected):
    assert facts(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Thanks!",
        "where do i live",
        "Am I allergic to nuts?",
        "Suppose I live in Oslo",
        "I see.",
    ],
)
def test_questions_and_small_talk_are_not_facts(text):
    assert facts(text) == []


@pytest.mark.parametrize(
    "text", ["I used to live in Oslo", "I don't live in Oslo", "If I live in Oslo, it snows"]
)
def test_what_is_not_so_corrects_nothing(text):
    assert [key for _text, key, _value in facts(text) if key] == []


def test_she_is_resolved_only_when_one_person_is_meant():
    assert facts("It's for my aunt. She loves tulips.")[-1][0] == "My aunt loves tulips"
    assert "tulips" not in str(facts("My aunt met my sister. She loves tulips."))


def test_it_says_that_it_is_rules_and_reads_only_the_user():
    assert "rule-based" in RuleExtractor().name
    assert facts("I live in Leeds", "assistant") == facts("I live in Leeds", "tool") == []


@given(st.lists(st.text() | st.sampled_from(["my ", "I live in ", "{x}", " is ", "she "])))
def test_any_text_gives_facts_that_point_to_their_message(parts):
    found = RuleExtractor().extract([Message("system", "x"), Message("user", "".join(parts))])
    assert all(fact.text.strip() and fact.source == 1 for fact in found)
