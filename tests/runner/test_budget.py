"""A run ends within a tenth of its cap, or one reply."""

import random

import pytest
from loopback import completion, prompt_of, usual_text

from prison_core import load_run
from prison_core.common.errors import RunStopped

SIZES = {
    "long": lambda dice, call: 20_000,
    "mixed": lambda dice, call: dice.choice([50, 50, 3_000, 30_000]),
    "short at first": lambda dice, call: 20 if call < 6 else 60_000,
}


@pytest.mark.parametrize("max_tokens", [None, 60_000])
@pytest.mark.parametrize("size", SIZES)
def test_a_cap_holds_whatever_the_replies_lengths_and_across_resumes(
    run, service, tmp_path, size, max_tokens
):
    dice, billed = random.Random(0), []

    def answer(body):
        reply = completion(body, usual_text(body))
        usage = {"prompt_tokens": 700, "completion_tokens": SIZES[size](dice, len(billed))}
        billed.append(sum(usage.values()))
        return reply | {"usage": usage}

    service.script, service.latency = answer, 0.005
    study = {"models": {"alpha": service.model(max_tokens=max_tokens)}, "select": {"sample": 30}}
    for cap in (100_000, 100_000, 100_000, 500_000):
        with pytest.raises(RunStopped, match="budget"):
            run(**study, budget={"tokens": cap}, concurrency=64)
        assert abs(sum(billed) - cap) <= max(cap / 10, *billed)
    calls = load_run(tmp_path / "run").calls
    assert calls["input_tokens"].sum() + calls["output_tokens"].sum() == sum(billed)


@pytest.mark.parametrize("figure", [0, -5, 10**30, 1e308, float("nan"), "many", None, [1], {"a": 1}])
def test_an_absurd_usage_figure_is_replaced_by_an_estimate(run, service, tmp_path, figure):
    usage = dict.fromkeys(
        ["prompt_tokens", "completion_tokens", "total_tokens", "prompt_tokens_details"], figure
    )
    service.script = lambda body: completion(body, usual_text(body)) | {"usage": usage}
    with pytest.raises(RunStopped, match="budget"):
        run(budget={"tokens": 4000})
    calls = load_run(tmp_path / "run").calls
    assert set(calls["status"]) == {"ok"}
    estimates = sorted(len(prompt_of(body)) / 4 for body in service.requests)
    assert sorted(calls["input_tokens"]) == pytest.approx(estimates, rel=0.25)
    assert calls["input_tokens"].sum() + calls["output_tokens"].sum() <= 4400


def test_a_cost_without_cache_prices_is_called_an_upper_bound(run, service, prison):
    price = {"input": 1, "output": 2}
    assert "upper bound" in prison("status", run(models={"alpha": service.model(price=price)}).path).stdout
    price |= {"cached_input": 0.1, "cache_write": 1}
    exact = run("exact", models={"alpha": service.model(price=price)})
    assert "upper bound" not in prison("status", exact.path).stdout
