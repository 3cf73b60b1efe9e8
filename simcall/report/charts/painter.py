"""Painting lanes, with labels that go where they fit and never overlap."""

from collections.abc import Sequence
from itertools import zip_longest
from math import inf
from typing import Any, NamedTuple, cast

from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties
from matplotlib.patches import Patch
from matplotlib.textpath import text_to_path

from simcall.report.charts.lanes import MOST_MARKS, Bar, Lane, Mark, Style
from simcall.report.charts.theme import (
    FAINT,
    GREY,
    INK,
    MUTED,
    WIDTH,
    Chart,
    framed,
    label,
    themed,
    time_ticks,
)

_LANE_INCHES, _FOOT_INCHES = 0.34, 0.55
_GROUP_GAP = 0.4  # of a lane
_TEXT: dict[str, Any] = {"size": 8.5, "va": "center", "zorder": 3}
_GAP = 7  # points


class Titles(NamedTuple):
    """The words around a chart."""

    title: str
    subtitle: str
    footer: Sequence[str]


def draw(groups: list[list[Lane]], view: int, titles: Titles, ax: Axes | None) -> Chart:
    """`view` is the last time shown."""
    rows: list[tuple[float, Lane]] = []
    for gaps, group in enumerate(filter(None, groups)):
        rows += [(len(rows) + n + gaps * _GROUP_GAP, lane) for n, lane in enumerate(group)]
    with themed():
        if ax is None:
            ax = _own_axes(rows, titles)
        else:
            ax.set_title(label(titles.title, 110), loc="left", weight="bold")
        _Painter(ax, rows, max(view, 1))
    return cast(Chart, ax.get_figure(root=True))


def _own_axes(rows: list[tuple[float, Lane]], titles: Titles) -> Axes:
    figure, bottom, top = framed(*titles, (rows[-1][0] + 1.2) * _LANE_INCHES + _FOOT_INCHES)
    names = max(_width(label(lane.name), lane.is_key, size=9.5) for _, lane in rows)
    left, bottom = (names / 72 + 0.35) / WIDTH, bottom + _FOOT_INCHES / figure.get_figheight()
    return figure.add_axes((left, bottom, 0.985 - left, top - bottom))


def _width(text: str, is_bold: bool = False, size: float = _TEXT["size"]) -> float:
    """In points."""
    font = FontProperties(size=size, weight="bold" if is_bold else "normal")
    return float(text_to_path.get_text_width_height_descent(text, font, ismath=False)[0])


def _look(style: Style) -> dict[str, Any]:
    return {"facecolor": style.fill, "hatch": style.hatch, "edgecolor": GREY, "linewidth": 0}


class _Painter:
    def __init__(self, ax: Axes, rows: list[tuple[float, Lane]], view: int) -> None:
        self.ax, self.view = ax, view
        self.has_label: dict[Style, bool] = {}
        points = ax.get_window_extent().width * 72 / ax.figure.dpi
        right = max(
            [
                view * 1.02,
                *(self._edge_for(lane.marks[-1], points) for _, lane in rows if lane.marks),
            ]
        )
        self.per_point = right / points  # milliseconds
        for row, lane in rows:
            self._bars(row, lane)
            self._lines(row, lane)
            self._marks(row, lane.marks)
        ax.set(xlim=(-6 * self.per_point, right), ylim=(rows[-1][0] + 0.6, -0.6))
        self._axes(rows)
        self._legend()

    def _edge_for(self, mark: Mark, points: float) -> float:
        """The right edge at which a mark's label still fits."""
        needed = (_width(mark.text, mark.is_key) + 2.5 * _GAP) / points
        return min(mark.at, self.view) / max(1 - needed, 0.4)

    def _bars(self, row: float, lane: Lane) -> None:
        spans: dict[Style, list[tuple[float, float]]] = {}
        for bar in (bar._replace(end=min(bar.end, self.view)) for bar in lane.bars):
            if bar.end > bar.start:
                length = max(bar.end - bar.start, self.per_point)
                spans.setdefault(bar.style, []).append((bar.start, length))
                self.has_label[bar.style] = self._label(row, bar) or self.has_label.get(
                    bar.style, False
                )
        for style, found in spans.items():
            self.ax.broken_barh(found, (row - 0.36, 0.72), zorder=2, **_look(style))

    def _label(self, row: float, bar: Bar) -> bool:
        room = (bar.end - bar.start) / self.per_point - 2 * _GAP
        fitting = (text for text in (bar.text, bar.style.name) if text and 15 < room > _width(text))
        if text := next(fitting, ""):
            box = {"facecolor": bar.style.fill, "linewidth": 0, "pad": 1.5}
            middle = (bar.start + bar.end) / 2
            self.ax.text(middle, row, text, color=bar.style.ink, ha="center", bbox=box, **_TEXT)
        return bool(text)

    def _lines(self, row: float, lane: Lane) -> None:
        if lane.ticks:
            self.ax.vlines(lane.ticks, row - 0.2, row + 0.2, color=MUTED, linewidth=1)
        if lane.live_until is not None:
            live, due = min(lane.live_until, self.view), min(lane.marks[-1].at, self.view)
            colour, width = (lane.marks[-1].colour, 2.5) if lane.is_key else (GREY, 1.2)
            self.ax.hlines(row, min(lane.live_from, live), live, colour, linewidth=width)
            self.ax.hlines(row, live, due, colour, linewidth=1.2, linestyle=":")

    def _marks(self, row: float, marks: list[Mark]) -> None:
        few = list({mark.at * MOST_MARKS // (self.view + 1): mark for mark in marks}.values())
        for mark, following in zip_longest(few, few[1:]):
            at, shape = (self.view, ">") if mark.at > self.view else (mark.at, mark.shape)
            look: dict[str, Any] = {
                "markersize": 10 if mark.is_key else 7,
                "markeredgecolor": "white",
            }
            self.ax.plot(at, row, shape, color=mark.colour, zorder=4, clip_on=False, **look)
            room = (following.at - at) / self.per_point if following else inf
            if room > _width(mark.text, mark.is_key) + 2 * _GAP:
                self.ax.text(
                    at + (_GAP + 1) * self.per_point,
                    row,
                    mark.text,
                    weight="bold" if mark.is_key else "normal",
                    color=INK if mark.is_key else MUTED,
                    bbox={"facecolor": "white", "linewidth": 0, "pad": 1},
                    **_TEXT,
                )

    def _axes(self, rows: list[tuple[float, Lane]]) -> None:
        ax, view = self.ax, self.view
        ax.set_yticks([row for row, _ in rows], [label(lane.name) for _, lane in rows])
        for text, (_, lane) in zip(ax.get_yticklabels(), rows, strict=True):
            is_quiet = lane.live_until is not None and not lane.is_key
            text.set(weight="bold" if lane.is_key else "normal", color=MUTED if is_quiet else INK)
        time_ticks(ax.xaxis, view)
        ax.set_xlabel("time since the start", loc="left", size=8)
        ax.tick_params(axis="y", length=0)
        ax.spines[["left", "top", "right"]].set_visible(False)
        ax.spines["bottom"].set_bounds(0, view)
        ax.grid(axis="x", color=FAINT, linewidth=0.5)
        ax.set_axisbelow(True)

    def _legend(self) -> None:
        """Only for what found no room for a label of its own."""
        unnamed = [style for style, has_label in self.has_label.items() if not has_label]
        if unnamed:
            inches = self.ax.get_window_extent().height / self.ax.figure.dpi
            self.ax.legend(
                handles=[Patch(label=style.name, **_look(style)) for style in unnamed],
                loc="upper right",
                bbox_to_anchor=(1, -0.26 / inches),
                ncols=len(unnamed),
                fontsize=8,
                borderaxespad=0,
            )
