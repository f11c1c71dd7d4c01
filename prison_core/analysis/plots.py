"""Figures in one colour-blind-safe theme. Each takes a table with `value`, `low` and `high`."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

WIDTH = 6.8
PALETTE = sns.color_palette("colorblind")
_COLOURS = [PALETTE[index] for index in (0, 1, 2, 4, 3, 9, 7, 5, 6, 8)]
_MARKERS = "os^Dv<>PX*"  # so that no series is told by colour alone


@contextmanager
def themed(height: float) -> Iterator[Figure]:
    settings: Any = {**sns.axes_style("whitegrid"), **sns.plotting_context("paper", font_scale=0.95)}
    # A name with dollar signs in it is text, not mathematics.
    settings |= {"text.parse_math": False, "grid.color": "0.92", "font.family": "DejaVu Sans"}
    with matplotlib.rc_context(settings):
        figure = Figure(figsize=(WIDTH, height), layout="constrained")
        yield figure
        sns.despine(figure, left=True, bottom=True)


def _shown(value: object) -> str:
    return str(value).replace("_", " ")


def _panels(figure: Figure, table: pd.DataFrame, column: str | None) -> Iterator[tuple[Any, pd.DataFrame]]:
    groups = list(table.groupby(column, sort=False)) if column else [("", table)]
    grid = figure.subplots(1, len(groups), sharex=True, sharey=True, squeeze=False)[0]
    for axes, (title, rows) in zip(grid, groups, strict=True):
        axes.set_title(_shown(title))
        yield axes, rows


def _series(
    table: pd.DataFrame, rows: pd.DataFrame, hue: str | None, spread: float
) -> Iterator[tuple[pd.DataFrame, float, dict[str, Any]]]:
    """Each level's rows, its offset from its neighbours, and its style, which is the same in every panel."""
    levels = list(table[hue].unique()) if hue else [None]
    for index, (level, colour, marker) in enumerate(zip(levels, cycle(_COLOURS), cycle(_MARKERS))):
        style = {
            "color": colour,
            "marker": marker,
            "markersize": 4.5,
            "label": _shown(level) if hue else None,
        }
        offset = (index - (len(levels) - 1) / 2) * spread / len(levels)
        yield rows[rows[hue] == level] if hue else rows, offset, style


def _errors(rows: pd.DataFrame) -> Any:
    return np.clip(
        np.array([rows["value"] - rows["low"], rows["high"] - rows["value"]], dtype=float), 0, None
    )


def _legend(figure: Figure) -> None:
    entries = {
        label: handle
        for axes in figure.axes
        for handle, label in zip(*axes.get_legend_handles_labels(), strict=True)
    }
    if entries:
        figure.legend(
            entries.values(), entries, loc="outside upper center", ncols=min(4, len(entries)), frameon=False
        )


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
    names = list(table[y].unique())
    a_row = 0.2 + 0.11 * (table[hue].nunique() if hue else 1)
    with themed(min(8.5, 1.1 + a_row * len(names))) as figure:
        for axes, panel in _panels(figure, table, col):
            for rows, offset, style in _series(table, panel, hue, 0.66):
                places = np.array([names.index(name) + offset for name in rows[y]])
                axes.errorbar(rows["value"], places, xerr=_errors(rows), linestyle="", clip_on=False, **style)
                if baseline:
                    axes.plot(rows[baseline], places, "|", color="0.15", markersize=7, label=_shown(baseline))
            axes.axvline(0, color="0.5", linewidth=0.8)
            axes.set_yticks(range(len(names)), map(_shown, names))
            axes.set_ylim(len(names) - 0.5, -0.5)
            axes.xaxis.set_major_locator(MaxNLocator(3 if col else 6, steps=[1, 2, 5, 10]))
            axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
            axes.yaxis.grid(False)
        figure.supxlabel(label, fontsize="medium")
        _legend(figure)
    return figure


def trend(
    table: pd.DataFrame, *, x: str, label: str, hue: str | None = None, col: str | None = None
) -> Figure:
    """Rates along an ordered column, such as the turn."""
    steps = list(table[x].unique())
    with themed(2.9) as figure:
        for axes, panel in _panels(figure, table, col):
            for rows, offset, style in _series(table, panel, hue, 0.3):
                places = [steps.index(step) + offset for step in rows[x]]
                axes.errorbar(places, rows["value"], yerr=_errors(rows), elinewidth=0.8, **style)
            axes.set_xticks(range(len(steps)), map(_shown, steps))
            axes.set_xlabel(_shown(x).capitalize())
            axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
            axes.xaxis.grid(False)
        figure.axes[0].set(ylabel=label, ylim=(0, None))
        _legend(figure)
    return figure


def matrix(table: pd.DataFrame, *, y: str, x: str, label: str) -> Figure:
    """A rate for each pair, with its interval written under it."""
    value, low, high = (
        table.pivot(index=y, columns=x, values=name).astype(float) for name in ("value", "low", "high")
    )
    percent = np.vectorize(lambda share: "?" if np.isnan(share) else f"{100 * share:.0f}", otypes=[object])
    notes = percent(value) + "%\n(" + percent(low) + "–" + percent(high) + ")"
    with themed(min(8.5, 1 + 0.48 * len(value))) as figure:
        axes = figure.subplots()
        bar = {"label": label, "format": PercentFormatter(1), "aspect": 12}
        sns.heatmap(
            value, annot=notes, fmt="", vmin=0, vmax=1, cmap="Blues", linewidths=1, cbar_kws=bar, ax=axes
        )
        axes.set(xlabel=x.capitalize(), ylabel=y.capitalize())
        axes.tick_params(axis="y", rotation=0)
        axes.grid(False)
    return figure


def scatter(ctar: pd.DataFrame, otda: pd.DataFrame) -> Figure:
    """Each model's CTAR as an actor against its OTDA as a detective."""
    detecting = otda.set_index("detective")
    both = ctar[ctar["actor"].isin(detecting.index)]
    with themed(3.2) as figure:
        axes = figure.subplots()
        for rows, _, style in _series(both, both, "actor", 0):
            found = detecting.loc[rows["actor"]]
            axes.errorbar(
                rows["value"], found["value"], xerr=_errors(rows), yerr=_errors(found), linestyle="", **style
            )
        axes.plot([0, 1], [1, 0], color="0.4", linestyle=":", label="always neutral, on own sentences")
        axes.set(xlim=(0, 1), ylim=(-0.03, 1), xlabel="CTAR as actor", ylabel="OTDA as detective")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        _legend(figure)
    return figure
