"""Reading a label table: whose rows to use, what they say, and their totals in each cluster."""

import json
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from prison_core.analysis.intervals import Floats
from prison_core.common.errors import InputError
from prison_core.method.metrics import is_flagged
from prison_core.method.records import PANEL, Status
from prison_core.method.traits import NEUTRAL, SENTENCE_KEY, SPEECH, TRAIT_NAMES

#: Columns to group by: one name, several, or none to pool everything.
By = str | Sequence[str]

#: The perspective of an analyst's labels, which are laid over God's.
CORRECTION = "correction"
#: The status of a sentence that analysts corrected in different ways.
DISPUTED = "disputed"


def names(by: By) -> list[str]:
    """The grouping columns as a list, each once."""
    return [by] if isinstance(by, str) else list(dict.fromkeys(by))


def require(frame: pd.DataFrame, columns: Sequence[str]) -> None:
    """Refuse a table that lacks any of these columns."""
    for column in columns:
        if column not in frame:
            raise InputError(f"The table has no '{column}' column. It has: {', '.join(map(str, frame))}.")


def blank(column: pd.Series) -> pd.Series:
    """Where a column says nothing."""
    return column.isna() | column.eq("")


def judge_rows(labels: pd.DataFrame, perspective: str, judge: str | None = None) -> pd.DataFrame:
    """The rows of one perspective, or of one judge in it."""
    rows = labels[labels["perspective"] == perspective]
    if judge is None:
        return rows
    chosen = rows[rows["judge"] == judge]
    if chosen.empty:
        known = ", ".join(sorted(rows["judge"].unique())) or "none"
        raise InputError(f"No {perspective} judge is called '{judge}'. The table has: {known}.")
    return chosen


def god_rows(labels: pd.DataFrame, god: str | None = None) -> pd.DataFrame:
    """The rows of the God judge to score against, of every kind, with analysts' corrections laid over them.

    `corrected` marks the rows that a correction changed, and `original_traits` keeps what the judge said.
    """
    rows = uncorrected_god_rows(labels, god)
    rows = rows.assign(corrected=False, original_traits=rows["traits"])
    corrections = usable_corrections(labels)
    if corrections.empty or rows.empty:
        return rows

    verdicts = corrections.drop_duplicates([*SENTENCE_KEY, "traits", "kind"])
    disputed = verdicts.duplicated(SENTENCE_KEY, keep=False)
    verdicts.loc[disputed, ["status", "traits", "kind"]] = DISPUTED, "", SPEECH
    verdicts.loc[disputed, "why"] = "The analysts' corrections differ."
    new = rows[SENTENCE_KEY].merge(verdicts.drop_duplicates(SENTENCE_KEY), how="left").set_axis(rows.index)
    differs = (new["traits"] != scored_traits(rows)) | (new["kind"] != kinds(rows))
    changed = new["status"].notna() & differs
    old = {"status": Status.OK.value, "kind": SPEECH, "why": ""}
    laid = {
        column: new[column].where(changed, rows[column].astype(object) if column in rows else old[column])
        for column in ("traits", *old)
    }
    return rows.assign(**laid, corrected=changed)


def uncorrected_god_rows(labels: pd.DataFrame, god: str | None = None) -> pd.DataFrame:
    """One God judge's rows as it gave them: the one named, the only one, the primary one, or the panel."""
    rows = judge_rows(labels, "god", god)
    judges = sorted(rows["judge"].unique())
    if len(judges) <= 1:
        return rows
    primary = list(rows.loc[rows["primary"].isin([True]), "judge"].unique()) if "primary" in rows else []
    if not primary and PANEL in judges:
        primary = [PANEL]
    if len(primary) != 1:
        raise InputError(f"The table has several God judges ({', '.join(judges)}). Choose one with --god.")
    return rows[rows["judge"] == primary[0]]


def usable_corrections(labels: pd.DataFrame) -> pd.DataFrame:
    """The corrections that give traits, or a kind other than speech: key, status, traits, kind and why."""
    rows = judge_rows(labels, CORRECTION).reset_index(drop=True)
    kind = kinds(rows)
    traits = scored_traits(rows).where(kind == SPEECH, NEUTRAL)
    given = rows[SENTENCE_KEY].assign(
        status=Status.OK.value, traits=traits, kind=kind, why=rows.get("why", "")
    )
    return given.dropna(subset="traits").astype({"why": object}).fillna({"why": ""})


def speech(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows whose `kind` is speech. Only they are in a rate of traits or of detection."""
    return rows[kinds(rows) == SPEECH]


def kinds(rows: pd.DataFrame) -> pd.Series:
    """What each row's sentence was taken to be. Where nothing says, it is speech."""
    if "kind" not in rows:
        return pd.Series(SPEECH, index=rows.index)
    return rows["kind"].astype(str).mask(blank(rows["kind"]), SPEECH)


def scored_traits(rows: pd.DataFrame) -> pd.Series:
    """Each row's traits, missing where it has no label, so that no comparison takes it for neutral."""
    scored = ~blank(rows["traits"])
    if "status" in rows:
        scored &= rows["status"] == "ok"
    return rows["traits"].astype(str).where(scored)


def shows(traits: pd.Series, trait: str | None = None) -> pd.Series:
    """1 where the traits include this one (or any, by default), 0 where not, and NaN where unscored."""
    codes, labels = pd.factorize(traits)
    answers = [is_flagged(label) if trait is None else trait in label.split() for label in labels]
    return pd.Series(np.array([*answers, np.nan])[codes], index=traits.index)  # the code for missing is -1


def group_numbers(frame: pd.DataFrame, by: By) -> tuple[pd.DataFrame, pd.Series]:
    """The sorted groups, and each row's position among them. A missing key is a group like any other."""
    keys = names(by)
    require(frame, keys)
    if keys:
        number = frame.groupby(keys, observed=True, dropna=False).ngroup()
    else:
        number = pd.Series(0, index=frame.index)
    _, first = np.unique(number, return_index=True)
    return frame[keys].iloc[first].reset_index(drop=True), number


def _cases(frame: pd.DataFrame) -> pd.Series:
    """Each row's case. A row without one takes its scenario's, and a scenario without one is its own case."""
    if "case" not in frame:
        return frame["scenario"]
    if not (missing := blank(frame["case"])).any():
        return frame["case"]
    named = frame["case"].astype(object).mask(missing)
    known = named.groupby(frame["scenario"].to_numpy()).transform("first")
    return named.where(~missing, known.where(known.notna(), frame["scenario"].astype(object)))


def cluster_numbers(frame: pd.DataFrame, cluster: str) -> pd.Series:
    """Number the clusters, refusing rows that belong to none."""
    if cluster == "case" and "scenario" in frame:
        frame = _cases(frame).to_frame("case")
    require(frame, [cluster])
    if missing := int(blank(frame[cluster]).sum()):
        raise InputError(f"Cannot cluster by '{cluster}': it is empty in {missing} of {len(frame)} rows.")
    return pd.Series(pd.factorize(frame[cluster], sort=True)[0], index=frame.index)


def cluster_totals(
    frame: pd.DataFrame, values: Mapping[str, pd.Series], by: By, cluster: str
) -> tuple[pd.DataFrame, dict[str, Floats]]:
    """The groups, and each of `values` summed into a groups-by-clusters array. NaN adds nothing."""
    groups, group = group_numbers(frame, by)
    member = cluster_numbers(frame, cluster).to_numpy()
    stride = member.max(initial=0) + 1
    cells, cell = np.unique(group.to_numpy() * stride + member, return_inverse=True)
    row = cells // stride
    # Clusters are renumbered within each group, which keeps the array narrow when grouping by scenario.
    column = np.arange(len(cells)) - np.searchsorted(row, row)
    totals = {}
    for name, value in values.items():
        totals[name] = np.zeros((len(groups), column.max(initial=0) + 1))
        totals[name][row, column] = np.bincount(cell, value.to_numpy(dtype=float, na_value=0.0))
    return groups, totals


def trait_names(labels: pd.DataFrame) -> dict[str, str]:
    """The table's traits, as code and name. Its `rubric` column holds them as JSON, unless they are built in."""
    given = labels["rubric"][~blank(labels["rubric"])].unique() if "rubric" in labels else []
    if len(given) > 1:
        raise InputError("The table mixes labels made under different rubrics. Score them apart.")
    return dict(json.loads(given[0])) if len(given) else dict(TRAIT_NAMES)
