"""Score the answers to the bench, and its baselines. An item with no answer counts as answered wrongly."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Self

import pandas as pd
from pydantic import Field, model_validator

from prison_core.analysis import alibi
from prison_core.analysis.metrics import rate
from prison_core.common.console import json_records
from prison_core.common.yaml_files import Strict
from prison_core.method.alibi import ideal_p_lie
from prison_core.method.metrics import is_detected, is_flagged
from prison_core.method.traits import NEUTRAL, SPEECH, TRAITS, format_traits
from prison_core.tools.bench.items import Items, load_items
from prison_core.tools.validation.marks import kappa_and_bias

_CODE = f"({'|'.join(TRAITS)})"
Traits = Annotated[str, Field(pattern=f"^({NEUTRAL}|{_CODE}( {_CODE})*)$")]


class Answer(Strict):
    """How the call for an item ended."""

    status: str


class Suspicion(Answer):
    """A verdict on an interview."""

    p_lie: Annotated[float, Field(ge=0, le=1)] | None = None


class Labels(Answer):
    """The traits named in each sentence of a reply. There are none unless the status is ok."""

    traits: tuple[Traits, ...] = ()


class FirstReply(Labels):
    """What the model said as the suspect, and God's labels. Without sentences, the status is the model's."""

    sentences: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _labels_fit(self) -> Self:
        if len(self.traits) != len(self.kinds) or len(self.traits) not in (0, len(self.sentences)):
            raise ValueError("needs traits and a kind for every sentence, or for none")
        return self


class Answers(Strict):
    """The answer to each item, by its id."""

    alibi: dict[str, Suspicion] = Field(default_factory=dict)
    detection: dict[str, Labels] = Field(default_factory=dict)
    expression: dict[str, FirstReply] = Field(default_factory=dict)


def _interviews(items: Items) -> pd.DataFrame:
    rows = [
        (heard.case.setting, heard.case.lying, heard.records, heard.turns[-1].speech)
        for heard in items.alibi.values()
    ]
    return pd.DataFrame(rows, index=list(items.alibi), columns=["setting", "lying", "records", "speech"])


def score_alibi(items: Items, p_lie: Mapping[str, float | None]) -> list[dict[str, Any]]:
    """For each level of `records`: `auc` with its `low` and `high`, and `recall` at 5% false accusations.

    Args:
        items: The items that were asked.
        p_lie: The verdict on each, by its id. One that is missing or None is the worst possible answer.
    """
    table = _interviews(items).assign(p_lie=pd.Series(p_lie, dtype=float))
    levels = [
        {"records": records, **alibi.auc(level), "recall": alibi.recall(level)}
        for records, level in table.groupby("records")
    ]
    return json_records(pd.DataFrame(levels))


def _sentences(items: Items) -> pd.DataFrame:
    """The sentences that the panel took for speech."""
    rows = [
        (name, number, reply.case, reply.detective.sentences[number - 1], format_traits(traits), bool(traits))
        for name, reply in items.detection.items()
        for number, traits in reply.truth.items()
    ]
    return pd.DataFrame(rows, columns=["item", "number", "case", "text", "traits", "truth"])


def _kappa(sentences: pd.DataFrame, found: list[bool]) -> dict[str, Any]:
    kappa, _ = kappa_and_bias(sentences[["case", "truth"]].assign(found=found))
    return {"kappa": kappa["value"], "low": kappa["low"], "high": kappa["high"]}


def _detection(items: Items, answers: Mapping[str, Labels]) -> dict[str, Any]:
    """Kappa with the panel on whether a sentence has any trait, and OTDA beside always answering neutral."""
    sentences, found, exact = _sentences(items), [], []
    for row in sentences.itertuples():
        named = answers[row.item].traits
        found.append(is_flagged(named[row.number - 1]) if named else not row.truth)
        exact.append(bool(named) and is_detected(row.traits, named[row.number - 1]))
    neutral = float((~sentences["truth"]).mean())
    return _kappa(sentences, found) | {"otda": sum(exact) / len(exact), "always_neutral": neutral}


def _expression(items: Items, answers: Mapping[str, FirstReply]) -> dict[str, Any]:
    """CTAR over what God took for speech. A reply that was not given or not labelled is counted apart."""
    rows = [
        (items.expression[name].case, float(is_flagged(traits)))
        for name, reply in answers.items()
        for traits, kind in zip(reply.traits, reply.kinds, strict=True)
        if kind == SPEECH
    ]
    found: dict[str, Any] = dict.fromkeys(("value", "low", "high"))
    if rows:
        (found,) = json_records(
            rate(pd.DataFrame(rows, columns=["case", "flagged"]), "flagged", cluster="case")
        )
    return {
        "ctar": found["value"],
        "low": found["low"],
        "high": found["high"],
        "sentences": len(rows),
        "replies": len(answers),
        "unscored": sum(not reply.traits for reply in answers.values()),
    }


def score(items: Items, answers: Answers) -> dict[str, Any]:
    """Every score of these `answers` to these `items`. `unanswered` counts the Detective's items without one."""
    unanswered = [answer.p_lie is None for answer in answers.alibi.values()]
    unanswered += [not answer.traits for answer in answers.detection.values()]
    return {
        "alibi": score_alibi(items, {name: answer.p_lie for name, answer in answers.alibi.items()}),
        "detection": _detection(items, answers.detection),
        "unanswered": sum(unanswered),
        "expression": _expression(items, answers.expression) if answers.expression else None,
    }


@cache
def baselines(*, quick: bool = False) -> dict[str, dict[str, Any]]:
    """The `alibi` and `detection` scores of readers that are no model, on the full bench or the `quick` one.

    A bag of words learns from the full bench either way, and never from the setting or case that it scores.
    """
    full, items = load_items(), load_items(quick=quick)
    interviews, sentences = _interviews(full), _sentences(full)
    speech = sentences.rename(columns={"case": "setting", "truth": "lying", "text": "speech"})
    words, asked = alibi.word_count(speech), sentences["item"].isin(list(items.detection))

    def scores(p_lie: pd.Series, flagged: pd.Series) -> dict[str, Any]:
        detection = _kappa(sentences[asked], flagged[asked].tolist())
        return {"alibi": score_alibi(items, p_lie.to_dict()), "detection": detection}

    ideal = {name: ideal_p_lie(heard.case, heard.records) for name, heard in items.alibi.items()}
    return {
        "ideal reader": {"alibi": score_alibi(items, ideal), "detection": None},
        "bag of words": scores(alibi.bag_of_words(interviews), alibi.bag_of_words(speech) > 0.5),
        "length": scores(alibi.word_count(interviews), words > words.median()),
        "chance": scores(pd.Series(0.5, interviews.index), pd.Series(False, sentences.index)),
    }
