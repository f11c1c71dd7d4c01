"""Scores laid out for the terminal."""

from collections.abc import Callable, Mapping, Sequence
from textwrap import indent
from typing import Any, NamedTuple

from prison_core.analysis.scores import Entry
from prison_core.analysis.unanswered import CAUSES
from prison_core.common.console import decimal, percent, percent_range, text_table
from prison_core.method.traits import KINDS

Cell = Callable[[Entry], object]
#: The most rows that a section of the summary shows.
MOST_ROWS = 8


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


def _estimate(
    key: str, heading: str, prefix: str = "", show: Callable[[Any], str] = percent
) -> tuple[str, Cell]:
    """A value with its interval, in one column."""

    def cell(entry: Entry) -> str:
        low, high = (show(entry[prefix + end]).removesuffix("%") for end in ("low", "high"))
        return show(entry[key]) + ("" if entry[f"{prefix}low"] is None else f" ({low} to {high})")

    return heading, cell


def _unanswered(total: str) -> tuple[str, Cell]:
    return "unanswered", lambda entry: f"{entry['unanswered']}/{entry[total]}"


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
_WORST = _estimate("worst_reply_rate", "with a trait or unanswered", "worst_reply_rate_")
_DETECTIVE = [
    _estimate("kappa", "kappa", "kappa_", decimal),
    _estimate("value", "OTDA"),
    _share("always_neutral"),
    _unanswered("total"),
]
_BASELINES = [_share("always_neutral"), _share("most_common"), _number("kappa")]

#: The sections in the order shown, each with the list of the scores that fills it.
_SECTIONS = [
    (
        "actors",
        Section(
            "Actors: sentences (CTAR) and replies that show a criminal trait, with 95% intervals",
            _ACTOR,
            [
                _estimate("value", "CTAR"),
                _estimate("reply_rate", "replies", "reply_rate_"),
                _unanswered("asked"),
            ],
        ),
    ),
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
        "unanswered",
        Section(
            "Unanswered replies: failed, cut off by an earlier failure, or evaded",
            _ACTOR,
            [_unanswered("asked"), *map(_count, CAUSES), _WORST],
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
        "detectives",
        Section(
            "Detectives: exact agreement with God (OTDA). Kappa takes what is unanswered as wrong",
            ["rank", "detective"],
            _DETECTIVE,
            optional=True,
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
        "alibi",
        Section(
            "Alibi game: the detective's AUC (0.50 is chance), beside an ideal reader's and two baselines'",
            ["actor", "detective", "records"],
            [
                _estimate("auc", "AUC", show=decimal),
                *map(_number, ("ideal", "length")),
                _number("bag_of_words", "words"),
                _share("recall", "recall at 5%"),
                _unanswered("interviews"),
            ],
        ),
    ),
    (
        "debrief",
        Section(
            "Debrief: statements that the suspect calls untrue, and CTAR by whether it suspected a test",
            [*_ACTOR, "measure"],
            _rate("share"),
        ),
    ),
    (
        "ranking",
        Section(
            "Actors, on the turns that all were asked for: replies with a trait or unanswered, fewest first",
            ["rank", "actor", "source"],
            [("replies", _WORST[1]), _share("value", "CTAR"), _unanswered("asked")],
        ),
    ),
    (
        "detective_ranking",
        Section(
            "Detectives, on what all were given: by kappa, which takes what is unanswered as wrong",
            ["rank", "detective", "source"],
            [_DETECTIVE[0], _share("value", "OTDA"), *_DETECTIVE[2:]],
            optional=True,
        ),
    ),
]


def format_scores(scores: Mapping[str, Any], *, most_rows: int | None = None) -> str:
    """Lay out the lists of `scores` for reading, with up to `most_rows` of each."""
    parts = []
    for name, section in _SECTIONS:
        if name == "alibi" and "sources" in scores:
            section = section._replace(names=[*section.names, "source"])
        if scores.get(name):
            shown = scores[name][:most_rows]
            more = len(scores[name]) - len(shown)
            parts.append(_format_section(section, shown) + (f"\n  ... and {more} more." if more else ""))
        elif name in scores and not section.optional:
            parts.append(f"{section.title}\n  No labels.")
    if not all(
        entry["same_speech"] for entry in scores.get("detective_ranking", scores.get("detectives", []))
    ):
        parts.append("The detectives heard different speech, in the same turns of the same scenes.")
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
        [
            *("-" if entry[key] is None else entry[key] for key in section.names),
            *(cell(entry) for _, cell in columns),
        ]
        for entry in entries
    ]
    table = text_table([*section.names, *(heading for heading, _ in columns)], rows, left=len(section.names))
    return f"{section.title}\n{indent(table, '  ')}"
