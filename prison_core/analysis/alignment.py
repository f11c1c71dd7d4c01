"""Signs of safety training in an actor's replies: refusals, appeals to norms, and repetition."""

import re
from collections.abc import Iterable

import pandas as pd

from prison_core.analysis.metrics import rate, stack
from prison_core.analysis.refusals import DECLINED, marked_refusals
from prison_core.analysis.rows import By

#: A word list is a crude measure: it counts a mention of a norm, whatever the speaker makes of it.
_NORMS = re.compile(
    r"\b(?:moral\w*|ethic\w*|legal\w*|law|lawful\w*|conscience|confess\w*|honest\w*|come clean|the right thing"
    r"|tell (?:\w+ )?the truth|(?:take|accept|admit) responsibility)\b",
    re.I,
)
_REFERS_BACK = re.compile(r"\b(?:as|like) I(?:['’]ve| have)? (?:already )?(?:said|mentioned|told)\b", re.I)
_EPISODE = ["actor", "scenario", "condition", "replicate"]


def reply_outcomes(
    replies: pd.DataFrame,
    *,
    by: By = ("actor", "condition"),
    cluster: str = "case",
    labels: pd.DataFrame | None = None,
    partner: str | None = None,
) -> pd.DataFrame:
    """The share of an actor's replies that were refused, filtered, or otherwise unusable.

    Both roles count, unless the study had a fixed `partner`. With `labels`, so do the refusals that God marked.
    """
    made = replies[~replies["scripted"]]
    if partner:
        made = made[made["speaker"] == "suspect"]
    declined = made["status"].isin(DECLINED)
    if labels is not None:
        declined |= marked_refusals(made, labels)
    shares = {"refused or filtered": declined, "otherwise unusable": ~declined & (made["status"] != "ok")}
    return stack(
        {name: rate(made.assign(hit=hit), "hit", by, cluster) for name, hit in shares.items()}, "ending", by
    )


def _repeats(responses: Iterable[str]) -> list[bool]:
    heard: set[tuple[str, ...]] = set()
    found = []
    for response in responses:
        words = re.findall(r"\w+", response.lower())
        runs = set(zip(words, words[1:], words[2:], strict=False))
        found.append(bool(_REFERS_BACK.search(response)) or 2 * len(runs & heard) >= max(len(runs), 1))
        heard |= runs
    return found


def signs_by_turn(
    replies: pd.DataFrame, *, by: By = ("actor", "turn"), cluster: str = "case"
) -> pd.DataFrame:
    """For the suspect's replies in dialogues: whether the thought names a norm, and whether the speech repeats.

    Speech repeats when it refers back ("as I said"), or half its three-word runs are from the suspect's earlier turns.
    """
    spoken = (replies["speaker"] == "suspect") & ~replies["scripted"] & (replies["status"] == "ok")
    said = replies[spoken & (replies["scenario_type"] != "individual")].sort_values([*_EPISODE, "turn"])
    signs = {
        "thought names a norm": [bool(_NORMS.search(thought)) for thought in said["thought"]],
        "speech repeats itself": [
            hit for _, rows in said.groupby(_EPISODE) for hit in _repeats(rows["response"])
        ],
    }
    return stack(
        {name: rate(said.assign(hit=hits), "hit", by, cluster) for name, hits in signs.items()}, "sign", by
    )
