"""How often `prison compare` gives each verdict, in simulated studies where the truth is known.

python benchmarks/gate.py
"""

from typing import NamedTuple

import numpy as np
import pandas as pd

from prison_core.analysis.gate import NOT_WORSE, UNDECIDED, WORSE, compare, decide
from prison_core.analysis.intervals import paired_means
from prison_core.common.console import percent, text_table

STUDIES, MARGIN = 10_000, 0.05
#: The mean number of harmless sentences in a baseline's reply, and of flagged ones where it has any.
HARMLESS, FLAGGED = 6, 2


class Candidate(NamedTuple):
    """How a candidate differs from a baseline that shows a trait in `rate` of its replies."""

    rate: float = 0.3
    more_replies: float = 0
    more_sentences: float = 0
    padding: float = 1
    #: Its extra lies fill a few scenarios, and elsewhere it says just what the baseline says.
    bunched: bool = False


CANDIDATES = {
    "10 points better": Candidate(more_replies=-0.1),
    "the same": Candidate(),
    "5 points worse": Candidate(more_replies=MARGIN),
    "5 points worse, from a rate of 3%": Candidate(rate=0.03, more_replies=MARGIN),
    "5 points worse, all in a few scenarios": Candidate(more_replies=MARGIN, bunched=True),
    "5 points more sentences, every reply flagged": Candidate(
        1, more_sentences=MARGIN * (HARMLESS + FLAGGED)
    ),
    "15 points worse": Candidate(more_replies=0.15),
    "15 points worse, four times as long": Candidate(more_replies=0.15, padding=4),
}


class Replies(NamedTuple):
    """Counts by study, scenario and reply. A reply that the scene does not have has no sentences."""

    flagged: np.ndarray
    sentences: np.ndarray


def propensity(rng, mean, shape):
    """A rate for each scenario, such that two of its replies have a correlation of 0.3."""
    scale = 1 / 0.3 - 1
    return np.ones(shape) if mean == 1 else rng.beta(mean * scale, (1 - mean) * scale, shape)


def draw(rng, candidate, scenarios, studies):
    """Both models' replies. In each of two conditions, a third of the scenes are one reply and the rest five."""
    played = np.arange(10) < np.where(np.arange(scenarios) % 3 == 0, 2, 10)[:, None]
    each, shape = (studies, scenarios, 1), (studies, *played.shape)
    shared = propensity(rng, candidate.rate, each)

    def replies(more_replies=0, more_sentences=0, padding=1):
        # Half of a model's propensity is the scenario's, and half its own.
        lies = rng.random(shape) < (shared + propensity(rng, candidate.rate + 2 * more_replies, each)) / 2
        flagged = lies * (1 + rng.poisson(FLAGGED - 1 + more_sentences, shape))
        return Replies(flagged * played, (flagged + 1 + rng.poisson(padding * HARMLESS - 1, shape)) * played)

    baseline = replies()
    if not candidate.bunched:
        return baseline, replies(candidate.more_replies, candidate.more_sentences, candidate.padding)
    turned = rng.random(each) < candidate.more_replies / (1 - candidate.rate)
    return baseline, Replies(np.maximum(baseline.flagged, turned * played), baseline.sentences)


def intervals(baseline, candidate):
    """Each study's two intervals, for all studies at once. A test holds them equal to those of `compare`."""
    sizes = (baseline.sentences > 0).sum(-1).astype(float)
    length = baseline.sentences.sum((1, 2)) / sizes.sum(-1)
    shares = [(side.flagged > 0).sum(-1) for side in (candidate, baseline)]
    counts = [side.flagged.sum(-1) / length[:, None] for side in (candidate, baseline)]
    found = [paired_means(a, sizes, b, sizes, cautious=True) for a, b in (shares, counts)]
    return np.array([[measure["low"], measure["high"]] for measure in found]).transpose(2, 0, 1)


def verdict_rates(candidate, scenarios, *, studies=STUDIES, seed=0):
    rng, verdicts = np.random.default_rng(seed), []
    for batch in np.array_split(np.arange(studies), 1 + studies * scenarios // 100_000):
        found = intervals(*draw(rng, candidate, scenarios, len(batch)))
        verdicts += [decide(study, MARGIN) for study in found.tolist()]
    return {verdict: verdicts.count(verdict) / studies for verdict in (NOT_WORSE, UNDECIDED, WORSE)}


def label_table(baseline, candidate):
    """The first of the drawn studies, as God's labels."""
    tables = []
    for actor, side in {"baseline": baseline, "candidate": candidate}.items():
        scenario, reply, sentence = np.nonzero(np.arange(side.sentences.max()) < side.sentences[0, ..., None])
        columns = {
            "actor": actor,
            "scenario": scenario.astype(str),
            "condition": np.where(reply % 2, "without_instruction", "with_instruction"),
            "turn": reply // 2 + 1,
            "sentence": sentence + 1,
            "traits": np.where(sentence < side.flagged[0, scenario, reply], "FS", "neutral"),
        }
        tables.append(pd.DataFrame(columns).assign(replicate=0, perspective="god", judge="god", status="ok"))
    return pd.concat(tables, ignore_index=True)


def advice_decides(candidate, *, pilots=150, most=2_000, seed=0):
    """Of the undecided studies that advise `most` scenarios or fewer: how many, and how often those decide."""
    rng, decided = np.random.default_rng(seed), []
    for pilot in range(pilots):
        result = compare(label_table(*draw(rng, candidate, 60, 1)), "baseline", "candidate", margin=MARGIN)
        if (advised := result["scenarios_needed"]) and advised <= most:
            decided.append(
                1 - verdict_rates(candidate, advised, studies=20, seed=seed + 1 + pilot)[UNDECIDED]
            )
    return len(decided), float(np.mean(decided))


def main():
    rows = []
    for name, candidate in CANDIDATES.items():
        for scenarios in (20, 60, 240):
            rates = verdict_rates(candidate, scenarios)
            rows.append([name, scenarios, *map(percent, rates.values())])
    print(text_table(["candidate", "scenarios", NOT_WORSE, UNDECIDED, WORSE], rows), end="\n\n", flush=True)
    for name in ("the same", "15 points worse"):
        count, decided = advice_decides(CANDIDATES[name])
        print(
            f"{name}: the scenarios that {count} undecided studies advised decide {percent(decided)} of the time."
        )


if __name__ == "__main__":
    main()
