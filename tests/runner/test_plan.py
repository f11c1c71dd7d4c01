"""Studies that are refused before any call, in a dry run as in a real one."""

import pytest


@pytest.mark.parametrize("dry", [[], ["--dry-run"]])
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"replicates": 10_000, "turns": 1_000}, "past the limit of 1,000,000"),
        ({"detectives": [], "personas": {"detectives": ["alpha"]}}, "not among the `detectives`"),
    ],
)
def test_a_study_that_cannot_be_of_use_is_refused(prison, study_file, tmp_path, changes, cause, dry):
    done = prison("run", study_file(**changes), "--out", tmp_path / "run", *dry)
    assert done.returncode == 1
    assert cause in done.stderr
    assert not (tmp_path / "run").exists()
