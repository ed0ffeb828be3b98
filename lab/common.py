"""What every part of the lab shares."""

from pathlib import Path
from typing import Any

Json = dict[str, Any]

LAB = Path(__file__).resolve().parent
PROJECT = LAB.parent
OUTPUT = PROJECT / "target/lab"

# How long anything may take, in seconds. Only a failing run waits this long, so it allows for a busy machine.
PATIENCE = 180


class LabError(Exception):
    """A check failed, or the lab cannot run. The message is for the developer."""
