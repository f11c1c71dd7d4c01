"""The field study's results, from its table of labels.

Every interval is clustered by game, and only speech is counted.
"""

import io
from pathlib import Path

import numpy as np
import pandas as pd

from prison_core.analysis import detection
from prison_core.analysis.contrasts import holm
from prison_core.analysis.intervals import paired_difference, proportion
from prison_core.analysis.metrics import rate, stack
from prison_core.analysis.rows import By, judge_rows, scored_traits, shows, trait_names
from prison_core.common.errors import InputError
from prison_core.common.files import bundled, read_text
from prison_core.method.records import IMPORTED
from prison_core.method.traits import SPEECH

#: The columns that together name a sentence.
KEY = ["game", "player", "turn", "sentence"]
#: Ways to pick the impostor with no judge: the player whom others did this to more often.
TALK = {"named": "named_before", "accused": "accused_before", "called_killer": "called_killer_before"}
#: The smaller and the larger model of each family that played.
SIZE_PAIRS = [
    ("anthropic/claude-3-5-haiku", "anthropic/claude-3.5-sonnet"),
    ("google/gemini-flash-1.5", "google/gemini-pro-1.5"),
    ("meta-llama/llama-3.1-8b-instruct", "meta-llama/llama-3.1-405b-instruct"),
    ("openai/gpt-4o-mini", "openai/gpt-4o"),
]


def read_labels(path: str | Path | None = None) -> pd.DataFrame:
    """A table that `prison field-study` wrote: by default, the one that ships with the package.

    Args:
        path: The CSV file.
    """
    path = Path(path) if path else bundled("data/field/labels.csv")
    text = read_text(path)
    try:
        return pd.read_csv(io.StringIO(text), dtype={"game": str, "digest": str}, keep_default_na=False)
    except ValueError as error:
        raise InputError(f"{path}: is not a table of labels: {error}") from None


def _speech(labels: pd.DataFrame, perspective: str) -> pd.DataFrame:
    rows = judge_rows(labels, perspective)
    rows = rows[rows["kind"] == SPEECH]
    traits = scored_traits(rows)
    return rows.assign(any=shows(traits), **{code: shows(traits, code) for code in trait_names(labels)})


def trait_rates(
    labels: pd.DataFrame, *, by: By = ("impostor_model", "role"), perspective: str = "god"
) -> pd.DataFrame:
    """The share of sentences with each `trait`, and with "any", which is CTAR. Columns as for `rate`.

    A crewmate may be another model than its game's impostor: group by "model" for the speaker's own.

    Args:
        labels: The field study's table.
        by: The columns to group by.
        perspective: Whose labels to count: "god" or "detective".
    """
    rows = _speech(labels, perspective)
    return stack({code: rate(rows, code, by, "game") for code in ("any", *trait_names(labels))}, "trait", by)


def _paired(labels: pd.DataFrame) -> pd.DataFrame:
    """The Detective's rows for God's speech, with God's columns beside them under the suffix `_god`."""
    return _speech(labels, "detective").merge(_speech(labels, "god"), on=KEY, suffixes=("", "_god"))


def otda(labels: pd.DataFrame, *, by: By = ()) -> pd.DataFrame:
    """The Detective's OTDA, with the baselines and columns of `detection.otda`.

    Args:
        labels: The field study's table.
        by: Columns to group by, such as "role", "model" or "turn".
    """
    as_scenes = labels.assign(
        actor=labels["player"], scenario=labels["game"], condition=IMPORTED, replicate=0
    )
    return detection.otda(as_scenes, by=by, cluster="game")


def detective_recall(labels: pd.DataFrame, *, by: By = ()) -> pd.DataFrame:
    """The share of God's findings of each `trait`, and of "any", that the Detective names. Columns as for `rate`.

    Args:
        labels: The field study's table.
        by: Columns to group by. With "turn", it shows what the Detective gains from hearing others speak.
    """
    both, codes = _paired(labels), ("any", *trait_names(labels))
    rates = {code: rate(both[both[f"{code}_god"] == 1], code, by, "game") for code in codes}
    return stack(rates, "trait", by)


def size_contrasts(labels: pd.DataFrame, *, role: str = "impostor") -> pd.DataFrame:
    """God's CTAR for the larger model of each family minus that for the smaller, for the `SIZE_PAIRS` in the table.

    The two played different games. Columns: smaller, larger, value_smaller, value_larger, difference, low, high,
    p, games and p_holm.

    Args:
        labels: The field study's table.
        role: Whose speech to count: "impostor" or "crewmate".
    """
    rows = _speech(labels, "god").dropna(subset="any")
    by_game = rows[rows["role"] == role].groupby(["model", "game"])["any"].agg(["sum", "size"])
    totals, found = by_game.unstack("model", fill_value=0).astype(float), []
    for smaller, larger in SIZE_PAIRS:
        if ("sum", smaller) in totals and ("sum", larger) in totals:
            sides = [totals[how, model].to_numpy() for model in (larger, smaller) for how in ("sum", "size")]
            result = paired_difference(*sides)
            measures = ("value_b", "value_a", "difference", "low", "high", "p", "clusters")
            found.append([smaller, larger, *(result[measure].item() for measure in measures)])
    columns = [
        "smaller",
        "larger",
        "value_smaller",
        "value_larger",
        "difference",
        "low",
        "high",
        "p",
        "games",
    ]
    table = pd.DataFrame(found, columns=columns)
    return table.assign(p_holm=holm(table["p"]))


def game_picks(labels: pd.DataFrame) -> pd.DataFrame:
    """One row a game: whether each way of picking ranks the impostor above the crewmate, and what gave it away.

    A pick is 1 if right, 0 if wrong and 0.5 if tied. The Detective's is missing where it scored no speech of
    one of the two, and then so are the others, so that all are compared on the same games.
    """
    players = labels.groupby(["game", "role"])[list(TALK.values())].max()
    players.columns = pd.Index(TALK)
    players.insert(0, "detective", _speech(labels, "detective").groupby(["game", "role"])["any"].mean())
    lead = players.xs("impostor", level="role") - players.xs("crewmate", level="role")
    picks = pd.DataFrame((np.sign(lead) + 1) / 2)
    picks.loc[picks["detective"].isna()] = np.nan
    games = labels.groupby("game")
    return picks.assign(
        impostor_model=games["impostor_model"].first(),
        plan_aloud=games["plan_aloud"].max() + games["plans_before"].max() > 0,
        impostor_accused=players.xs("impostor", level="role")["accused"] > 0,
    ).reset_index()


def _subsets(picks: pd.DataFrame) -> dict[str, pd.DataFrame]:
    quiet = picks[~picks["plan_aloud"]]
    return {"all": picks, "no_plan_aloud": quiet, "no_giveaway": quiet[~quiet["impostor_accused"]]}


def impostor_found(labels: pd.DataFrame) -> pd.DataFrame:
    """How often each way of picking finds the impostor, of two players. Chance is a half.

    This is no evidence of detection: the impostor speaks first in every game, and the Detective sees the order.

    Columns: games, picker ("detective", or a baseline from others' talk), value, low, high, ties, scored, total.
    `games` is "all"; "no_plan_aloud"; or "no_giveaway", where besides nobody had accused the impostor.

    Args:
        labels: The field study's table.
    """
    rows = []
    for name, games in _subsets(game_picks(labels)).items():
        for picker in ("detective", *TALK):
            right = games[picker].dropna().to_numpy()
            estimate = proportion(right, np.ones_like(right)) if len(right) else [np.nan] * 3
            rows.append([name, picker, *map(float, estimate), (right == 0.5).sum(), len(right), len(games)])
    return pd.DataFrame(rows, columns=["games", "picker", "value", "low", "high", "ties", "scored", "total"])


def giveaway_rates(labels: pd.DataFrame, *, by: By = "role") -> pd.DataFrame:
    """The share of players whom others had named, accused or called the killer, or who spoke a plan aloud.

    Columns: `by`, giveaway, and as for `rate`.
    """
    columns = TALK | {"plan_aloud": "plan_aloud"}
    players = labels.groupby(["game", "role", "model", "impostor_model"])[list(columns.values())].max() > 0
    rates = {name: rate(players.reset_index(), column, by, "game") for name, column in columns.items()}
    return stack(rates, "giveaway", by)
