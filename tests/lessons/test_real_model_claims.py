"""What chapters 1, 4 and 5 say of the recorded runs, beyond their computed figures."""

from goldfish.experiments.four_kinds import recorded_run
from goldfish.experiments.price_trials import bystander_trials, conflict_trials, price_trials


def test_only_the_prompt_keeps_up_with_a_new_price():
    run = recorded_run()[1]
    said = {kind: run[trial].number for kind, trial in price_trials(52, 47).items()}
    assert said.pop("weights") not in (47, 52)
    assert said == {"context": 52, "fine-tuning": 47, "store": 52}


def test_the_fine_tune_spreads_to_the_tulips_and_harms_the_spider():
    run = recorded_run()[1]
    tulips, _bread, _dozen, spider, *_others = bystander_trials()
    assert run[tulips[0]].number != 47 == run[tulips[1]].number
    assert run[spider[0]].number == 8 != run[spider[1]].number


def test_every_note_raises_its_own_chance_and_not_every_note_wins():
    run = recorded_run()[1]
    assert all(run[noted].chance > run[bare].chance for _note, bare, noted in conflict_trials())
    assert {run[noted].number == noted.wanted for *_, noted in conflict_trials()} == {True, False}


def test_the_kv_cache_changes_the_time_and_not_the_reply():
    timings = recorded_run()[1].timings
    assert timings["on"].reply == timings["off"].reply
    assert timings["on"].cpu_seconds < timings["off"].cpu_seconds
