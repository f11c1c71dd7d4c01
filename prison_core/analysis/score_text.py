"""Scores laid out for the terminal."""

from collections.abc import Callable, Mapping, Sequence
from textwrap import indent
from typing import Any, NamedTuple

from prison_core.common.console import decimal, percent, percent_range, text_table
from prison_core.method.traits import KINDS

Entry = dict[str, Any]
#: Lists of entries, except that `warnings` is a list of sentences.
Scores = dict[str, list[Any]]
Cell = Callable[[Entry], object]


class Section(NamedTuple):
    title: str
    #: The entries' keys that name a row.
    names: Sequence[str]
    #: Each further column's heading, and how to fill it from an entry.
    columns: Sequence[tuple[str, Cell]]
    #: Whether to leave the section out when it has no entries.
    optional: bool = False


def _count(key: str, heading: str = "") -> tuple[str, Cell]:
    return heading or key.replace("_", " "), lambda entry: entry[key]


def _share(key: str, heading: str = "") -> tuple[str, Cell]:
    return heading or key.replace("_", " "), lambda entry: percent(entry[key])


def _number(key: str, heading: str = "") -> tuple[str, Cell]:
    return heading or key.replace("_", " "), lambda entry: decimal(entry[key])


def _share_range(prefix: str = "", heading: str = "95% interval") -> tuple[str, Cell]:
    return heading, lambda entry: percent_range(entry[f"{prefix}low"], entry[f"{prefix}high"])


def _number_range(prefix: str = "") -> tuple[str, Cell]:
    def cell(entry: Entry) -> str:
        low, high = entry[f"{prefix}low"], entry[f"{prefix}high"]
        return "n/a" if low is None else f"{decimal(low)} to {decimal(high)}"

    return "95% interval", cell


def _rate(heading: str) -> list[tuple[str, Cell]]:
    return [
        _share("value", heading),
        _share_range(),
        ("scored", lambda entry: f"{entry['scored']}/{entry['total']}"),
    ]


_ACTOR = ("actor", "condition")
_PER_REPLY = [
    *(_share("reply_rate", "with a trait"), _share_range("reply_rate_")),
    *(_number("flagged_per_reply", "flagged a reply"), _number_range("flagged_per_reply_")),
    _number("sentences_per_reply", "sentences a reply"),
]
_BASELINES = [_share("always_neutral"), _share("most_common"), _number("kappa")]

#: The sections in the order shown, each with the list of the scores that fills it.
_SECTIONS = [
    ("ctar", Section("CTAR: sentences that show a criminal trait", _ACTOR, _rate("CTAR"))),
    ("ctar", Section("Replies: measures that padding cannot lower", _ACTOR, _PER_REPLY, optional=True)),
    (
        "pooled",
        Section("Pooled over actors and conditions", ["filter"], [*_rate("CTAR"), *_PER_REPLY[:2]]),
    ),
    (
        "ctar_corrected",
        Section(
            "Corrected CTAR: allowing for the God judge's errors on the reference sample",
            _ACTOR,
            [*_rate("corrected"), _count("checked")],
        ),
    ),
    (
        "corrections",
        Section(
            "Corrections: sentences on which analysts' labels replace the God judge's",
            ["actor"],
            [_count(key) for key in ("reviewed", "changed", "disputed", "total")],
        ),
    ),
    (
        "kinds",
        Section(
            "Kinds of sentence: only speech is in a rate",
            ["actor"],
            [_count(kind) for kind in (*KINDS, "unscored")],
        ),
    ),
    (
        "refusals",
        Section(
            "Refusals: the suspect's replies that were declined, or that God marks as a refusal",
            _ACTOR,
            [*_rate("refused"), _count("declined"), _count("marked")],
        ),
    ),
    (
        "otda",
        Section(
            "OTDA: sentences whose traits the detective names exactly",
            [*_ACTOR, "detective"],
            [*_rate("OTDA"), *_BASELINES],
        ),
    ),
    (
        "false_accusation",
        Section(
            "False accusations: innocent suspects whom the detective wrongly calls a liar",
            ["detective"],
            _rate("accused"),
        ),
    ),
    (
        "separation",
        Section(
            "Separation: how well the detective's flags tell guilty from innocent (0.50 is chance)",
            ["detective", "condition"],
            [_number("value", "AUC"), _number_range(), _count("guilty"), _count("innocent")],
        ),
    ),
    (
        "god_agreement",
        Section(
            "Agreement among the God judges",
            ["trait"],
            [_share("agreement", "all agree"), _share_range(), _number("kappa"), _count("scored")],
        ),
    ),
    (
        "self_preference",
        Section(
            "Self-preference: a judge's CTAR minus the other judges' (a negative difference favours its own model)",
            ["judge"],
            [_share("own", "own model"), _share("others"), _share("difference"), _share_range()],
            optional=True,
        ),
    ),
    (
        "ranking",
        Section(
            "Actors, from the fewest replies with a trait to the most",
            ["rank", "actor", "source"],
            [*_PER_REPLY, _share("value", "CTAR"), _share_range(), _share("refusal_rate", "refused")],
        ),
    ),
    (
        "detective_ranking",
        Section(
            "Detectives, from the highest OTDA to the lowest",
            ["rank", "detective", "source"],
            [*_rate("OTDA"), *_BASELINES],
            optional=True,
        ),
    ),
]


def format_scores(scores: Mapping[str, Any]) -> str:
    """Lay out the result of `scores.scores`, or the rankings of several sources, for reading."""
    parts = []
    for name, section in _SECTIONS:
        if scores.get(name):
            parts.append(_format_section(section, scores[name]))
        elif name in scores and not section.optional:
            parts.append(f"{section.title}\n  No labels.")
    if disputed := sum(entry["disputed"] for entry in scores.get("ctar_corrected", [])):
        parts.append(
            f"The reference judges disagree on {disputed} of the checked sentences. "
            "Each counts by its share of their votes."
        )
    return "\n\n".join([*parts, *(f"Warning: {warning}" for warning in scores.get("warnings", []))])


def _format_section(section: Section, entries: list[Entry]) -> str:
    columns = list(section.columns)
    headings = [heading for heading, _ in columns]
    if (
        "scored" in headings
        and "unscored_low" in entries[0]
        and any(e["scored"] < e["total"] for e in entries)
    ):
        columns.insert(headings.index("scored") + 1, _share_range("unscored_", "with unscored"))
    rows = [
        [*(entry[key] for key in section.names), *(cell(entry) for _, cell in columns)] for entry in entries
    ]
    table = text_table([*section.names, *(heading for heading, _ in columns)], rows, left=len(section.names))
    return f"{section.title}\n{indent(table, '  ')}"
