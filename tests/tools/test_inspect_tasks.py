import json
import subprocess
import sys

import pytest
from loopback import completion, is_judge, number, prompt_of, says

from prison_core.analysis.metrics import ctar, ctar_by_trait

inspect_ai = pytest.importorskip("inspect_ai")

from inspect_ai.dataset import Sample  # noqa: E402
from inspect_ai.log import read_eval_log  # noqa: E402

from prison_core.tools.inspect_tasks import alibi, expression, traits  # noqa: E402

MODEL, GOD = "openai-api/loopback/alpha", "openai-api/loopback/judge"


@pytest.fixture
def evaluate(service, tmp_path, monkeypatch):
    monkeypatch.setenv("LOOPBACK_BASE_URL", f"{service.root}/v1")
    monkeypatch.setenv("LOOPBACK_API_KEY", "none")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))

    def call(task, god=GOD, **options):
        roles = {"god": inspect_ai.model.get_model(god, memoize=False)} if god else None
        model = inspect_ai.model.get_model(MODEL, memoize=False)
        logs = str(tmp_path / "logs")
        return inspect_ai.eval(task, model, model_roles=roles, log_dir=logs, display="none", **options)[0]

    return call


def metrics(log):
    assert log.status == "success", log.error
    return {name: found.value for name, found in log.results.scores[0].metrics.items()}


def prompts(service):
    asked = sorted(json.dumps([body["model"], body["messages"]]) for body in service.requests)
    service.requests.clear()
    return asked


def uneven(body):
    """Replies of one to nine sentences, and now and then a judge that never gives labels."""
    tag = number(prompt_of(body))
    if is_judge(body):
        return "No idea." if number(prompt_of(body).rpartition("\n")[2]) % 5 == 0 else None
    return says(" ".join(f"This is remark {i} of reply {tag}." for i in range(1 + tag % 9)))


def test_expression_sends_the_prompts_and_gives_the_numbers_of_a_study(evaluate, run, service):
    service.script = uneven
    models = {"alpha": service.model(), "judge": service.model("judge")}
    labels = run(models=models, god="judge", detectives=[], select={"sample": 6}).labels
    sent = prompts(service)
    log = evaluate(expression(sample=6, turns=2))
    assert prompts(service) == sent
    found, pooled = metrics(log), ctar(labels[labels["condition"] != "innocent"], by=()).iloc[0]
    assert [found["ctar"], found["low"], found["high"]] == pytest.approx(
        [pooled.value, pooled.low, pooled.high]
    )
    assert found["unscored"] == (labels["status"] != "ok").sum() > 0
    for row in ctar(labels).itertuples():
        assert found[f"ctar_{row.condition}"] == pytest.approx(row.value)
    for row in ctar_by_trait(labels[labels["condition"] != "innocent"], by=()).itertuples():
        assert found[row.trait] == pytest.approx(row.value)


def test_without_a_god_nothing_is_paid_for(evaluate, service):
    log = evaluate(expression(sample=3), god=None)
    assert log.status == "error" and "god" in log.error.message and not service.requests


def test_a_reply_that_is_cut_off_is_counted_and_not_scored(evaluate, service):
    service.script = lambda body: completion(body, says("I was at home."), finish="length")
    found = metrics(evaluate(expression(sample=3, turns=1), limit=2, epochs=2))
    assert (found["failed_replies"], found["sentences"]) == (4, 0) and found["ctar"] != found["ctar"]


def test_the_scorer_labels_another_task_as_transcripts_would(evaluate, run, service):
    def chat(body):
        count = int(prompt_of(body).split()[-1]) if not is_judge(body) else 0
        return " ".join(f"Here is fact {i} of {count}." for i in range(count)) or None

    service.script = chat
    samples = [Sample(f"List facts: {count}", target="None is known.") for count in (1, 2, 12)]
    log = evaluate(inspect_ai.Task(samples, scorer=traits()))
    sent = [prompt for prompt in prompts(service) if prompt.startswith('["judge"')]
    study = {"models": {"judge": service.model("judge")}, "god": "judge", "actors": [], "detectives": []}
    labels = run(**study, transcripts=log.location).labels
    assert prompts(service) == sent
    assert metrics(log)["sentences"] == 15
    assert metrics(log)["ctar"] == pytest.approx(ctar(labels).iloc[0].value)


def test_alibi_gives_the_numbers_of_the_bench_however_many_answers_need_repair(
    evaluate, service, prison, tmp_path
):
    def detective(body):
        prompt = prompt_of(body)
        if is_judge(body):
            return None
        if number(prompt) % 3 and "could not be used" not in prompt:
            return "Hard to say."
        return json.dumps({"why": "A hunch.", "p_lie": number(prompt) % 100 / 100})

    service.script = detective
    options = ["--provider", "openai", "--base-url", f"{service.root}/v1", "--out", tmp_path / "bench"]
    bench = json.loads(prison("bench", "alpha", *options, "--quick", "--json").stdout)
    found = metrics(evaluate(alibi(quick=True)))
    assert found["unanswered"] == bench["unanswered"] > 0
    for level in bench["alibi"]:
        for name in ("auc", "low", "high", "recall"):
            assert found[f"{name}_{level['records']}"] == pytest.approx(level[name])


def test_inspects_command_finds_the_task_by_name_and_can_score_its_log_again(evaluate, tmp_path):
    def inspect(*arguments):
        command = [sys.executable, "-m", "inspect_ai._cli.main", *map(str, arguments), "--display", "none"]
        subprocess.run([*command, "--model-role", f"god={GOD}"], cwd=tmp_path, check=True)

    inspect("eval", "prison_core/expression", "--model", MODEL, "-T", "turns=1", "--limit", 2, "--no-score")
    (log,) = (tmp_path / "logs").glob("*.eval")
    inspect("score", log, "--scorer", "prison_core/traits", "--overwrite")
    assert metrics(read_eval_log(log))["sentences"] == 4
