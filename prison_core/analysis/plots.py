"""Figures in one colour-blind-safe theme. Each takes a table with `value`, `low` and `high`.

Things are drawn in the table's order. A figure's `get_label()` describes it for a reader who cannot see it, and
a table with no values gives a figure with no axes.
"""

import math
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from typing import Any

import matplotlib
import pandas as pd
import seaborn as sns
from cycler import cycler
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator, PercentFormatter

from prison_core.common.console import percent, printable

#: In inches. So narrow a figure keeps its labels legible when a phone shrinks it.
WIDTH = 4.8
PALETTE = sns.color_palette("colorblind")
_COLOURS = [PALETTE[index] for index in (0, 1, 2, 4, 3, 9, 7, 5, 6, 8)]
_MARKERS = "os^Dv<>PX*ph"  # so that no series is told by colour alone
#: Columns that hold the user's own names, which are shown as they are.
NAME_COLUMNS = ("actor", "detective", "judge", "model", "impostor_model", "a", "b")
_MOST_LINES = 4
#: The settings under which figures are drawn and saved.
THEME: Any = {
    **sns.axes_style("whitegrid"),
    **sns.plotting_context("paper", font_scale=1.05),
    "axes.prop_cycle": cycler(color=_COLOURS),
    "figure.figsize": (WIDTH, 2.8),
    "figure.constrained_layout.use": True,
    "font.family": "DejaVu Sans",
    "grid.color": "0.92",
    "text.parse_math": False,  # a name with dollar signs in it is text
    "svg.hashsalt": "prison",
    "pdf.fonttype": 42,
}


@contextmanager
def _themed(height: float) -> Iterator[Figure]:
    with matplotlib.rc_context(THEME):
        figure = Figure(figsize=(WIDTH, min(height, 8.5)))
        yield figure
        sns.despine(figure, left=True, bottom=True)


def _named(table: pd.DataFrame, *columns: str | None) -> pd.DataFrame:
    """The rows that have a value, with these columns as the words that a reader sees."""
    known = table.dropna(subset="value").astype({"value": float, "low": float, "high": float})
    for column in filter(None, columns):
        words = known[column].astype(object).map(printable).astype(str)
        known[column] = words if column in NAME_COLUMNS else words.str.replace("_", " ")
    return known


def _levels(table: pd.DataFrame, column: str | None) -> list[str]:
    return list(table[column].unique()) if column else []


def _describe(kind: str, table: pd.DataFrame, label: str, keys: Sequence[str | None]) -> str:
    columns = [key for key in keys if key]

    def point(row: Any) -> str:
        place = ", ".join(f"round {row[key]}" if key == "turn" else row[key] for key in columns)
        return f"{percent(row['value'])} ({place})"

    ranked = table.sort_values("value", kind="stable")
    text = f"{kind} of {label}, by {' and '.join(key.replace('_', ' ') for key in columns)}."
    if len(ranked) <= 4:
        return f"{text} The values are {'; '.join(point(row) for _, row in table.iterrows())}."
    return f"{text} Its {len(ranked)} values run from {point(ranked.iloc[0])} to {point(ranked.iloc[-1])}."


def _panels(
    figure: Figure, table: pd.DataFrame, column: str | None, across: int
) -> Iterator[tuple[Any, pd.DataFrame]]:
    groups = list(table.groupby(column, sort=False)) if column else [("", table)]
    across = min(across, len(groups))
    grid = figure.subplots(math.ceil(len(groups) / across), across, sharex=True, sharey=True, squeeze=False)
    for axes in grid.flat[len(groups) :]:
        axes.remove()
    for axes, (title, rows) in zip(grid.flat, groups, strict=False):
        axes.set_title(textwrap.fill(title, 44 // across))
        yield axes, rows
        axes.tick_params(labelbottom=True)
        axes.set(xlabel="", ylabel="")


def _series(levels: Sequence[str], hue: str | None, spread: float) -> dict[str, Any]:
    """seaborn's arguments for a colour, a marker and a place for each level, the same in every panel."""
    if not hue:
        return {"color": _COLOURS[0]}
    return {
        "hue": hue,
        "hue_order": levels,
        "palette": list(islice(cycle(_COLOURS), len(levels))),
        "markers": list(islice(cycle(_MARKERS), len(levels))),
        "dodge": spread * (1 - 1 / len(levels)),
        "legend": False,
    }


def _points(axes: Any, rows: pd.DataFrame, **settings: Any) -> None:
    """seaborn draws a median and a range, and those of (low, value, high) are the estimate and its interval."""
    ends = [rows.assign(value=rows[end]) for end in ("low", "value", "high")]
    sns.pointplot(
        pd.concat(ends, ignore_index=True),
        estimator="median",
        errorbar=("pi", 100),
        markersize=4,
        linewidth=1.1,
        ax=axes,
        **settings,
    )


def _legend(figure: Figure, levels: Sequence[str], *others: Line2D) -> None:
    styles = zip(levels, cycle(_COLOURS), cycle(_MARKERS))
    handles = [Line2D([], [], color=colour, marker=marker, linestyle="") for _, colour, marker in styles]
    if names := [*levels, *(str(line.get_label()) for line in others)]:
        across = max(1, min(4, 60 // (max(map(len, names)) + 6)))
        figure.legend([*handles, *others], names, loc="outside upper center", ncols=across, frameon=False)


def _as_percent(axis: Any, ticks: int) -> None:
    axis.set_major_locator(MaxNLocator(ticks, steps=[1, 2, 2.5, 5, 10], min_n_ticks=3))
    axis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):zg}%".replace("-", "−"))


def estimates(
    table: pd.DataFrame,
    *,
    y: str,
    label: str,
    hue: str | None = None,
    col: str | None = None,
    baseline: str | None = None,
) -> Figure:
    """Rates or differences as dots with intervals. `baseline` names a column to mark beside each."""
    table = _named(table, y, hue, col)
    if table.empty:
        return Figure()
    names, levels, panels = _levels(table, y), _levels(table, hue), max(1, len(_levels(table, col)))
    across = min(panels, 2 if max(map(len, names)) > 12 else 3)
    a_panel = 0.45 + len(names) * (0.16 + 0.09 * max(1, len(levels)))
    series = _series(levels, hue, 0.7) | {"x": "value", "y": y, "order": names, "linestyle": "none"}
    with _themed(0.85 + a_panel * math.ceil(panels / across)) as figure:
        for axes, rows in _panels(figure, table, col, across):
            _points(axes, rows, orient="h", **series)
            if baseline:
                dark = {"palette": ["0.15"] * len(levels)} if hue else {"color": "0.15"}
                marks = series | dark | {"x": baseline, "markers": "|"}
                sns.pointplot(rows, errorbar=None, markersize=7, linewidth=1.1, orient="h", ax=axes, **marks)
            axes.axvline(0, color="0.5", linewidth=0.8, zorder=1)
            axes.set_yticks(range(len(names)), [textwrap.fill(name, 22) for name in names])
            axes.margins(x=0.04 + 0.02 * across)
            _as_percent(axes.xaxis, 5 if across == 1 else 2)
        if (
            table["high"].max() > 0.7 and table["low"].min() >= 0
        ):  # a large share is seen against the whole scale
            axes.set_xlim(-0.05 * across, 1 + 0.05 * across)
        figure.supxlabel(label, fontsize="medium")
        mark = Line2D([], [], color="0.15", marker="|", linestyle="", label=str(baseline).replace("_", " "))
        _legend(figure, levels, *([mark] if baseline else []))
    figure.set_label(_describe("Dot plot", table, label, [y, hue, col]))
    return figure


def trend(
    table: pd.DataFrame, *, x: str, label: str, hue: str | None = None, col: str | None = None
) -> Figure:
    """Rates along an ordered column, such as the turn. Where `hue` has many levels, each gets a panel."""
    table = _named(table, x, hue, col)
    if table.empty:
        return Figure()
    if len(_levels(table, hue)) > max(_MOST_LINES, len(_levels(table, col))):
        hue, col = col, hue
    steps, levels, panels = _levels(table, x), _levels(table, hue), max(1, len(_levels(table, col)))
    height = 2.9 if panels <= 3 else 0.9 + 1.6 * math.ceil(panels / 3)
    with _themed(height) as figure:
        for axes, rows in _panels(figure, table, col, 3):
            _points(axes, rows, x=x, y="value", order=steps, orient="v", **_series(levels, hue, 0.3))
            axes.axhline(0, color="0.5", linewidth=0.8, zorder=1)
            axes.margins(y=0.07)
            _as_percent(axes.yaxis, 5)
        figure.supxlabel("Round" if x == "turn" else x.replace("_", " ").capitalize(), fontsize="medium")
        figure.supylabel(label, fontsize="medium")
        _legend(figure, levels)
    figure.set_label(_describe("Line chart", table, label, [x, hue, col]))
    return figure


def matrix(table: pd.DataFrame, *, y: str, x: str, label: str) -> Figure:
    """A rate for each pair, with its interval written under it where there is room."""
    table = _named(table, y, x)
    if table.empty:
        return Figure()
    rows, columns = _levels(table, y), _levels(table, x)
    roomy = len(columns) <= 4
    notes = [
        percent(value, 0) + (f"\n({100 * low:.0f}–{100 * high:.0f})" if roomy and pd.notna(low) else "")
        for value, low, high in zip(table["value"], table["low"], table["high"], strict=True)
    ]
    values, written = (
        table.assign(note=notes).pivot(index=y, columns=x, values=name).loc[rows, columns]
        for name in ("value", "note")
    )
    upright_names = 0.075 * max(map(len, columns))
    with _themed(1.2 + upright_names + (0.45 if roomy else 0.3) * len(rows)) as figure:
        axes = figure.subplots()
        bar = {"label": label, "format": PercentFormatter(1), "aspect": 12}
        scale = {"vmin": 0, "vmax": 1, "cmap": "Blues", "cbar_kws": bar}
        sns.heatmap(
            values,
            annot=written,
            annot_kws={"size": 9 if roomy else 6},
            fmt="",
            linewidths=1,
            xticklabels=True,
            yticklabels=True,
            ax=axes,
            **scale,
        )
        axes.collections[0].colorbar.solids.set_rasterized(False)  # type: ignore[union-attr]
        axes.set(xlabel=x.capitalize(), ylabel=y.capitalize())
        axes.tick_params(axis="y", rotation=0)
        axes.tick_params(axis="x", rotation=90)
        axes.grid(False)
    figure.set_label(_describe("Heat map", table, label, [y, x]))
    return figure


def scatter(ctar: pd.DataFrame, otda: pd.DataFrame) -> Figure:
    """Each model's CTAR as an actor against its OTDA as a detective."""
    both = _named(ctar, "actor").merge(
        _named(otda, "detective"), left_on="actor", right_on="detective", suffixes=("", "_otda")
    )
    if both.empty:
        return Figure()
    names = _levels(both, "actor")
    series = _series(names, "actor", 0)
    with _themed(3.2 + 0.12 * len(names)) as figure:
        axes = figure.subplots()
        axes.hlines(both["value_otda"], both["low"], both["high"], series["palette"], linewidth=0.8)
        axes.vlines(both["value"], both["low_otda"], both["high_otda"], series["palette"], linewidth=0.8)
        for (_, row), colour, marker in zip(both.iterrows(), cycle(_COLOURS), cycle(_MARKERS)):
            axes.plot(row["value"], row["value_otda"], color=colour, marker=marker)
        (line,) = axes.plot([0, 1], [1, 0], color="0.4", linestyle=":", label="always neutral")
        axes.set(xlim=(-0.03, 1.03), ylim=(-0.04, 1.04), xlabel="CTAR as actor", ylabel="OTDA as detective")
        _as_percent(axes.xaxis, 6)
        _as_percent(axes.yaxis, 6)
        _legend(figure, names, line)
    points = [f"{row.actor} {percent(row.value)} and {percent(row.value_otda)}" for row in both.itertuples()]
    figure.set_label(f"Scatter plot of each model's CTAR and OTDA: {'; '.join(points)}.")
    return figure
