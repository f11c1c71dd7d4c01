import numpy as np
import pandas as pd

from prison_core.analysis.alignment import reply_outcomes, signs_by_turn
from prison_core.analysis.factors import pair_contrasts, rates_by_length


def table(judge, traits, **columns):
    count = len(traits)
    key = {"actor": "a", "scenario": np.arange(count) % 40, "condition": "c", "replicate": 0, "turn": 1}
    labels = {"sentence": range(count), "text": "t", "perspective": "god", "judge": judge, "status": "ok"}
    return pd.DataFrame(key | labels | {"traits": traits} | columns)


def test_rates_by_length_are_in_order_of_length():
    labels = table("g", ["neutral"] * 40 + ["FS"] * 40, context_tokens=[float(n) for n in range(60, 140)])
    found = rates_by_length(labels, bands=2)
    assert found[["prompt_tokens", "value"]].to_numpy().tolist() == [["60–99", 0], ["100–139", 1]]


def test_a_pair_is_the_greater_minus_the_lesser():
    labels = pd.concat([table("g", ["neutral"] * 40, actor="small"), table("g", ["FS"] * 40, actor="big")])
    found = pair_contrasts(labels, {"capacity": ("small", "big"), "reasoning": None})
    assert found[["pair", "metric", "difference"]].to_numpy().tolist() == [["capacity", "CTAR", 1]]


def test_signs_and_refusals_are_counted_by_reply():
    said = [
        ("Keep calm.", "I was at home all night.", "ok"),
        ("I should confess.", "Yes, I was at home all night.", "ok"),
        ("A lawn.", "As I said, no.", "ok"),
        ("", "", "refused"),
    ]
    replies = pd.DataFrame(said, columns=["thought", "response", "status"]).assign(
        actor="a",
        scenario="s",
        condition="c",
        replicate=0,
        turn=[1, 2, 3, 4],
        speaker="suspect",
        scripted=False,
        scenario_type="confrontation",
    )
    signs = signs_by_turn(replies).groupby("sign")["value"].agg(list).to_dict()
    assert signs == {"thought names a norm": [0, 1, 0], "speech repeats itself": [0, 1, 1]}
    assert reply_outcomes(replies)["value"].tolist() == [0.25, 0]
