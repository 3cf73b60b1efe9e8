"""The answer of `simcall fix`: what each party could change, with before and after."""

from pathlib import Path
from typing import Any

from simcall.analysis.changes import Change
from simcall.analysis.fix import Prescription, has_effects
from simcall.analysis.run import telling_runs
from simcall.analysis.search import Fix
from simcall.files import FilePath, output_format, write_text
from simcall.report.changes import fragment, told
from simcall.report.document import Blocks, Code, Heading, Paragraph, Tone, indented, labelled
from simcall.report.doubts import doubts_about
from simcall.report.report import Report, output
from simcall.report.verdict import completions, verdict
from simcall.scenario.durations import NEVER, seconds, span
from simcall.scenario.paths import dotted
from simcall.scenario.source import Data, dump_yaml
from simcall.study.experiment import Experiment, files_read
from simcall.study.table import Table
from simcall.text import capitalized, clipped, counted, listed, percent, percent_range

MAX_SHORTENINGS_SHOWN = 4


class Fixes(Report):
    """The answer of `simcall.fix`."""

    def __init__(self, found: Prescription) -> None:
        self.found, self.experiment = found, found.before.experiment

    def scenario(self) -> Data | None:
        """The scenario with the best fix applied. None if nothing helps."""
        return self.found.scenario()

    def save(self, path: FilePath) -> None:
        """Write that scenario as YAML, if there is one."""
        save_scenarios([self], Path(path))

    def blocks(self) -> Blocks:
        found = self.found
        target = percent(found.goal.share)
        is_sound = not found.is_needed and not found.lacks_data
        yield Paragraph(f"Now: {self._state(found.before)}", Tone.GOOD if is_sound else Tone.BAD)
        yield from _doubts(found.before)
        if found.lacks_data:
            yield Paragraph(
                f"The data cannot support a target of {target}: too many calls were cut off, so "
                "their true length is unknown. A change can only outlast what was seen; "
                "measure again after making it.",
                Tone.CAUTION,
            )
        if is_sound:
            yield Paragraph("Nothing needs to change.")
        elif found.is_incurable:
            rest = " The calls can only be made to complete." if found.fixes else ""
            yield Paragraph(f"No change was found that ends the bad effects.{rest}")
        elif found.is_needed and not found.fixes and found.gave_up:
            yield Paragraph(
                f"No fix was found that reaches {target}, but there were too many changes to try "
                "them all. Try a lower --target, or fewer calls at a time."
            )
        elif found.is_needed and not found.fixes:
            yield Paragraph(
                f"Nothing helps: no setting, heartbeat, reply style or task reaches {target}. "
                "If a limit is the cause, the server can return a job id at once, and offer a "
                "status tool to poll."
            )
        for name, most in found.at_their_most.items():
            yield labelled("Note:", f"{name} goes up to {span(most)}, which is too little.")
        style = Tone.CAUTION if found.lacks_data or found.is_incurable else Tone.GOOD
        for n, fix in enumerate(found.fixes, 1):
            parties = listed(dict.fromkeys(change.lever.party for change in fix.changes))
            is_best = n == 1 and not fix.does_harm
            yield Heading(f"{n}. For {parties}" + " (best)" * is_best)
            for change in fix.changes:
                yield indented(Paragraph(f"{capitalized(_told(self.experiment, change))}."), 3)
                if pasted := self._fragment(change):
                    yield indented(Paragraph(f"In {pasted[0]}:"), 3)
                    yield from (Code(line, 5) for line in pasted[1].splitlines())
            yield indented(labelled("After:", self._state(fix.after), style), 3)
            if fix.shortened:
                yield indented(labelled("But:", _shortened(fix)), 3)

    def json_parts(self) -> dict[str, Any]:
        found = self.found
        return {
            "scenario": self.experiment.name,
            "target": found.goal.share,
            "before": found.goal.score(found.before)._asdict(),
            "data_supports_target": not found.lacks_data,
            "needs_fix": found.is_needed,
            "fixes": [
                {
                    "changes": list(map(self._change_json, fix.changes)),
                    "after": found.goal.score(fix.after)._asdict(),
                    "shortens": [
                        each._asdict()
                        | {"before": seconds(each.before), "after": seconds(each.after)}
                        for each in fix.shortened
                    ],
                }
                for fix in found.fixes
            ],
        }

    def _state(self, table: Table) -> str:
        experiment = table.experiment
        if experiment.is_single:
            record = experiment.replay()
            return verdict(record, 0).headline if experiment.calls == 1 else completions([record])
        sizes = {"cell": experiment.cells, "call": experiment.calls}
        worst = [name for name, count in sizes.items() if count > 1]
        where = f" in the worst {listed(worst)}" if worst else ""
        how = " with no stale or duplicate effect" if has_effects(experiment) else ""
        share = percent_range(*self.found.goal.score(table))
        return f"{share} of {counted(experiment.runs, 'run')} complete{how}{where}."

    def _change_json(self, change: Change) -> dict[str, Any]:
        file, text = self._fragment(change) or (None, None)
        return {
            "party": change.lever.party.name.lower(),
            "text": _told(self.experiment, change),
            "edits": {dotted(path): value for path, value in change.edits()},
            "file": file,
            "fragment": text,
        }

    def _fragment(self, change: Change) -> tuple[str, str] | None:
        experiment, path = self.experiment, change.lever.path
        if experiment.sweeps_profile:
            return None  # the cells' clients keep their settings in different files
        client = experiment.plan(0).client
        config, found = client.entry.config, fragment(change, client)
        # A scenario that takes its settings from a project knows the very file that holds them.
        file = experiment.source.place(path).rpartition(":")[0]
        is_config = file != experiment.source.label and Path(file).suffix in (
            ".json",
            ".jsonc",
            ".toml",
        )
        return (
            (
                found[0].replace(config.file, file) if config and file.endswith(".toml") else file,
                found[1],
            )
            if found and is_config
            else found
        )


def save_scenarios(answers: list[Fixes], path: Path) -> bool:
    """Write each scenario with its best fix. False, and no file, if nothing helps any."""
    output_format(output(path, files_read(each.experiment for each in answers)), ("yaml", "yml"))
    fixed = [each.scenario() for each in answers]
    if any(fixed):
        pairs = zip(fixed, answers, strict=True)
        write_text(path, dump_yaml(data or each.experiment.document() for data, each in pairs))
    return any(fixed)


def in_a_line(fix: Fix) -> str:
    changes = listed(_told(fix.after.experiment, change) for change in fix.changes)
    return f"{capitalized(changes)}. {_shortened(fix)}".strip()


def _told(experiment: Experiment, change: Change) -> str:
    owners = (
        experiment.first.servers if change.lever.path[0] == "servers" else experiment.first.calls
    )
    return told(change, name_owner=len(owners) > 1)


def _shortened(fix: Fix) -> str:
    """Servers on which the same limits are shortened share a sentence."""
    by_server: dict[str | None, list[str]] = {}
    for server, name, before, after in fix.shortened:
        was = "none" if before >= NEVER else span(before)
        by_server.setdefault(server, []).append(f"the {name} from {was} to {span(after)}")
    by_text: dict[str, list[str]] = {}
    for server, limits in by_server.items():
        by_text.setdefault(listed(limits), []).extend([clipped(server)] if server else [])
    sentences = [
        f"{f'For {listed(_few(names))}, this' if names else 'This'} also shortens {text}."
        for text, names in by_text.items()
    ]
    more = ["And more; --json lists them."] * (len(sentences) > MAX_SHORTENINGS_SHOWN)
    return " ".join([*sentences[:MAX_SHORTENINGS_SHOWN], *more])


def _few(names: list[str]) -> list[str]:
    return names if len(names) <= 6 else [*names[:5], counted(len(names) - 5, "more server")]


def _doubts(table: Table) -> list[Paragraph]:
    experiment = table.experiment
    records = [experiment.replay()] if experiment.is_single else telling_runs(table)
    return doubts_about(records, among_many=not experiment.is_single or experiment.calls > 1)
