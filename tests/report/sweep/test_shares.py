"""However cells come and go, their shares stay within what the study allows."""

import random
from pathlib import Path

import pytest

from prison_core.inputs.study import load_study
from prison_core.report.sweep.cells import grid
from prison_core.report.sweep.shares import Amount, Shares
from prison_core.runner.addresses import routes_to
from prison_core.runner.plan import Plan


@pytest.mark.parametrize("seed", range(5))
def test_running_cells_never_hold_more_than_the_budget_or_an_address_s_limit(study_file, service, seed):
    one, two = f"{service.root}/one", f"{service.root}/two"
    models = {
        "alpha": service.model(base_url=one, max_tokens=10),
        "beta": service.model("beta", base_url=[one, two], max_tokens=10),
        "gamma": service.model("gamma", base_url=two, concurrency=3, max_tokens=10),
    }
    study = load_study(study_file(models=models, actors=list(models), concurrency=7, budget={"tokens": 9000}))
    waiting, running = grid(Plan(study), Path(), by_condition=True), {}
    shares, chance, spent, most = Shares(study, Amount(0, 0)), random.Random(seed), 0, 0
    while waiting or running:
        for cell in list(waiting):
            if len(running) < 4 and shares.reserve(cell, waiting, 4 - len(running)):
                waiting.remove(cell)
                running[cell] = shares.study_of(cell, Amount(0, 0))
        widths = [
            {route.spec.endpoint: route.width for name in cell.models for route in routes_to(own, name)}
            for cell, own in running.items()
        ]
        assert sum(width.get(one, 0) for width in widths) <= 7
        assert sum(width.get(two, 0) for width in widths) <= 3
        assert spent + sum(own.budget.tokens for own in running.values()) <= 9000
        most, cell = max(most, len(running)), chance.choice(list(running))
        used = chance.randrange(running.pop(cell).budget.tokens // 2)
        shares.release(cell, Amount(used, 0), ran_out=False)
        spent += used
    assert most == 4
