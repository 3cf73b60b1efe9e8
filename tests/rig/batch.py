"""Playing many scenarios side by side, each in namespaces of its own."""

import json
import shutil
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from case import Case, Unplayable
from score import recording_of
from software import programs_for

AT_ONCE = 20
START_GAP_SECONDS = 4  # start-up is a client's only busy moment
SPARE_SECONDS = 180
# The first process of a namespace takes all the others with it as it ends.
UNSHARE = ["unshare", "--net", "--pid", "--fork", "--mount-proc", "--kill-child"]


def record_all(scenarios, work):
    """In their order. One that goes wrong gets an `x-unscored`, and the others go on."""
    starting = threading.Lock()

    def record(data):
        try:
            return _record(Case(data), work.resolve(), starting)
        except Exception as error:
            reason = error if isinstance(error, Unplayable) else repr(error)
            return data | {"x-unscored": str(reason)}

    named = [{"name": f"case-{n}"} | data for n, data in enumerate(scenarios)]
    with ThreadPoolExecutor(AT_ONCE) as threads:
        yield from threads.map(record, named)


def _record(case, work, starting):
    folder = work / "runs" / "".join(c if c.isalnum() or c in "-_" else "_" for c in case.name)
    with starting:
        programs = programs_for(case, work)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        orders = {
            "scenario": case.data | {"x-rig": {"watch": f"{case.watch}ms"}},
            "programs": programs,
        }
        (folder / "orders.json").write_text(json.dumps(orders))
        with (folder / "rig.log").open("w") as log:
            take = subprocess.Popen(
                [*UNSHARE, sys.executable, Path(__file__).with_name("take.py")],
                cwd=folder,
                env={"PATH": "/usr/bin:/bin:/usr/sbin:/sbin", "HOME": str(folder)},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        time.sleep(START_GAP_SECONDS)
    try:
        take.wait(case.watch / 1000 + SPARE_SECONDS)
    finally:
        take.kill()
    if not (folder / "seen.json").exists():
        last_words = (folder / "rig.log").read_text().strip().rpartition("\n")[2]
        raise Unplayable(f"the run broke down: {last_words}")
    return recording_of(case, json.loads((folder / "seen.json").read_text()))
