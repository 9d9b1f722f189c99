"""Calibration, prices, the bill by cause and the cache misses."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldfish.audit import Audit, Tariff, recommend
from goldfish.audit.pricing import price
from goldfish.billing import Prices
from goldfish.errors import GoldfishError
from goldfish.logs import Log, Usage
from tests.audit.logs import billed, compacted, log_of, replies, session
from tests.logs.samples import SAMPLES, SESSION, read


def reasons(entries):
    return [(miss.call.index, miss.reason) for miss in Audit(log_of(entries)).misses]


def test_the_line_is_recovered_and_predicts_through_a_compaction():
    audit = Audit(log_of(billed(compacted(session(), 16))))
    assert audit.forecast.line == pytest.approx((3000, 1.25), rel=0.03)
    assert audit.predicted_prompt_tokens == pytest.approx(audit.log.reported.prompt_tokens, 0.02)
    assert len(audit.forecast.held_out) == 18


def test_later_calls_do_not_leak_into_the_prediction():
    entries = billed(session())
    honest = Audit(log_of(entries))
    for reply in replies(entries)[6:]:
        reply["usage"]["input"] += 50_000
    changed = Audit(log_of(entries))
    assert changed.predicted_prompt_tokens == honest.predicted_prompt_tokens
    assert changed.forecast.median_error > 0.5


def test_a_jump_in_the_hidden_part_does_not_bend_the_ratio():
    entries = billed(session(40))
    for reply in replies(entries)[3:]:
        reply["usage"]["input"] += 8000
    assert Audit(log_of(entries)).forecast.line == pytest.approx((11_000, 1.25), rel=0.02)


def test_a_sidechain_has_its_own_hidden_part_and_its_own_line_on_the_bill():
    main, side = log_of(billed(session())), log_of(billed(session(4), hidden=9000))
    audit = Audit(Log("pi", main.threads + side.threads))
    assert audit.predicted_prompt_tokens == pytest.approx(audit.log.reported.prompt_tokens, 0.02)
    assert audit.usd_by_cause["other-conversations"] == pytest.approx(Audit(side).usd)


def test_each_sort_of_token_has_its_price():
    usage = Usage(
        1000, 10, cache_read_tokens=400, cache_write_tokens=500, cache_write_1h_tokens=200
    )
    expected = 100 * 3 + 400 * 0.3 + 300 * 3.75 + 200 * 6 + 10 * 15
    assert price(usage, Prices(3, 15, 0.3, 3.75)) == pytest.approx(expected / 1e6)


@pytest.mark.parametrize(
    ("name", "priced_as", "guessed"),
    [
        ("us.anthropic.claude-sonnet-4-5-20250929-v1:0", "claude-sonnet-4-5", False),
        ("our-own-model", "gpt-4o", True),
    ],
)
def test_a_wrapped_name_is_found_and_an_unknown_one_is_owned_up_to(name, priced_as, guessed):
    entries = session(2)
    for reply in replies(entries):
        reply["model"] = name
    tariff = Tariff(log_of(entries))
    assert priced_as in tariff.model(name).name and tariff.is_guessed == guessed
    assert tariff.on.isoformat() == "2025-11-20"


@given(st.sets(st.integers(0, 11)), st.integers(2, 11), st.sets(st.integers(1, 11), max_size=3))
def test_the_causes_add_up_to_the_price_of_the_calls(misses, cut, silent):
    entries = billed(compacted(session(12), cut), misses=misses)
    for call in silent:
        del replies(entries)[call]["usage"]
    audit = Audit(log_of(entries))
    expected = price(audit.log.reported, audit.model.prices)
    assert sum(audit.spending.usd_by_cause.values()) == pytest.approx(expected)
    assert audit.usd == pytest.approx(expected)


def test_an_early_result_costs_more_than_a_late_one_of_its_size():
    first, *_rest = lifetimes = Audit(log_of(billed(session()))).spending.lifetimes
    assert (first.entry.position, first.calls) == (2, 23)
    assert lifetimes[-1].usd == 0  # the last result was never sent


def test_each_miss_has_its_reason_and_its_price():
    entries = billed(compacted(session(), 20), misses={5, 9, 13, 14})
    for reply in replies(entries)[9:]:
        reply["timestamp"] += 400
    replies(entries)[13]["model"] = "claude-opus-4-1"
    expected = [(5, "unknown"), (9, "expired"), (13, "model"), (14, "model"), (20, "compacted")]
    assert reasons(entries) == expected
    audit = Audit(log_of(entries))
    assert audit.misses[0].usd == pytest.approx(audit.paid[4].usage.prompt_tokens * 3.45e-6)
    assert [(each.call, each.is_summary) for each in audit.compactions] == [(20, True)]


def test_a_cache_that_lives_an_hour_has_not_expired_after_ten_minutes():
    entries = billed(session(6), misses={5})
    replies(entries)[5]["timestamp"] += 600
    for reply in replies(entries):
        reply["usage"]["cacheWrite1h"] = reply["usage"]["cacheWrite"]
    assert reasons(entries) == [(5, "unknown")]


def test_caching_that_was_never_switched_on():
    entries = billed(session(3))
    for reply in replies(entries):
        reply["usage"] = {"input": reply["usage"]["cacheRead"] + reply["usage"]["cacheWrite"]}
    assert reasons(entries) == [(1, "off"), (2, "off")]


@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_is_audited_and_too_little_reuse_recommends_no_strategy(name):
    audit = Audit(read(SAMPLES[name]))
    advice = recommend(audit.what_ifs())
    assert audit.usd > 0 and audit.predicted_prompt_tokens > 0
    assert (advice.plan, advice.is_measured) == (None, False)


def test_our_own_session_keeps_its_three_histories_apart():
    (thread,) = read(SESSION).threads
    assert [m.text for m in thread.conversation.messages] == ["Roses?", "12.", "Red?", "Yes."]
    assert [m.text for m in thread.context(3)] == ["Roses", "Red?"]
    assert (len(thread.calls), thread.reported.prompt_tokens) == (4, 80)
    assert (
        "unknown type" in read([*SESSION, {"type": "note", "id": "g", "parent": "f"}]).warnings[0]
    )
    with pytest.raises(GoldfishError, match="version 2"):
        read([SESSION[0] | {"version": 2}, *SESSION[1:]])
