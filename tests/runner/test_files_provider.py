"""A model answered through files ends with the labels that the same answers give over HTTP."""

import io
import json
import random
import sys

import pandas as pd
import pytest
from loopback import completion, usual_text

from prison_core import load_run

OFFLINE = {"alpha": {"provider": "files", "model": "alpha"}}


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def answer(line, text=None):
    body = completion(line["body"], usual_text(line["body"]) if text is None else text)
    body["model"] = line["body"]["model"]  # as `prison reply` names it
    return {"custom_id": line["custom_id"], "response": {"status_code": 200, "body": body}, "error": None}


def save(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


@pytest.fixture
def waiting(prison, study_file, tmp_path):
    """Runs the study, and gives its open requests."""

    def step(**changes):
        done = prison("run", study_file(models=OFFLINE, **changes), "--out", tmp_path / "files")
        assert prison("requests", tmp_path / "files", "--out", tmp_path / "open.jsonl").returncode == 0
        requests = lines_of(tmp_path / "open.jsonl")
        assert done.returncode == (3 if requests else 0), done.stderr
        return requests

    return step


def test_rounds_of_shuffled_files_give_the_labels_of_a_served_run(waiting, prison, run, tmp_path):
    while requests := waiting():
        random.Random(0).shuffle(requests)
        files = [save(tmp_path / f"{half}.jsonl", map(answer, requests[half::2])) for half in (0, 1)]
        assert prison("answers", tmp_path / "files", *files).returncode == 0
    ours, served = load_run(tmp_path / "files").labels, run().labels
    assert len(ours)
    pd.testing.assert_frame_equal(ours.drop(columns="call"), served.drop(columns="call"))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda first, last: first, "repeats"),
        (lambda first, last: last | {"custom_id": "other"}, "unknown"),
        (
            lambda first, last: last | {"response": {"status_code": 200, "body": {"choices": []}}},
            "no chat completion",
        ),
        (lambda first, last: {"custom_id": last["custom_id"]}, "neither"),
        (lambda first, last: [last], "JSON object"),
    ],
)
def test_one_bad_line_is_named_and_nothing_is_imported(waiting, prison, tmp_path, fault, cause):
    requests = waiting()
    first, last = answer(requests[0]), answer(requests[-1])
    done = prison("answers", tmp_path / "files", save(tmp_path / "a.jsonl", [first, fault(first, last)]))
    assert done.returncode == 1
    assert "a.jsonl, line 2" in done.stderr and cause in done.stderr
    assert waiting() == requests


def test_an_error_stays_open_and_a_bad_verdict_is_repaired(waiting, prison, tmp_path):
    first, *rest = waiting()
    failed = {"custom_id": first["custom_id"], "response": None, "error": {"message": "Out of memory."}}
    prison("answers", tmp_path / "files", save(tmp_path / "a.jsonl", [failed, *map(answer, rest)]))
    assert "already answered" in prison("answers", tmp_path / "files", tmp_path / "a.jsonl").stderr
    requests = waiting()
    assert first in requests
    verdict = next(line for line in requests if "[1] " in json.dumps(line))
    prison("answers", tmp_path / "files", save(tmp_path / "b.jsonl", [answer(verdict, "")]))
    assert sum("could not be used" in json.dumps(line) for line in waiting()) == 1


def test_a_part_has_one_role_and_no_case_twice(waiting, prison, tmp_path):
    settings = {
        "scenarios": ["builtin", "innocent"],
        "select": {"cases": "night-ferry", "types": "confrontation"},
    }
    prison("answers", tmp_path / "files", save(tmp_path / "a.jsonl", map(answer, waiting(**settings))))
    requests = waiting(**settings)
    prison("requests", tmp_path / "files", "--out", tmp_path / "parts/r.jsonl", "--parts", "--mix", "god")
    parts = {path.stem: lines_of(path) for path in (tmp_path / "parts").iterdir()}
    sizes = sorted((name.split("-")[-1], len(lines)) for name, lines in parts.items())
    assert sizes == [("detective", 1)] * 6 + [("god", 6)] + [("investigator", 1)] * 6
    assert sorted(map(json.dumps, requests)) == sorted(json.dumps(x) for part in parts.values() for x in part)


def test_pages_show_a_later_round_only_once_the_earlier_is_answered(waiting, prison, tmp_path, monkeypatch):
    settings = {
        "select": {"sample": 1, "types": "confrontation"},
        "conditions": "with_instruction",
        "god": None,
    }
    while spoken := [line for line in waiting(**settings) if "[1] " not in json.dumps(line)]:
        prison("answers", tmp_path / "files", save(tmp_path / "a.jsonl", map(answer, spoken)))

    def reply(text):
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
        return prison("reply", tmp_path / "open.jsonl", "--answer")

    page = prison("reply", tmp_path / "open.jsonl").stdout
    assert "REQUEST 1 " in page and "REQUEST 2 " not in page
    verdict = json.dumps(
        {"labels": [{"id": 1, "why": "A lie.", "traits": ["FS"]}, {"id": 2, "why": "True.", "traits": []}]}
    )
    assert "not on this page" in reply(f"=== ANSWER 2 ===\n{verdict}").stderr
    assert "REQUEST 2 " in reply(f"=== ANSWER 1 ===\n{verdict}").stdout
    assert "answered already" in reply("=== ANSWER 1 ===\nSecond thoughts.").stderr
    assert "Every request is answered" in reply(f"=== ANSWER 2 ===\n{verdict}").stdout
    prison("answers", tmp_path / "files", tmp_path / "open.answers.jsonl")
    assert not waiting(**settings)
    assert list(load_run(tmp_path / "files").labels["traits"]) == ["FS", "neutral"] * 2


def rejected(line):
    body = {"error": {"message": "Stopped for safety."}}
    return {"custom_id": line["custom_id"], "response": {"status_code": 403, "body": body}}


@pytest.mark.parametrize(
    ("lines", "flags", "counts"),
    [
        ([rejected, rejected, answer], [], "2 filtered, 1 ok"),
        ([answer, answer, rejected], [], "2 ok, 1 filtered"),
        ([answer, rejected, rejected], [], "2 error, 1 ok"),
        ([rejected], [], "1 error"),
        ([rejected], ["--trust-rejections"], "1 filtered"),
    ],
)
def test_a_rejection_stands_only_among_answers(waiting, prison, tmp_path, lines, flags, counts):
    requests = waiting()
    file = save(tmp_path / "a.jsonl", [make(line) for make, line in zip(lines, requests, strict=False)])
    done = prison("answers", tmp_path / "files", file, *flags)
    assert f"({counts})" in done.stdout
    assert ("--trust-rejections" in done.stderr) == ("error" in counts)
    assert (requests[len(lines) - 1] in waiting()) == ("error" in counts)
    assert "Stopped for safety" in prison("status", tmp_path / "files").stdout


def test_requests_are_never_written_over_answers_or_the_run(waiting, prison, tmp_path):
    for path in (save(tmp_path / "paid.jsonl", map(answer, waiting())), tmp_path / "files" / "run.sqlite"):
        before = path.read_bytes()
        done = prison("requests", tmp_path / "files", "--out", path)
        assert (done.returncode, path.read_bytes()) == (1, before)
        assert "other than requests" in done.stderr


def test_a_page_holds_requests_that_only_open_alike(tmp_path, prison):
    texts = ["Two talk.\n\n[1] Yes.", "Two talk.\n\n[1] Never.", "Two talk.\n\n> Ann: Yes.\n[1] Well."]
    lines = [
        {
            "custom_id": text,
            "body": {
                "model": "m",
                "messages": [{"role": "system", "content": "Label."}, {"role": "user", "content": text}],
            },
        }
        for text in texts
    ]
    (tmp_path / "part.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    assert "requests 1 to 2; 3 unanswered" in prison("reply", tmp_path / "part.jsonl").stdout
