"""Tries mgtriage's diagnoses and fixes on a real Kubernetes control plane."""

import argparse
import fcntl
import os
import shutil
import subprocess
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

try:
    import yaml  # noqa: F401
except ModuleNotFoundError:
    sys.exit("The lab needs PyYAML: pip install -r lab/requirements.txt")

from lab import audit, isolation, scenario
from lab.cluster.lab import Lab, start
from lab.commands import dry_run, flags
from lab.common import OUTPUT, PROJECT, LabError
from lab.loop import Loop
from lab.oracles import binder, columns, endpoints, roles, scheduler
from lab.oracles.comparison import Sample
from lab.programs import Programs

AT_ONCE = 8
ORACLES = {
    "scheduler": scheduler.compare,
    "binder": binder.compare,
    "endpoints": endpoints.compare,
    "roles": roles.compare,
    "columns": columns.compare,
}


@dataclass(frozen=True)
class Check:
    name: str
    # Returns a line about what it found, or raises LabError.
    run: Callable[[Lab], str]
    # It changes what others would see, such as the nodes.
    alone: bool


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m lab", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="run only the checks whose names begin so")
    parser.add_argument("--list", action="store_true", help="name the checks, and run none")
    parser.add_argument("--shell", action="store_true", help="open a shell in the lab, and run no check")
    parser.add_argument("--mgtriage", type=Path, default=PROJECT / "target/debug/mgtriage", help="the binary to try")
    parser.add_argument("--programs", type=Path, default=PROJECT / "target/lab-programs", help="the conda environment")
    parser.add_argument("--seed", type=int, default=1, help="for the oracles' random inputs (default: 1)")
    parser.add_argument("--cases", type=int, default=300, help="how many inputs each oracle gets (default: 300)")
    return parser.parse_args()


def chosen_checks(arguments: argparse.Namespace) -> list[Check]:
    checks = [Check(f"scenario/{s.name}", partial(run_scenario, s), s.alone) for s in scenario.load_all()]
    for name, compare in ORACLES.items():
        sample = Sample(f"oracle-{name}", Random(arguments.seed), arguments.cases)
        checks.append(Check(f"oracle/{name}", partial(compare, sample), alone=True))
    checks += [
        Check("commands/flags", flags.check, alone=False),
        Check("commands/dry-run", dry_run.check, alone=True),
        Check("audit", audit.check, alone=True),
    ]
    for name in arguments.names:
        if not any(check.name.startswith(name) for check in checks):
            raise LabError(f"No check's name begins with {name}. See --list.")
    return [check for check in checks if check.name.startswith(tuple(arguments.names or [""]))]


def run_scenario(chosen: scenario.Scenario, lab: Lab) -> str:
    return Loop(lab, chosen).run()


def passes(lab: Lab, check: Check) -> bool:
    began = time.monotonic()
    try:
        passed, outcome = True, check.run(lab)
    except LabError as error:
        passed, outcome = False, str(error)
    except Exception:  # A mistake in one check should not hide the results of the others.
        passed, outcome = False, traceback.format_exc()
    print(f"{'ok  ' if passed else 'FAIL'} {check.name:40} {time.monotonic() - began:4.0f} s  {outcome}", flush=True)
    return passed


def run_checks(lab: Lab, checks: list[Check]) -> int:
    """Returns how many failed."""
    with ThreadPoolExecutor(AT_ONCE) as pool:
        results = list(pool.map(partial(passes, lab), [check for check in checks if not check.alone]))
    results += [passes(lab, check) for check in checks if check.alone]
    return results.count(False)


@contextmanager
def empty_output() -> Iterator[None]:
    """Removes what the last run left, unless that run is still going."""
    OUTPUT.parent.mkdir(exist_ok=True)
    with OUTPUT.with_suffix(".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise LabError(f"Another run of the lab is using {OUTPUT}.") from error
        shutil.rmtree(OUTPUT, ignore_errors=True)
        yield


def main() -> int:
    arguments = parse_arguments()
    checks = chosen_checks(arguments)
    if arguments.list:
        print("\n".join(check.name for check in checks))
        return 0
    programs = Programs.find(arguments.programs, arguments.mgtriage)
    isolation.enter()
    began = time.monotonic()
    with empty_output(), start(programs, OUTPUT) as lab:
        print(f"The control plane is ready after {time.monotonic() - began:.0f} s.", flush=True)
        if arguments.shell:
            path = os.pathsep.join([str(programs.folder), str(programs.mgtriage.parent), os.environ["PATH"]])
            return subprocess.run(["bash"], env=lab.environment | {"PATH": path}, check=False).returncode
        failed = run_checks(lab, checks)
    print(f"{len(checks) - failed} of {len(checks)} checks pass, in {time.monotonic() - began:.0f} s. See {OUTPUT}.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except LabError as error:
        sys.exit(str(error))
