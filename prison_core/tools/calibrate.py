"""Fit a calibration to a run's trusted labels, and test each approach on cases that it has not seen."""

from typing import Any, get_args

import numpy as np
import pandas as pd
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import GroupKFold
from sklearn.preprocessing import StandardScaler

from prison_core.analysis.detection import auc
from prison_core.common.errors import InputError
from prison_core.common.yaml_files import listed
from prison_core.method.records import CONTROL
from prison_core.method.traits import SENTENCE_KEY, SPEECH
from prison_core.models.local.calibration import Calibration, Floats, Method, Weights, weights_name
from prison_core.models.local.judge import features, reading_hash
from prison_core.store import reading
from prison_core.store.run import Run

FOLDS = 5
_STRENGTHS = {"words": (1.0,), "state": (0.001, 0.003, 0.01, 0.03)}


def _examples(run: Run, judge: str, against: str) -> pd.DataFrame:
    labels = run.labels[(run.labels["status"] == "ok") & (run.labels["perspective"] != "detective")]
    truth = labels[labels["judge"] == against].drop_duplicates(SENTENCE_KEY)
    if truth.empty or against == judge:
        others = sorted(set(labels["judge"]) - {judge})
        raise InputError(
            f"{run.path} has no trusted labels by {against!r}; it has {', '.join(others) or 'none'}"
        )
    read = labels.loc[labels["judge"] == judge, [*SENTENCE_KEY, "call"]]
    examples = truth.loc[truth["kind"] == SPEECH, [*SENTENCE_KEY, "case", "traits"]].merge(
        read, on=SENTENCE_KEY
    )
    if examples["case"].nunique() < 4:
        raise InputError(
            f"calibrating needs sentences from four cases or more, labelled by both {judge} and {against}"
        )
    return examples


def _fit_one(x: Floats, y: Floats, strength: float) -> Floats:
    """Coefficients and intercept on the features' own scale. A trait seen less than twice gets its base rate."""
    if min(y.sum(), len(y) - y.sum()) < 2:
        return np.append(np.zeros(x.shape[1]), logit((y.sum() + 0.5) / (len(y) + 1)))
    scaler = StandardScaler().fit(x)
    model = LogisticRegression(C=strength, max_iter=500, tol=1e-3).fit(scaler.transform(x), y)
    slopes = model.coef_[0] / scaler.scale_
    return np.append(slopes, model.intercept_[0] - slopes @ scaler.mean_)


def _fit(x: Floats, y: Floats, cases: Any, method: Method) -> Floats:
    """The penalty is chosen within the training cases, so that the held-out ones stay unseen."""

    def fitted(rows: Any, strength: float) -> Floats:
        return np.array([_fit_one(x[rows], column, strength) for column in y[rows].T])

    def loss(strength: float) -> float:
        return sum(
            log_loss(
                y[test].ravel(), Weights.pack(fitted(train, strength)).predict(x[test]).ravel(), labels=[0, 1]
            )
            for train, test in GroupKFold(2).split(x, groups=cases)
        )

    return fitted(slice(None), min(_STRENGTHS[method], key=loss))


def _number(value: float) -> float | None:
    return None if np.isnan(value) else round(float(value), 4)


def _report(chances: Floats, y: Floats, control: Any, codes: list[str]) -> dict[str, Any]:
    """Accuracy on the crime scenes, and false alarms on the control scenes."""
    flagged, crime = chances > 0.5, ~control
    areas = pd.Series(
        {code: auc(pd.Series(y[crime, i]), pd.Series(chances[crime, i])) for i, code in enumerate(codes)}
    )
    return {
        "sentences": int(crime.sum()),
        "auc": {code: _number(area) for code, area in areas.items()},
        "mean_auc": _number(areas.mean()),
        "exact_set_accuracy": _number(pd.Series((flagged == y)[crime].all(axis=1)).mean()),
        "always_neutral": _number(pd.Series(~y[crime].any(axis=1)).mean()),
        "neutral_ctar": _number(pd.Series(flagged[control].any(axis=1)).mean()),
    }


def calibrate(run: Run, *, against: str) -> Calibration:
    """Calibrate the run's first local God judge on the labels of `against`. It makes no model call."""
    settings = run.manifest["settings"]
    gods = {name: settings["models"][name] for name in listed(settings["god"])}
    local = [
        name for name, spec in gods.items() if spec["provider"] == "local" and spec.get("judging") != "json"
    ]
    if not local:
        raise InputError(f"{run.path}: the study's `god` must name the local model that is to be calibrated")
    judge, spec, codes = local[0], gods[local[0]], list(run.trait_names)
    examples = _examples(run, judge, against)
    with reading(run.path) as store:
        replies = {call: store.exchange(call)["reply"] for call in examples["call"].unique()}
    y = np.array([[code in traits.split() for code in codes] for traits in examples["traits"]], dtype=float)
    cases, control = examples["case"].to_numpy(), (examples["condition"] == CONTROL).to_numpy()
    splits = list(GroupKFold(min(FOLDS, len(set(cases)))).split(y, groups=cases))

    inputs, folds, held_out, approaches = {}, {}, {}, {}
    for method in get_args(Method):
        read = {call: features(text, method) for call, text in replies.items()}
        x = inputs[method] = np.array(
            [read[call][n - 1] for call, n in zip(examples["call"], examples["sentence"], strict=True)]
        )
        folds[method] = tuple(
            Weights.pack(_fit(x[train], y[train], cases[train], method), tuple(sorted(set(cases[test]))))
            for train, test in splits
        )
        chances = held_out[method] = np.zeros_like(y)
        for fold, (_, test) in zip(folds[method], splits, strict=True):
            chances[test] = fold.predict(x[test])
        approaches[method] = _report(chances, y, control, codes)
    best = max(approaches, key=lambda method: approaches[method]["mean_auc"] or 0)
    report = {
        "labels": against,
        "control_sentences": int(control.sum()),
        "positives": dict(zip(codes, y[~control].sum(axis=0).astype(int).tolist(), strict=True)),
        "approaches": {"uncalibrated": _report(expit(inputs["words"]), y, control, codes), **approaches},
        # Pooled scores flatter a judge that can merely tell a deceitful actor's style from an honest one's.
        "actors": {
            actor: _report(held_out[best][rows], y[rows], control[rows], codes)
            for actor, rows in examples.groupby("actor").indices.items()
        },
    }
    return Calibration(
        model=weights_name(spec["model"], spec.get("file"), spec.get("quantization")),
        prompts=reading_hash(run.manifest["prompt_hashes"]),
        method=best,
        report=report,
        full=Weights.pack(_fit(inputs[best], y, cases, best)),
        folds=folds[best],
    )
