"""The spread of each call's durations, coloured by how each ended, with the limits marked."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from simcall.advice import wording
from simcall.charts.panels import add_legend, panels, present
from simcall.charts.theme import COLOURS, INK, TIME_STEPS, label
from simcall.engine.plan import Script
from simcall.rules.limits import Counts
from simcall.scenario.durations import NEVER, span
from simcall.study.summary import ENDINGS, Array, endings
from simcall.study.table import Table
from simcall.text import percent

MOST_CALLS = 6
_BINS = 50


def spreads(table: Table) -> Figure:
    [rows], plan = table.grid(), table.experiment.plan(0)
    calls = sorted(np.argsort(-endings(rows).mean(axis=0), kind="stable")[:MOST_CALLS])
    note = f"the {len(calls)} calls that do worst" * (len(calls) < len(plan.scripts))
    figure, each_panel = panels(table, len(calls), 3.4 if len(calls) == 1 else 2.2, note=note)
    shown = [
        _draw(ax, rows[:, n], plan.scripts[n]) for n, ax in zip(calls, each_panel, strict=True)
    ]
    for n, ax in zip(calls, each_panel, strict=True):
        ax.set_title(
            label(wording.call_name(plan.scripts[n])) * (len(plan.scripts) > 1), loc="left"
        )
    if len(found := np.concatenate(shown)):
        add_legend(figure, found)
    return figure


def _draw(ax: Axes, rows: Array, script: Script) -> Array:
    """Returns the endings of the runs that it shows."""
    # Where the work is fixed, what varies is the waiting.
    is_work = len(np.unique(rows["work"][rows["attempts"] > 0])) > 1 or rows["censored"].any()
    lengths = rows["work"] if is_work else rows["ended_at"]
    is_known = lengths < NEVER
    lengths, found = np.maximum(lengths[is_known], 1), endings(rows)[is_known]
    least, most = (lengths.min() / 1.1, lengths.max() * 1.1) if len(lengths) else (1e3, 1e6)
    limits = _limits(script, least, most) if is_work else {}
    edges, below = np.geomspace(least, most, _BINS + 1), np.zeros(_BINS)
    for length in limits:  # so that no bin straddles a limit
        edges[np.abs(np.log(edges[1:-1] / length)).argmin() + 1] = length + 0.5
    for ending in present(found):
        above = below + np.histogram(lengths[found == ending], edges)[0]
        ax.stairs(above, edges, baseline=below, fill=True, color=COLOURS[ENDINGS[ending]])
        below = above
    unknown = f" (unknown in {percent(1 - is_known.mean())} of runs)" * (not is_known.all())
    ax.set(
        xscale="log",
        xlim=(least, most),
        ylim=(0, max(below.max(), 1) * (1.08 + 0.11 * len(limits))),
    )
    ax.set(
        xlabel=("length of the work" if is_work else "time until the end") + unknown, ylabel="runs"
    )
    _ticks(ax, least, most)
    for row, (length, names) in enumerate(limits.items()):
        _mark(ax, length, f"{', '.join(names)} ({span(length)})", row)
    return found


def _limits(script: Script, least: float, most: float) -> dict[int, list[str]]:
    names: dict[int, list[str]] = {}
    rules = script.rules
    for timer in sorted(rules.task.timers if rules.task else rules.timers, key=lambda t: t.length):
        has_headers = script.wire.headers_at_once and not timer.deaf
        if least < timer.length < most and not (timer.counts is Counts.NO_HEADERS and has_headers):
            names.setdefault(timer.length, []).append(label(timer.name))
    return names


def _ticks(ax: Axes, least: float, most: float) -> None:
    ticks: list[int] = []
    candidates = [step for step in TIME_STEPS if least <= step <= most]
    for step in candidates if len(candidates) > 1 else (round(least * 1.1), round(most / 1.1)):
        if not ticks or step > ticks[-1] * (most / least) ** (1 / 14):
            ticks.append(step)
    ax.set_xticks(ticks, [span(tick) for tick in ticks])
    ax.minorticks_off()


def _mark(ax: Axes, length: int, text: str, row: int) -> None:
    """Each label has a row of its own, and each line stops at its label."""
    top, (least, most) = 1 - 0.085 * row, ax.get_xlim()
    has_room = length < least * (most / least) ** 0.7
    ax.axvline(length, ymax=top, color=INK, linewidth=1, linestyle="--")
    ax.annotate(
        text,
        (length, top),
        (4 if has_room else -4, -1),
        ("data", "axes fraction"),
        "offset points",
        ha="left" if has_room else "right",
        va="top",
        size=8.5,
        bbox={"facecolor": "white", "linewidth": 0, "pad": 1},
    )
