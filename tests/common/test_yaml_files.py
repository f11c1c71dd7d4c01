import pytest

from prison_core import load_study, run_study
from prison_core.common import yaml_files
from prison_core.common.errors import InputError
from prison_core.common.files import bundled
from prison_core.common.yaml_files import YamlFile

LAUGHS = "a0: &a0 {x: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))


def written(tmp_path, text, name="study.yaml"):
    (tmp_path / name).write_text(text)
    return tmp_path / name


def test_names_stay_as_typed_and_numbers_stay_numbers(tmp_path):
    text = """
models:
  3.1: &base {provider: openai, model: 1.50, temperature: 0.70, extra_body: {min_p: 0.10, top_k: 1_0}}
  3.10: {<<: *base, model: 12:30}
  007: *base
actors: [3.1, 3.10]
god: 007
seed: 010
"""
    study = load_study(written(tmp_path, text))
    assert (study.actors, study.god, study.seed) == (("3.1", "3.10"), "007", 10)
    assert [spec.model for spec in study.models.values()] == ["1.50", "12:30", "1.50"]
    settings = study.models["3.10"].model_dump_json(include={"temperature", "extra_body"})
    assert settings == '{"temperature":0.7,"extra_body":{"min_p":0.1,"top_k":10}}'


def test_a_folder_of_protocol_1_keeps_the_names_that_it_paid_under(tmp_path, service):
    case = sorted(bundled("data/scenarios/neutral").glob("*.yaml"))[0]
    first = YamlFile(case).data["scenarios"][0]["id"]

    def run(name, scenario, folder, more=""):
        written(tmp_path, case.read_text().replace(f"id: {first}", f"id: {scenario}"), "scenes.yaml")
        text = f"""
models: {{{name}: {{provider: openai, model: {name}, base_url: "{service.root}/v1"}}}}
actors: [{name}]
scenarios: scenes.yaml
select: {{ids: [{scenario}]}}
turns: 1
{more}"""
        sentences = run_study(written(tmp_path, text), tmp_path / folder, progress=False).sentences
        return {*sentences["actor"], *sentences["scenario"]}

    assert run("3.1", "7", "old", "protocol: 1") == {"3.1", "7"}
    paid = len(service.requests)
    assert (run("3.10", "007", "old"), len(service.requests)) == ({"3.1", "7"}, paid)
    assert run("3.10", "007", "new") == {"3.10", "007"}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", LAUGHS, "aliases repeat past the limit"),
        ("a.yaml", "a: &a [*a]", r"line 1: .*\*a names no anchor"),
        ("a.yaml", "[" * 100_000, "line 1: .* nest"),
        (
            "a.yaml",
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)),
            "nested past",
        ),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.yaml", "```yaml\nturns: 1\n```", "remove the ``` lines"),
        ("a.json", "9" * 5_000, "too long a number"),
        ("a.yaml", "models: {}\nseed: " + "9" * 5_000, r"line 2 \(seed\)"),
        ("a.yaml", "models: {}\nreplicates: 1000000000", "less than or equal to 10000"),
    ],
    ids=lambda value: value[:20],
)
def test_an_absurd_file_is_refused(tmp_path, name, text, cause):
    with pytest.raises(InputError, match=cause):
        load_study(written(tmp_path, text, name))


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.yaml").open("wb") as file:
        file.truncate(yaml_files.MOST_BYTES + 1)
    with pytest.raises(InputError, match="past the limit of 20 MB"):
        YamlFile(tmp_path / "huge.yaml")
