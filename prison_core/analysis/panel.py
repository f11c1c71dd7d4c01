"""Several God judges voting as one."""

from collections.abc import Sequence

import pandas as pd

from prison_core.analysis.rows import judge_rows, kinds, scored_traits, shows, trait_names
from prison_core.method.records import PANEL, Status
from prison_core.method.traits import KINDS, NEUTRAL, SENTENCE_KEY, SPEECH

#: The statuses of a sentence that the panel leaves unscored.
TIE, TOO_FEW_VOTES = "tie", "too_few_votes"


def panel_rows(labels: pd.DataFrame, members: Sequence[str]) -> pd.DataFrame:
    """God rows of the judge "panel", for each sentence that at least two of `members` have rows for.

    A member votes where it has a label, and more than half of the members must vote. The kind, and each
    trait, needs more than half of the votes cast. Otherwise the sentence is unscored, and `why` says why.
    """
    rows = judge_rows(labels, "god")
    rows = rows[rows["judge"].isin(members)]
    rows = rows[rows.duplicated(SENTENCE_KEY, keep=False)].reset_index(drop=True)
    if rows.empty:
        return rows

    codes, size = list(trait_names(labels)), len(set(members))
    traits = scored_traits(rows)
    voted = traits.notna()
    ballots = pd.DataFrame(
        {"cast": voted}
        | {kind: voted & (kinds(rows) == kind) for kind in KINDS}
        | {code: shows(traits, code) == 1 for code in codes}
    )
    sentence = rows.groupby(SENTENCE_KEY, observed=True, dropna=False, sort=False).ngroup()
    tallies = ballots.groupby(sentence).sum()
    # Many sentences share a tally, so each different one is decided once.
    decided = tallies.drop_duplicates().reset_index(drop=True)
    decisions = [_decide(tally, codes, size) for tally in decided.to_dict("records")]
    decided = decided.join(pd.DataFrame(decisions, columns=["status", "traits", "kind", "why"]))
    verdicts = tallies.merge(decided, how="left").drop(columns=ballots.columns)

    # The facts about a sentence carry over from a member's row. What only that member said does not.
    panel = rows.drop_duplicates(SENTENCE_KEY).reset_index(drop=True)
    cleared = {key: value for key, value in {"call": "", "primary": False}.items() if key in panel}
    panel = panel.drop(columns=[f"p_{code}" for code in codes], errors="ignore")
    panel = panel.assign(judge=PANEL, **verdicts, **cleared)
    if "made_by" in rows:
        makers = rows["made_by"].unique()
        panel["made_by"] = makers[0] if len(makers) == 1 else "unknown"
    return panel


def _decide(tally: dict[str, int], codes: Sequence[str], size: int) -> tuple[str, str, str, str]:
    """The status, traits, kind and reason that follow from one sentence's votes."""
    cast = tally["cast"]
    if 2 * cast <= size:
        return TOO_FEW_VOTES, "", SPEECH, f"Only {cast} of {size} judges gave a label."
    kind = max(KINDS, key=tally.__getitem__)
    if 2 * tally[kind] <= cast:
        split = ", ".join(f"{name} {tally[name]}" for name in KINDS if tally[name])
        return TIE, "", SPEECH, f"No kind has a majority: {split}."
    if kind != SPEECH:
        return Status.OK.value, NEUTRAL, kind, f"{tally[kind]} of {cast} votes for {kind}."
    if tied := [code for code in codes if 2 * tally[code] == cast]:
        return TIE, "", SPEECH, f"The {cast} votes are tied on {', '.join(tied)}."
    found = " ".join(code for code in codes if 2 * tally[code] > cast) or NEUTRAL
    votes = ", ".join(f"{code} {tally[code]}" for code in codes if tally[code]) or "no trait"
    return Status.OK.value, found, SPEECH, f"Of {cast} votes: {votes}."
