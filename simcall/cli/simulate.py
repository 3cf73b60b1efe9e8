"""The commands that start from a scenario: run, compare and fix."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Exit

from simcall.analysis.compare import line_up
from simcall.analysis.fix import is_quick_to_fix, prescribe
from simcall.api import only_one, read_as
from simcall.cli.inputs import Inputs, takes_scenarios
from simcall.cli.options import Chart, Clients, Jobs, Json, option
from simcall.cli.output import print_blocks, print_json, progress_bar, show
from simcall.files import CHART_FORMATS, output_format, refuse_to_overwrite
from simcall.report.compare import Comparison
from simcall.report.document import GAP, Block, Blocks, Code, Heading, Paragraph
from simcall.report.fix import Fixes, save_scenarios
from simcall.report.result import Result
from simcall.scenario.fields import parse_share
from simcall.study.experiment import check_fits_a_chart, check_fits_a_log, files_read
from simcall.study.export import table_format
from simcall.study.runner import simulate
from simcall.study.table import Table


@takes_scenarios()
def run(
    inputs: Inputs,
    replay: Annotated[int | None, option("N", "Replay one run.", "--run")] = None,
    cell: Annotated[int | None, option("N", "Replay in this sweep cell.")] = None,
    out: Annotated[Path | None, option("FILE", "Write the rows: .csv, .json or .parquet.")] = None,
    events: Annotated[Path | None, option("FILE", "Write the event log, likewise.")] = None,
    chart: Chart = None,
    as_json: Json = False,
    jobs: Jobs = None,
    scheduler: Annotated[str | None, option("ADDRESS", "Run on a dask cluster.")] = None,
) -> None:
    """Simulate scenarios, and say what becomes of each call.

    Example: simcall run --type http --work 8m --env MCP_TOOL_TIMEOUT=600000
    """
    for rows in filter(None, (out, events)):
        table_format(rows)
    if chart:
        output_format(chart, CHART_FORMATS)
    experiments = inputs.experiments()
    if replay is not None or cell is not None:
        experiments = [experiment.only(replay or 0, cell or 0) for experiment in experiments]
    refuse_to_overwrite(files_read(experiments), out, events, chart)
    if events:
        check_fits_a_log(experiments)
    if chart:
        check_fits_a_chart(experiments)
    with progress_bar(sum(each.cells * each.runs for each in experiments)) as advance:
        result = Result([simulate(each, jobs, scheduler, advance) for each in experiments])
    for path, write in ((events, result.save_events), (out, result.save), (chart, result.chart)):
        if path:
            write(path)
    if as_json:
        print_json(result.json_parts())
    else:
        table, *others = result.tables
        is_told = others or is_quick_to_fix(table)
        print_blocks([*result.blocks(), *(() if is_told else _next_steps(inputs, table))])
    raise Exit(0 if result.ok else 1)


def _next_steps(inputs: Inputs, table: Table) -> Blocks:
    """For a job too large to explain, the commands that look closer."""
    from simcall.study.summary import first_failure

    if not (failure := first_failure(table)):
        return
    experiment, (cell, run) = table.experiment, failure
    yield GAP
    if not experiment.is_single:
        which = ["--cell", str(cell)] if experiment.axes else []
        which += ["--run", str(run)] if experiment.runs > 1 else []
        yield Paragraph("Replay one that went wrong:")
        yield Code(shlex.join(["simcall", "run", *inputs.words(), *which]))
    yield Paragraph("Find the smallest fix:")
    yield Code(shlex.join(["simcall", "fix", *inputs.words()]))


@takes_scenarios(without=("--client", "--sweep", "--runs"))
def compare(
    inputs: Inputs,
    clients: Clients = None,
    chart: Chart = None,
    as_json: Json = False,
) -> None:
    """Run one call on the common clients.

    Example: simcall compare --type http --work 4m --progress 10s --via nginx
    """
    experiment = only_one(inputs.experiments())
    refuse_to_overwrite(experiment.source.files, chart)
    if chart:
        output_format(chart, CHART_FORMATS)
    comparison = Comparison(line_up(experiment, ",".join(clients) if clients else None))
    if chart:
        comparison.chart(chart)
    show(comparison, as_json=as_json)


@takes_scenarios()
def fix(
    inputs: Inputs,
    target: Annotated[str, option("SHARE", "The share that must complete.")] = "99%",
    out: Annotated[Path | None, option("FILE", "Write the scenario with the best fix.")] = None,
    as_json: Json = False,
    jobs: Jobs = None,
) -> None:
    """Find the smallest changes that make the calls complete.

    Example: simcall fix report.yaml --target 99% --out fixed.yaml
    """
    experiments = inputs.experiments()
    refuse_to_overwrite(files_read(experiments), out)
    if out:
        output_format(out, ("yaml", "yml"))
    share = read_as(parse_share, target, "target")
    answers = [Fixes(prescribe(each, share, jobs)) for each in experiments]
    is_written = out and save_scenarios(answers, out)
    if as_json:
        print_json({"scenarios": [answer.to_json() for answer in answers]})
        return
    blocks: list[Block] = []
    for answer in answers:
        title = [Heading(f"== {answer.experiment.name}")] * (len(answers) > 1)
        blocks += [*title, *answer.blocks()]
    if out:
        blocks += [
            GAP,
            Paragraph(f"Wrote {out}." if is_written else f"{out} is not written."),
        ]
    print_blocks(blocks)
