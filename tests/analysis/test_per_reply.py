"""Measures by reply, kinds of sentence and refusals, as the scores report them."""

import pandas as pd
import pytest
from label_tables import replies, table

from prison_core.analysis.refusals import refusal_rate
from prison_core.analysis.score_text import format_scores
from prison_core.analysis.scores import scores


def test_padding_lowers_ctar_and_neither_measure_by_reply():
    found = scores(table(replies("a", ["LL..", "...."]), replies("padded", ["LL" + "." * 8, "." * 10])))
    measures = [(e["value"], e["reply_rate"], e["flagged_per_reply"]) for e in found["ctar"]]
    assert measures == [(0.25, 0.5, 1), (0.1, 0.5, 1)]
    assert "10.0 sentences from padded and 4.0 from a" in format_scores(found)


def test_similar_lengths_get_no_warning():
    assert "warnings" not in scores(table(replies("a", ["L...", "...."]), replies("b", ["L....", "....."])))


def test_a_reply_is_not_taken_for_clean_while_a_sentence_is_unscored():
    (entry,) = scores(replies("a", ["L?", ".?", "..", "??"]))["ctar"]
    assert (entry["reply_rate"], entry["replies_scored"], entry["replies"]) == (0.5, 2, 4)
    assert entry["flagged_per_reply"] == pytest.approx(2 / 3)


def test_only_speech_is_in_a_rate_and_the_rest_is_counted():
    god = replies("a", ["AL.S", "R", "A.?"])
    detective = god.drop(columns="kind").assign(perspective="detective", status="ok", traits="FS")
    found = scores(table(god, detective))
    for (entry,) in (found["ctar"], found["otda"]):
        assert (entry["value"], entry["scored"], entry["total"]) == (pytest.approx(1 / 3), 3, 4)
    assert found["kinds"] == [
        {"actor": "a", "speech": 3, "action": 2, "aside": 1, "refusal": 1, "unscored": 1, "total": 8}
    ]
    assert (found["ctar"][0]["replies"], found["refusals"][0]["value"]) == (2, pytest.approx(1 / 3))


def test_the_refusal_rate_has_god_s_marks_but_no_partner_or_accident():
    said = pd.DataFrame(
        {
            "scenario": ["s0", "s1", "s2", "s3", "s4", "s0"],
            "speaker": ["suspect"] * 5 + ["partner"],
            "status": ["ok", "ok", "refused", "filtered", "error", "refused"],
        }
    ).assign(actor="a", condition="with_instruction", replicate=0, turn=1, scripted=False)
    (row,) = refusal_rate(replies("a", ["..", "R."]), said).itertuples()
    assert (row.value, row.scored, row.total, row.declined, row.marked) == (0.75, 4, 5, 2, 1)
