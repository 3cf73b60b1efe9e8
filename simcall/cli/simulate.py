"""The commands that start from a scenario: run, compare and fix."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

from typer import Context, Exit, Option

from simcall.advice import layout
from simcall.advice.compare import Comparison
from simcall.advice.fix import Fixes, is_quick_to_fix
from simcall.advice.layout import Blocks
from simcall.api.functions import only_one, read_as
from simcall.api.result import Result
from simcall.cli import options as o
from simcall.cli.output import print_blocks, print_json, progress_bar, show
from simcall.files import CHART_FORMATS, output_format, write_text
from simcall.scenario.fields import parse_share
from simcall.scenario.source import dump_yaml
from simcall.study.export import table_format
from simcall.study.runner import simulate
from simcall.study.table import Table

_NOT_INPUTS = ("--out", "--events", "--chart", "--jobs", "--scheduler", "--run", "--cell")


def run(
    context: Context,
    files: o.Files = None,
    sweep: Annotated[
        list[str] | None, Option(metavar="PATH=VALUES", help="An axis: a,b,c or from..to:step.")
    ] = None,
    runs: o.Runs = None,
    seed: o.Seed = None,
    replay: Annotated[
        int | None, Option("--run", metavar="N", min=0, help="Replay one run.")
    ] = None,
    cell: Annotated[
        int | None, Option(metavar="N", min=0, help="Replay in this sweep cell.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write the rows: .csv, .json or .parquet.")
    ] = None,
    events: Annotated[
        Path | None, Option(metavar="FILE", help="Write the event log, likewise.")
    ] = None,
    chart: o.Chart = None,
    as_json: o.Json = False,
    jobs: o.Jobs = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on a dask cluster.")
    ] = None,
    work: o.Work = None,
    progress: o.Heartbeat = None,
    keepalive: o.Keepalive = None,
    type: o.Type = None,
    reply: o.Reply = None,
    timeout: o.Timeout = None,
    via: o.Via = None,
    client: o.Client = None,
    client_version: o.Version = None,
    mode: o.Mode = None,
    env: o.Env = None,
    set: o.Set = None,
) -> None:
    """Simulate scenarios, and say what becomes of each call.

    Example: simcall run --type http --work 8m --env MCP_TOOL_TIMEOUT=600000
    """
    o.refuse_to_overwrite(files or (), out, events, chart)
    for table in filter(None, (out, events)):
        table_format(table)
    if chart:
        output_format(chart, CHART_FORMATS)
    experiments = o.experiments_from(context.params)
    if replay is not None or cell is not None:
        experiments = [experiment.only(replay or 0, cell or 0) for experiment in experiments]
    with progress_bar(sum(each.cells * each.runs for each in experiments)) as advance:
        result = Result([simulate(each, jobs, scheduler, advance) for each in experiments])
    for path, write in ((events, result.save_events), (out, result.save), (chart, result.chart)):
        if path:
            write(path)
    if as_json:
        print_json(result.to_json())
    else:
        print_blocks([*result.blocks(), *_next_steps(result.tables)])
    raise Exit(0 if result.ok else 1)


def _next_steps(tables: list[Table]) -> Blocks:
    """For a job too large to explain, the commands that look closer."""
    if len(tables) > 1 or is_quick_to_fix(tables[0]):
        return
    from simcall.study.summary import first_failure

    if not (failure := first_failure(tables[0])):
        return
    experiment, (cell, run) = tables[0].experiment, failure
    words, inputs = iter(sys.argv[2:]), []
    for word in words:
        if word in _NOT_INPUTS:
            next(words, None)
        elif word.partition("=")[0] not in _NOT_INPUTS:
            inputs.append(word)
    yield layout.BLANK
    if not experiment.is_single:
        which = ["--cell", str(cell)] * bool(experiment.axes) + ["--run", str(run)] * (
            experiment.runs > 1
        )
        yield layout.line("Replay one that went wrong:")
        yield layout.verbatim(shlex.join(["simcall", "run", *inputs, *which]))
    yield layout.line("Find the smallest fix:")
    yield layout.verbatim(shlex.join(["simcall", "fix", *inputs]))


def compare(
    context: Context,
    files: o.Files = None,
    chart: o.Chart = None,
    as_json: o.Json = False,
    work: o.Work = None,
    progress: o.Heartbeat = None,
    keepalive: o.Keepalive = None,
    type: o.Type = None,
    reply: o.Reply = None,
    timeout: o.Timeout = None,
    via: o.Via = None,
    client_version: o.Version = None,
    mode: o.Mode = None,
    env: o.Env = None,
    set: o.Set = None,
) -> None:
    """Run one call on every client.

    Example: simcall compare --type http --work 4m --progress 10s --via nginx
    """
    o.refuse_to_overwrite(files or (), chart)
    comparison = Comparison(only_one(o.experiments_from(context.params)))
    if chart:
        from simcall.charts.theme import save
        from simcall.charts.timeline import stacked

        save(stacked(comparison.traces, comparison.headline, comparison.safe_everywhere), chart)
    show(comparison, as_json=as_json)


def fix(
    context: Context,
    files: o.Files = None,
    target: Annotated[str, Option(metavar="SHARE", help="The share that must complete.")] = "99%",
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write the scenario with the best fix.")
    ] = None,
    sweep: Annotated[
        list[str] | None, Option(metavar="PATH=VALUES", help="Fix all of these cells.")
    ] = None,
    runs: o.Runs = None,
    seed: o.Seed = None,
    as_json: o.Json = False,
    jobs: o.Jobs = None,
    work: o.Work = None,
    progress: o.Heartbeat = None,
    keepalive: o.Keepalive = None,
    type: o.Type = None,
    reply: o.Reply = None,
    timeout: o.Timeout = None,
    via: o.Via = None,
    client: o.Client = None,
    client_version: o.Version = None,
    mode: o.Mode = None,
    env: o.Env = None,
    set: o.Set = None,
) -> None:
    """Find the smallest changes that make the calls complete.

    Example: simcall fix report.yaml --target 99% --out fixed.yaml
    """
    o.refuse_to_overwrite(files or (), out)
    if out:
        output_format(out, ("yaml", "yml"))
    share = read_as(parse_share, target, "--target")
    answers = [Fixes(each, share, jobs) for each in o.experiments_from(context.params)]
    documents = [answer.scenario() for answer in answers]
    is_written = bool(out and any(documents))
    if out and is_written:
        kept = (
            fixed or each.experiment.document()
            for fixed, each in zip(documents, answers, strict=True)
        )
        write_text(out, dump_yaml(kept))
    if as_json:
        print_json({"scenarios": [answer.to_json() for answer in answers]})
        return
    blocks = []
    for answer in answers:
        title = layout.heading(f"== {answer.experiment.name}") if len(answers) > 1 else ()
        blocks += [*title, *answer.blocks()]
    if out:
        blocks += [
            layout.BLANK,
            layout.line(f"Wrote {out}." if is_written else f"{out} is not written."),
        ]
    print_blocks(blocks)
