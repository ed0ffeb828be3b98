"""Moves the lab into namespaces of its own.

The network namespace has only loopback, so nothing that the lab starts can be reached from outside, and no
address in a scenario or a printed command leads anywhere. In the PID namespace the lab is process 1, so the kernel
ends everything that it started when it ends, even by SIGKILL.
"""

import os
import signal
import socket
import subprocess
import sys

from lab.common import LabError

UNSHARE = ["unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child"]
INSIDE = "MGTRIAGE_LAB_ISOLATED"


def enter() -> None:
    """Starts this program again inside the namespaces, and returns only there."""
    if INSIDE not in os.environ:
        trial = subprocess.run([*UNSHARE, "true"], capture_output=True, text=True, check=False)
        if trial.returncode != 0:
            raise LabError(f"The lab needs user namespaces, which this machine refuses. {trial.stderr.strip()}")
        os.execvpe(UNSHARE[0], [*UNSHARE, sys.executable, *sys.orig_argv[1:]], {**os.environ, INSIDE: "1"})
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise LabError(f"The lab is not in a network namespace of its own. Unset {INSIDE}.")
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    for interruption in signal.SIGINT, signal.SIGTERM:
        signal.signal(interruption, lambda number, _: os._exit(128 + number))
