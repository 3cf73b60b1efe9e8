"""Clocks and child processes for the benchmarks."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from functools import partial

SIMCALL = [sys.executable, "-m", "simcall"]
# The peak memory of a child includes what its parent held, so a small process stands between.
REPORT_PEAK = (
    "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], stdout=s.DEVNULL, check=True);"
    "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
)


def cpu_seconds():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def best_of_each(*actions, tries=3, clock=cpu_seconds):
    """Taking turns, so that a slow spell of the machine hits them alike."""

    def seconds(action):
        began = clock()
        action()
        return clock() - began

    rounds = [[seconds(action) for action in actions] for _ in range(tries)]
    return [min(times) for times in zip(*rounds, strict=True)]


def output_of(*words):
    with tempfile.TemporaryDirectory() as home:
        env = {"HOME": home, "PATH": os.environ["PATH"], "MPLCONFIGDIR": tempfile.gettempdir()}
        env["OPENBLAS_NUM_THREADS"] = "1"  # idle threads would count as CPU time
        return subprocess.check_output(list(map(str, words)), env=env, stdin=subprocess.DEVNULL)


def commands(*lines, tries=3):
    """The CPU time of each command line."""
    return best_of_each(*(partial(output_of, *words) for words in lines), tries=tries)


def peak_megabytes(*words):
    peak = int(output_of(sys.executable, "-c", REPORT_PEAK, *words))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
