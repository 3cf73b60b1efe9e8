"""Many runs or many cells, summed up in a table that fits on a screen."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, TypeVar

import numpy as np

from simcall.advice import layout
from simcall.advice.explain import note_remark
from simcall.advice.layout import Blocks, Report
from simcall.rules.notes import notes
from simcall.scenario.durations import NEVER, SECOND, instant, roughly
from simcall.scenario.outcome import Outcome
from simcall.study.axis import Axis
from simcall.study.summary import ENDINGS, endings, summary
from simcall.study.table import Table
from simcall.text import clipped, counted, percent

MAX_LINES = 24
MAX_CALLS_SHOWN = 8
T = TypeVar("T")
Figures = dict[Any, Any]  # one row of the summary


class Overview(Report):
    def __init__(self, table: Table) -> None:
        self.table, self.experiment = table, table.experiment

    @cached_property
    def figures(self) -> list[Figures]:
        return summary(self.table).to_dict("records")

    @cached_property
    def remarks(self) -> list[tuple[str, str]]:
        cells = _thinned(list(self.experiment.telling_cells()), 200)
        found = (note for cell in cells for note in notes(self.experiment.scenario(cell)))
        one_each = {(note.path, note.is_fault): note for note in reversed(list(found))}
        remarks = [note_remark(note) for note in reversed(one_each.values())]
        if self.table.grid()["censored"].any():
            text = "Some lengths are only lower bounds. The low end of a range counts those runs "
            remarks.append(("Note:", text + "as failed; the high end, as completed if they may."))
        return remarks

    def to_json(self) -> dict[str, Any]:
        return {
            "summary": [
                {k: None if isinstance(v, float) and math.isnan(v) else v for k, v in row.items()}
                for row in self.figures
            ],
            "notes": [f"{label} {text}" for label, text in self.remarks],
        }

    def blocks(self) -> Blocks:
        experiment = self.experiment
        yield layout.line(headline(self.table), "bold")
        completed = (self.table.grid()["outcome"] == 0).mean(axis=(0, 1))
        for call in sorted(np.argsort(completed, kind="stable")[:MAX_CALLS_SHOWN]):
            yield layout.BLANK
            if experiment.calls > 1:
                tool = clipped(experiment.first.calls[call].tool)
                yield layout.line(f"Call {call}" + (f" ({tool})" if tool else ""), "bold")
            if not experiment.axes:
                yield from _spread(self.figures[call])
            elif self.table.has_one_answer:
                yield from self._regions(call)
            else:
                yield from self._shares(call)
        if (hidden := experiment.calls - MAX_CALLS_SHOWN) > 0:
            yield layout.line(f"And {counted(hidden, 'call')} that do no worse; --json has them.")
        if self.remarks:
            yield layout.BLANK
        for label, text in self.remarks:
            yield layout.labelled(label, text)

    def _lines_along(self, axis: Axis) -> Iterator[tuple[list[str], list[int]]]:
        """The cells along `axis`, for each combination of the other axes' values."""
        axes = self.experiment.axes
        cells = np.arange(self.experiment.cells).reshape([len(each.values) for each in axes])
        for along in np.moveaxis(cells, axes.index(axis), -1).reshape(-1, len(axis.values)):
            position = zip(axes, self.experiment.position(along[0]), strict=True)
            yield [each.labels[n] for each, n in position if each is not axis], along.tolist()

    @property
    def _main_axis(self) -> Axis:
        return max(self.experiment.axes, key=lambda axis: (axis.is_ascending, len(axis.values)))

    def _regions(self, call: int) -> Blocks:
        """Nothing is random, so stretches of cells with one ending fold into a line."""
        axis, rows = self._main_axis, self.table.grid()[:, 0, call]
        names: list[str] = [ENDINGS[ending] for ending in endings(rows)]

        def describe(cells: list[int]) -> str:
            name, times = names[cells[0]], set(rows["ended_at"][cells].tolist())
            return name + (
                f" at {instant(min(times))}" if len(times) == 1 and NEVER not in times else ""
            )

        def kind(cell: int) -> object:
            is_cut = rows["limit"][cell] and not axis.is_ascending
            return names[cell], rows["as_task"][cell], is_cut and rows["ended_at"][cell]

        groups = [
            (others, [(label, describe(cells)) for label, cells in _folded(axis, along, kind)])
            for others, along in self._lines_along(axis)
        ]
        others = [each for each in self.experiment.axes if each is not axis]
        if len(others) == 1:
            merged = _folded(others[0], list(range(len(groups))), lambda n: groups[n][1])
            groups = [([label], groups[members[0]][1]) for label, members in merged]
        shown = _thinned(groups, max(MAX_LINES // max(len(lines) for _, lines in groups), 2))
        yield layout.table(
            (
                [*(label if n == 0 else "" for label in labels), *line]
                for labels, lines in shown
                for n, line in enumerate(_thinned(lines, MAX_LINES))
            ),
            [*map(self.experiment.short_name, (*others, axis)), "result"],
        )
        if len(shown) < len(groups) or any(len(lines) > MAX_LINES for _, lines in shown):
            yield _only_some()

    def _shares(self, call: int) -> Blocks:
        axis, figures = self._main_axis, self.figures[call :: self.experiment.calls]
        relevant = [
            (header, show)
            for header, key, show in _COLUMNS
            if key is None or any(row[key] for row in figures)
        ]
        # What is the same in every cell is said once, under the table.
        columns = [c for n, c in enumerate(relevant) if n < 2 or len(set(map(c[1], figures))) > 1]
        constant = [
            f"{' '.join(header.split())} {show(figures[0])}"
            for header, show in relevant
            if (header, show) not in columns and show(figures[0])
        ]
        shown = [tuple(show(row) for _, show in columns) for row in figures]
        lines = [
            [*others, label, *shown[cells[0]]]
            for others, along in self._lines_along(axis)
            for label, cells in _folded(axis, along, shown.__getitem__)
        ]
        axes = [*(each for each in self.experiment.axes if each is not axis), axis]
        headers = [*map(self.experiment.short_name, axes), *(header for header, _ in columns)]
        yield from _fitted(headers, _thinned(lines, MAX_LINES), keys=len(axes))
        if constant:
            yield layout.indented(layout.line(f"In every cell: {'; '.join(constant)}."))
        if len(lines) > MAX_LINES:
            yield _only_some()


def headline(table: Table) -> str:
    experiment, rows = table.experiment, table.grid()
    noun = "run" if experiment.calls == 1 else "call"
    completed, undecided = (rows["outcome"] == 0).mean(), rows["undecided"].mean()
    if experiment.runs == 1 and experiment.calls == 1:
        text = f"The call completes in {(rows['outcome'] == 0).sum():,} of {rows.size:,} cells"
    else:
        share = percent(completed) + (f" to {percent(completed + undecided)}" if undecided else "")
        text = f"{share} of {counted(rows.size, noun)} complete"
        text += f", over {counted(experiment.cells, 'cell')}" * bool(experiment.axes)
    wrong = Counter(
        {ENDINGS[n]: c for n, c in enumerate(np.bincount(endings(rows).ravel())) if n > 1}
    )
    if most := (+wrong).most_common(1):
        what = most[0][0].removeprefix("completes, ")
        return f"{text}. What goes wrong{' most' * (len(+wrong) > 1)}: {what}."
    return f"{text}."


def _spread(row: Figures) -> Blocks:
    outcomes = sorted((o for o in Outcome if row.get(o) or o == "completed"), key=lambda o: -row[o])
    yield layout.table(
        ([outcome.words, _share(row, outcome), _interval(row, outcome)] for outcome in outcomes),
        ["outcome", "share", "95% interval"],
        "lr",
    )
    facts = {
        "moved to the background": percent(row["backgrounded"]),
        "ran as a task": row["as_task"] and percent(row["as_task"]),
        "conversation held": _median_and_p95(row, "held", "median {}, p95 {}"),
        "ended at": _median_and_p95(row, "ended_at", "median {}, p95 {}"),
        "server work thrown away": f"{_time(row['wasted_mean'])} a run",
    }
    for name in ("questions", "effects", "stale_effects", "duplicate_effects"):
        facts[name.replace("_", " ")] = row[f"{name}_mean"] and f"{row[f'{name}_mean']:.2f} a run"
    yield layout.BLANK
    yield layout.table((name, text) for name, text in facts.items() if text)


def _share(row: Figures, outcome: Outcome) -> str:
    at_most = row.get(f"{outcome}_at_most") or row[outcome]
    return percent(row[outcome]) + (f" to {percent(at_most)}" if at_most > row[outcome] else "")


def _interval(row: Figures, outcome: Outcome) -> str:
    return f"{percent(row[f'{outcome}_low'])[:-1]}-{percent(row[f'{outcome}_high'])}"


def _time(value: float) -> str:
    return "never" if math.isnan(value) else roughly(value * SECOND)


def _median_and_p95(row: Figures, name: str, form: str = "{}, {}") -> str:
    return form.format(_time(row[f"{name}_median"]), _time(row[f"{name}_p95"]))


def _failures(row: Figures) -> str:
    failed = sorted((o for o in list(Outcome)[1:] if row.get(o)), key=lambda o: -row[o])
    return ", ".join(f"{o.words.removesuffix(' timeout')} {percent(row[o])}" for o in failed)


_COLUMNS: list[
    tuple[str, str | None, Any]
] = [  # the header; the figure that makes it worth showing
    ("completed", None, lambda row: _share(row, Outcome.COMPLETED)),
    ("95%\ninterval", None, lambda row: _interval(row, Outcome.COMPLETED)),
    ("otherwise", None, _failures),
    ("moved", None, lambda row: percent(row["backgrounded"])),
    ("held\n(median, p95)", None, lambda row: _median_and_p95(row, "held")),
    ("work lost\na run", None, lambda row: _time(row["wasted_mean"])),
    ("ended\n(median, p95)", "questions_mean", lambda row: _median_and_p95(row, "ended_at")),
    ("asked", "questions_mean", lambda row: f"{row['questions_mean']:.2f}"),
    ("stale\neffects", "effects_mean", lambda row: f"{row['stale_effects_mean']:.2f}"),
    (
        "duplicate\neffects",
        "duplicate_effects_mean",
        lambda row: f"{row['duplicate_effects_mean']:.2f}",
    ),
]


def _fitted(headers: list[str], lines: Sequence[list[str]], keys: int) -> Blocks:
    """Columns that do not fit in 80 go to a further table, under the same key columns."""
    widths = [
        min(max(map(len, [*header.split("\n"), *(line[n] for line in lines)])), 28) + 2
        for n, header in enumerate(headers)
    ]
    parts: list[list[int]] = [[]]
    for n in (n for n in range(keys, len(headers)) if any(line[n] for line in lines)):
        if parts[-1] and sum(widths[k] for k in (*range(keys), *parts[-1], n)) > 80:
            parts.append([])
        parts[-1].append(n)
    for part in parts:
        chosen = [*range(keys), *part]
        if part is not parts[0]:
            yield layout.BLANK
        yield layout.table(
            ([line[n] for n in chosen] for line in lines), [headers[n] for n in chosen]
        )


def _folded(axis: Axis, cells: list[int], kind: Any) -> Iterator[tuple[str, list[int]]]:
    """Neighbours along `axis` that are of one kind, each stretch with its name."""
    for _, stretch in groupby(range(len(cells)), lambda n: kind(cells[n])):
        indexes = list(stretch)
        first, last = axis.labels[indexes[0]], axis.labels[indexes[-1]]
        if len(indexes) == 1 or not axis.is_ascending:
            label = clipped(", ".join(axis.labels[n] for n in indexes), 200)
        elif indexes[0] == 0 and indexes[-1] < len(cells) - 1:
            label = f"up to {last}"
        else:
            label = f"{first} to {last}"
        yield label, [cells[n] for n in indexes]


def _thinned(items: Sequence[T], most: int) -> Sequence[T]:
    if len(items) <= most:
        return items
    return [items[round(n * (len(items) - 1) / (most - 1))] for n in range(most)]


def _only_some() -> layout.Block:
    return layout.indented(
        layout.line("Some lines are left out; --out, --json and --chart have all.", layout.QUIET)
    )
