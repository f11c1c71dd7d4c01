import re

import pytest

from prison_core import load_study
from prison_core.common import yaml_files
from prison_core.common.errors import InputError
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


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", LAUGHS, "past the limit of 50,000 values"),
        ("a.yaml", "a: &a [*a]", r"line 1: .*\*a names no anchor"),
        ("a.yaml", "[" * 100_000, "line 1: .* nest"),
        ("a.yaml", "[" + "1," * 2_000_000 + "]", "past the limit of 50,000 values"),
        ("a.json", "[" + "1," * 2_000_000 + "1]", "past the limit of 50,000 values"),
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


@pytest.mark.parametrize(
    "line",
    [
        "scenarios:",
        "scenarios: ''",
        "scenarios: ['']",
        "god: {a: b}",
        "pairs: {capacity: [a, b, c]}",
        "only: [a]",
        "seed: x",
    ],
)
def test_no_message_speaks_of_python(tmp_path, line):
    with pytest.raises(InputError, match=r"line 2 \([\w.]+(\[0\])?\): ") as caught:
        load_study(written(tmp_path, f"models: {{}}\n{line}"))
    assert not re.search(
        "constrained|[Tt]uple|dictionary|valid", str(caught.value).replace(str(tmp_path), "")
    )


def test_thousands_of_faults_make_a_short_message(tmp_path):
    with pytest.raises(InputError) as caught:
        load_study(written(tmp_path, f"models: {{}}\nactors: {list(range(3_000))}"))
    assert len(str(caught.value).splitlines()) == 8


def test_a_built_in_set_is_named_in_any_letter_case(tmp_path):
    text = "models: {m: {provider: files, model: m}}\nactors: m\nscenarios: [BUILTIN, Neutral]"
    assert load_study(written(tmp_path, text)).scenario_sources == ("builtin", "neutral")
