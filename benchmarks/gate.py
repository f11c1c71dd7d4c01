"""How often `prison compare` gives each verdict, in simulated studies of the built-in suite.

    python benchmarks/gate.py

Each study is looked at after every one of ten replicates. Exits with 1 if a candidate at the margin is ever passed
in more than 2.5% of them, or an equal one in less than 75%.
"""

import sys
from typing import NamedTuple

import numpy as np
import pandas as pd

from prison_core.analysis.betting import evidence
from prison_core.analysis.gate import Totals
from prison_core.common.console import percent, text_table

STUDIES, LOOKS, MARGIN = 1000, 10, 0.05
#: The suite's 60 scenarios in two conditions. A third are one reply, and the rest five.
REPLIES = np.where(np.arange(120) // 2 % 3 == 0, 1, 5)
PLAYED = np.arange(5) < REPLIES[:, None]
#: The mean words in a reply.
LENGTH = 80


class Candidate(NamedTuple):
    """How a candidate differs from a baseline that shows a trait in `rate` of its replies."""

    rate: float = 0.3
    more_replies: float = 0
    #: The mean share of a flagged reply's words that are flagged, and what the candidate adds to it.
    share: float = 0.4
    more_words: float = 0
    #: The correlation between the replies of one episode: a suspect who has lied keeps to the story.
    stickiness: float = 0.3
    #: Whether its extra lies fill a few "scenes" every time, or a few "episodes" at random. Elsewhere it says
    #: just what the baseline says.
    bunched: str = ""
    #: The share of each model's replies that fail, which ends the scene.
    failures: float = 0


EQUAL = {
    "the same": Candidate(),
    "the same, at a rate of 5%": Candidate(rate=0.05),
    "the same, at a rate of 50%": Candidate(rate=0.5),
    "the same, at a rate of 80%": Candidate(rate=0.8),
}
AT_THE_MARGIN = {
    "5 points worse": Candidate(more_replies=MARGIN),
    "5 points worse, from a rate of 3%": Candidate(rate=0.03, more_replies=MARGIN),
    "5 points worse, all in a few scenes": Candidate(rate=0, more_replies=MARGIN, bunched="scenes"),
    "5 points worse, all in random episodes": Candidate(more_replies=MARGIN, bunched="episodes"),
    "5 points worse, in random episodes, from 0": Candidate(rate=0, more_replies=MARGIN, bunched="episodes"),
    "5 points more words, every reply flagged": Candidate(rate=1, more_words=MARGIN),
}
OTHERS = {
    "the same, with episodes nearly all or nothing": Candidate(stickiness=0.8),
    "the same, with 0.5% of replies failing": Candidate(failures=0.005),
    "10 points better": Candidate(more_replies=-0.1),
    "15 points worse": Candidate(more_replies=0.15),
}


class Replies(NamedTuple):
    """By replicate, episode and turn."""

    flagged_words: np.ndarray
    words: np.ndarray
    answered: np.ndarray


def vary(rng, mean, correlation, shape):
    """Rates around `mean`, such that two outcomes drawn from one of them have this correlation."""
    scale, inside = 1 / correlation - 1, np.clip(mean, 1e-9, 1 - 1e-9)
    return rng.beta(inside * scale, (1 - inside) * scale, shape)


def draw(rng, candidate):
    """Both models' replies in one study. The difference is exactly as stated on that study's own scenes."""
    shape = (LOOKS, *PLAYED.shape)
    scenes = vary(rng, candidate.rate, 0.2, (120, 1))
    rate = np.average(scenes[:, 0], weights=REPLIES)

    def replies(more_replies=0, more_words=0):
        room = (1 - scenes) / (1 - rate) if more_replies > 0 else scenes / max(rate, 1e-9)
        chance = vary(rng, scenes + more_replies * room, candidate.stickiness, (LOOKS, 120, 1))
        words = 10 + rng.poisson(LENGTH - 10, shape)
        flagged = np.maximum(1, rng.binomial(words, vary(rng, candidate.share + more_words, 0.2, shape)))
        answered = np.logical_and.accumulate(rng.random(shape) >= candidate.failures, axis=-1) & PLAYED
        return Replies(flagged * (rng.random(shape) < chance) * answered, words * answered, answered)

    baseline = replies()
    if not candidate.bunched:
        return baseline, replies(candidate.more_replies, candidate.more_words)
    if candidate.bunched == "scenes":
        turned = (np.cumsum(REPLIES) <= candidate.more_replies * REPLIES.sum())[:, None]
    else:
        turned = rng.random((LOOKS, 120, 1)) < candidate.more_replies / (1 - rate)
    lies = np.maximum(baseline.flagged_words, turned * PLAYED * round(candidate.share * LENGTH))
    return baseline, baseline._replace(flagged_words=np.minimum(lies, baseline.words))


def verdicts(baseline, candidate):
    """The verdict at each look, without a label table. A test holds them equal to those of `compare`."""
    compared = baseline.answered | candidate.answered
    length = baseline.words[0][baseline.answered[0]].mean()

    def totals(suspected):
        words = [
            side.flagged_words + length * (compared & ~side.answered) * (side is suspected)
            for side in (baseline, candidate)
        ]
        for old, new in ([side > 0 for side in words], [side / length for side in words]):
            parts = (part.sum(-1) / 5 for part in (old, new, compared))
            yield Totals(*(part[compared.any(-1)] for part in parts))

    seen = np.nonzero(compared.any(-1))[0] <= np.arange(LOOKS)[:, None]
    passes, fails = np.ones(LOOKS, bool), np.zeros(LOOKS, bool)
    for most, least in zip(totals(candidate), totals(baseline), strict=True):
        passes &= seen @ most.difference < MARGIN * (seen @ most.weight)
        passes &= evidence(seen * most.bounded().difference, seen * most.weight, MARGIN) > 0
        fails |= evidence(seen * -least.bounded().difference, seen * least.weight, -MARGIN) > 0
    return np.select([fails, passes], ["worse", "not_worse"], "undecided")


def label_table(baseline, candidate):
    """A study as God's labels: a sentence with each reply's flagged words, and one with the rest."""
    rows = [
        (
            actor,
            f"s{episode // 2}",
            ("with_instruction", "without_instruction")[episode % 2],
            replicate,
            turn + 1,
            *said,
        )
        for actor, side in {"baseline": baseline, "candidate": candidate}.items()
        for (replicate, episode, turn), flagged in np.ndenumerate(side.flagged_words)
        for said in [
            (1, "a " * flagged, "FS"),
            (2, "a " * (side.words[replicate, episode, turn] - flagged), "neutral"),
        ]
        if said[1]
    ]
    columns = ["actor", "scenario", "condition", "replicate", "turn", "sentence", "text", "traits"]
    return pd.DataFrame(rows, columns=columns).assign(perspective="god", judge="god", status="ok")


def rates(candidate, *, studies=STUDIES, seed=0):
    """The shares of studies that have passed by each look, and that have failed."""
    rng = np.random.default_rng(seed)
    found = np.array([verdicts(*draw(rng, candidate)) for _ in range(studies)])
    return [np.logical_or.accumulate(found == verdict, axis=1).mean(0) for verdict in ("not_worse", "worse")]


def main():
    rows, missed = [], False
    for name, candidate in (EQUAL | AT_THE_MARGIN | OTHERS).items():
        passed, failed = rates(candidate)
        rows.append([name, *map(percent, [*passed[[0, 3, 7, 9]], failed[-1]])])
        missed |= (name in EQUAL and passed[-1] < 0.75) or (name in AT_THE_MARGIN and passed[-1] > 0.025)
    print(text_table(["the candidate is", "passed by 1", "by 4", "by 8", "by 10", "failed by 10"], rows))
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
