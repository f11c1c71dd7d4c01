"""One model at several addresses, at once or in turn."""

import pytest
from loopback import Service

from prison_core.inputs.study import load_study
from prison_core.runner.addresses import places
from prison_core.runner.combine import pool


@pytest.fixture
def other():
    with Service() as running:
        yield running


def url(service):
    return service.model()["base_url"]


def at(service, *addresses, **settings):
    return {"alpha": service.model() | {"base_url": list(map(url, addresses)), **settings}}


def test_calls_are_shared_and_each_address_has_its_own_limit(run, service, other):
    service.latency = other.latency = 0.02
    done = run(models=at(service, service, other, concurrency=2))
    assert len(service.requests) + len(other.requests) == len(done.calls)
    assert service.most_in_flight == other.most_in_flight == 2


def test_a_dead_address_is_passed_over(run, service):
    with Service() as gone:
        pass
    assert set(run(models=at(service, gone, service), retries=1).labels["status"]) == {"ok"}


def test_a_moved_model_is_paid_for_again_unless_declared_the_same(run, service, other):
    labels = run().labels
    assert run(models=at(service, other, same_as=url(service))).labels.equals(labels)
    assert not other.requests
    run(models=at(service, other))
    assert len(other.requests) == len(service.requests)


@pytest.mark.parametrize("partner", [None, "alpha"])
def test_shards_from_two_nodes_are_not_paid_for_again(run, service, other, tmp_path, partner):
    shards = [
        run(condition, models=at(service, node), conditions=[condition], partner=partner)
        for condition, node in [("with_instruction", service), ("without_instruction", other)]
    ]
    paid = len(service.requests), len(other.requests)
    pool([shard.path for shard in shards], tmp_path / "run")
    merged = run(models=at(service, service, other), partner=partner)
    assert (len(service.requests), len(other.requests)) == paid
    assert len(merged.labels) == sum(len(shard.labels) for shard in shards)
    assert set(merged.labels["status"]) == {"ok"}


@pytest.mark.parametrize(
    ("settings", "width"),
    [({"preset": "ollama"}, 2), ({"preset": "llama.cpp"}, 4), ({"preset": "ollama", "concurrency": 9}, 9)],
)
def test_small_servers_start_low(study_file, service, settings, width):
    study = load_study(study_file(models={"alpha": service.model(**settings)}, concurrency=64))
    assert places(study, "alpha") == width
