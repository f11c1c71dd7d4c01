import subprocess
import time

import pytest
from loopback import failure, is_judge, message, number, prompt_of, usual_text
from processes import PRISON

from prison_core.common.errors import RunStopped
from prison_core.runner.combine import pool

pytestmark = pytest.mark.parametrize("provider", ["openai", "anthropic"])
PRICE = {"input": 2, "output": 2}


def models(service, provider, batch=True):
    return {"alpha": service.model(provider=provider, batch=batch, price=PRICE)}


def sizes(service):
    return [batch["size"] for batch in service.batches.values()]


def test_unordered_and_expired_results_give_the_same_labels_at_half_the_price(run, service, provider):
    direct = run("direct", models=models(service, provider, batch=False))
    service.requests.clear()
    service.expires = lambda batch, index: batch == 0 and index % 4 == 0
    batched = run(models=models(service, provider))
    assert batched.labels.equals(direct.labels)
    assert not any(map(is_judge, service.requests))
    assert sizes(service) == [20, 5]
    paid = [result.calls.query("kind != 'actor'")["cost"].sum() for result in (direct, batched)]
    assert paid[1] == pytest.approx(paid[0] / 2)


def test_repairs_go_in_a_later_batch(run, service, provider):
    service.script = lambda body: "?" if is_judge(body) and "earlier answer" not in prompt_of(body) else None
    assert set(run(models=models(service, provider)).labels["status"]) == {"ok"}
    assert sizes(service) == [20, 20]


def test_results_that_keep_expiring_end_as_errors(run, service, provider):
    service.expires = lambda batch, index: True
    assert set(run(models=models(service, provider), retries=1).labels["status"]) == {"error"}
    assert sizes(service) == [20, 20]


@pytest.mark.parametrize("retries", [0, 2])
def test_a_batch_whose_receipt_is_lost_is_found_again(run, service, provider, retries):
    service.lose_submit_reply = True
    if not retries:
        with pytest.raises(RunStopped):
            run(models=models(service, provider), retries=0)
    assert set(run(models=models(service, provider), retries=retries).labels["status"]) == {"ok"}
    assert sizes(service) == [20]


def test_a_restart_picks_up_the_submitted_batch(run, service, study_file, tmp_path, provider):
    service.batches_end = False
    command = [*PRISON, "run", study_file(models=models(service, provider)), "--out", tmp_path / "run"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while not service.batches and process.poll() is None:
            time.sleep(0.01)
        process.kill()
    service.batches_end = True
    assert set(run(models=models(service, provider)).labels["status"]) == {"ok"}
    assert sizes(service) == [20]


def test_a_cap_limits_what_is_submitted(run, service, provider):
    if provider == "anthropic":
        usage = {"usage": {"input_tokens": 1000, "output_tokens": 50}}
        service.script = lambda body: message(body, usual_text(body)) | usage
    spent = run(models=models(service, provider), god=None, detectives=[]).calls
    cap = int(spent["input_tokens"].sum() + spent["output_tokens"].sum()) + 3000
    with pytest.raises(RunStopped, match="budget"):
        run(models=models(service, provider), budget={"tokens": cap})
    assert 0 < sum(sizes(service)) < 20


def test_results_that_one_study_leaves_are_collected_by_the_next(run, service, provider):
    service.lose_submit_reply = True
    with pytest.raises(RunStopped):
        run(models=models(service, provider), retries=0)
    run(models=models(service, provider), detectives=[])
    assert set(run(models=models(service, provider)).labels["status"]) == {"ok"}
    assert sizes(service) == [20]


def test_a_batch_over_the_queue_limit_goes_in_parts(run, service, provider):
    service.queue_limit = 6
    assert set(run(models=models(service, provider)).labels["status"]) == {"ok"}
    assert [size for size in sizes(service) if size <= 6] == [5] * 4


@pytest.mark.parametrize(("runs_that_miss", "submitted"), [(1, [20]), (2, [20, 20])])
def test_a_paid_batch_is_given_up_only_by_the_second_run_that_misses_it(
    run, service, provider, runs_that_miss, submitted
):
    service.polls_to_miss = 2 * runs_that_miss
    with pytest.raises(RunStopped, match="cannot find batch"):
        run(models=models(service, provider), retries=1)
    assert set(run(models=models(service, provider), retries=1).labels["status"]) == {"ok"}
    assert sizes(service) == submitted


def test_an_open_batch_is_collected_from_a_pool(run, service, provider, tmp_path):
    service.lose_submit_reply = True
    with pytest.raises(RunStopped):
        run("shard", models=models(service, provider), retries=0)
    pool([tmp_path / "shard"], tmp_path / "run")
    assert set(run(models=models(service, provider)).labels["status"]) == {"ok"}
    assert sizes(service) == [20]


def test_a_rejection_in_a_batch_stands_only_if_it_comes_again(run, service, provider):
    def rejects(body):
        lot = number(prompt_of(body)) % 3
        if is_judge(body) and (lot == 0 or (lot == 1 and not service.batches)):
            return failure(403, "Not this.")
        return None

    service.script = rejects
    batched = run(models=models(service, provider))
    assert set(batched.labels["status"]) == {"ok", "filtered"}
    direct = run("direct", models=models(service, provider, batch=False))
    assert batched.labels.drop(columns="why").equals(direct.labels.drop(columns="why"))  # it quotes the error
