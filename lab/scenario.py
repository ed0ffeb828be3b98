"""Reads the scenario files, whose format docs/lab.md describes."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from lab.common import LAB, Json, LabError

FORMAT = 1
FOLDER = LAB / "scenarios"

# An `oc` command, or a map with one key, such as {"power-off": "worker-3"}.
Action = str | Json


@dataclass(frozen=True)
class Cause:
    rule: str
    # "Kind name", which must be among the finding's subjects.
    subject: str
    # Must stand in its summary or evidence.
    says: str
    # Whether it must be a problem already in the gather taken seconds after the fault.
    at_once: bool = False


@dataclass(frozen=True)
class Part:
    """One file: a healthy state, and a fault or a harmless change."""

    about: str
    objects: dict[str, Json]
    healthy: Json
    fault: list[Action]
    broken: Json
    cause: Cause | None = None
    # The beginning of each printed command that is run to change something, and the values of its open words.
    fix: list[str] = field(default_factory=list)
    fill: dict[str, str] = field(default_factory=dict)
    # What the remedy asks for in words only, such as starting a host.
    by_hand: list[Action] = field(default_factory=list)
    recovered: Json | None = None
    alone: bool = False


@dataclass(frozen=True)
class Scenario:
    """Its parts run together, in the namespace that has the scenario's name."""

    name: str
    parts: list[Part]

    @property
    def alone(self) -> bool:
        return any(part.alone for part in self.parts)


def load_all() -> list[Scenario]:
    return [load(file) for file in sorted(FOLDER.glob("*.yaml"))]


def load(file: Path) -> Scenario:
    fields = read(file, file.stem)
    if "together" in fields:
        files = [file.with_stem(name) for name in fields["together"]]
        return Scenario(file.stem, [part_of(other, read(other, file.stem)) for other in files])
    return Scenario(file.stem, [part_of(file, fields)])


def read(file: Path, namespace: str) -> Json:
    try:
        fields: Any = yaml.safe_load(file.read_text(encoding="utf-8").replace("$NS", namespace))
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise LabError(f"{file}: {error}") from error
    if not isinstance(fields, dict) or fields.pop("format", None) != FORMAT:
        raise LabError(f"{file}: a scenario begins with `format: {FORMAT}`")
    return fields


def part_of(file: Path, fields: Json) -> Part:
    try:
        cause = Cause(**fields.pop("cause")) if "cause" in fields else None
        part = Part(**fields, cause=cause)
    except TypeError as error:
        raise LabError(f"{file}: {error}") from error
    if bool(part.cause) != bool(part.fix or part.by_hand):
        raise LabError(f"{file}: `cause` goes with `fix` or `by_hand`")
    return part
