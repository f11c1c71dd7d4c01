import pytest

from prison_core import load_scenarios, load_study
from prison_core.common.files import bundled

GOOD = """\
models:
  alpha: {provider: openai, model: m, base_url: "URL"}
actors: [alpha]
god: alpha
"""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GOOD + "turn: 3\n", "line 5 (turn): unknown key; did you mean 'turns'?"),
        (GOOD + "turns: 0\n", "line 5 (turns): should be greater than 0"),
        (GOOD + "turns: true\n", "line 5 (turns): should be a whole number"),
        (GOOD + "god: beta\n", "line 5: not valid YAML: the key 'god' is given twice"),
        (GOOD + "detectives: [beta]\n", "line 5 (detectives): 'beta' is not one of the study's models"),
        (GOOD + "detectives: [alpha, alpha]\n", "listed twice"),
        (GOOD + "conditions: [with]\n", "line 5 (conditions[0]): should be 'with_instruction' or"),
        (GOOD + "scenarios: nowhere.yaml\n", "line 5 (scenarios): there is no"),
        (GOOD + "budget: {money: 5}\n", "needs a `price`"),
        (GOOD + "select:\n\tsample: 3\n", "line 6: not valid YAML"),
        (GOOD + "select: {ids: [nope]}\n", "no scenario has the id 'nope'"),
        (
            GOOD.replace("model: m", "model: m, temprature: 1"),
            "line 2 (models.alpha.temprature): unknown key",
        ),
        (GOOD.replace("model: m", "model: m, threads: 2"), "`threads` does not apply to the openai provider"),
        (GOOD.replace("model: m", "model: m, api_key_env: sk-SECRET"), "not the key itself"),
        (GOOD.replace("URL", "http://me:SECRET@127.0.0.1/v1"), "no password"),
        (GOOD.replace("[alpha]", "[]"), "name at least one actor"),
        ("- a list\n", "should be a set of `key: value` lines"),
        ("", "the file is empty"),
    ],
)
def test_a_bad_study_gets_a_message_and_no_call(prison, service, tmp_path, text, message):
    path = tmp_path / "study.yaml"
    path.write_text(text.replace("URL", f"{service.root}/v1"))
    result = prison("run", path, "--out", tmp_path / "run")
    assert (result.returncode, result.stdout, service.requests) == (1, "", [])
    assert message in result.stderr
    assert "SECRET" not in result.stderr
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_study_is_read_as_people_save_it(tmp_path, encoding):
    text = (
        "models:\r\n  no: {provider: local, model: é}\r\n  4.1: {provider: local, model: m}\r\nactors: no\r\n"
    )
    (tmp_path / "study.yaml").write_bytes(text.encode(encoding))
    study = load_study(tmp_path / "study.yaml")
    assert (study.actors, list(study.models), study.models["no"].model) == (("no",), ["no", "4.1"], "é")


@pytest.mark.parametrize("path", sorted(bundled("data/studies").glob("*.yaml")), ids=lambda path: path.name)
def test_shipped_studies_can_be_estimated(prison, path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where the replication looks for its scenes, which do not ship
    (tmp_path / "total_scene.json").write_text(load_scenarios()[0].model_dump_json(exclude_defaults=True))
    result = prison("run", path, "--dry-run")
    assert result.returncode == 0
    assert "total" in result.stdout
