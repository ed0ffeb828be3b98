"""What the oracles share: the random source, the way to ask mgtriage, and the verdict."""

import json
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import TypeVar

from lab.cluster.lab import Lab
from lab.common import LAB, Json, LabError

T = TypeVar("T")
U = TypeVar("U")

SHOWN = 8


@dataclass(frozen=True)
class Sample:
    """The random inputs of one oracle, which live in a namespace of their own."""

    namespace: str
    random: Random
    size: int

    def one(self, *choices: T) -> T:
        return self.random.choice(choices)

    def some(self, choices: Sequence[T], least: int = 0, most: int = 2) -> list[T]:
        return self.random.sample(choices, self.random.randint(least, min(most, len(choices))))

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def labels(self, values: dict[str, list[str]], share: float) -> dict[str, str]:
        return {key: self.one(*choices) for key, choices in values.items() if self.chance(share)}

    def requirement(self, values: dict[str, list[str]]) -> Json:
        key, operator = self.one(*values), self.one("In", "In", "NotIn", "Exists", "DoesNotExist")
        listed = {"values": self.some(values[key], least=1)} if operator.endswith("In") else {}
        return {"key": key, "operator": operator, **listed}

    def selector(self, values: dict[str, list[str]]) -> Json:
        if self.chance(0.6):
            return {"matchLabels": self.labels(values, 1 / len(values))}
        return {"matchExpressions": [self.requirement(values) for _ in range(self.one(1, 1, 2))]}


def each(work: Callable[[T], U], items: Iterable[T]) -> list[U]:
    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(work, items))


def write_bundle(lab: Lab, name: str, objects: list[Json]) -> Path:
    """In the layout of `oc adm inspect`, so that what is absent from it counts as absent from the cluster."""
    bundle, files = lab.folder / "oracles" / name, dict[Path, list[Json]]()
    for item in objects:
        resource, namespace = lab.api.kinds[item["kind"]], item["metadata"].get("namespace")
        folder = bundle / (f"namespaces/{namespace}" if namespace else "cluster-scoped-resources")
        files.setdefault(folder / (resource.group or "core") / f"{resource.plural}.yaml", []).append(item)
    for file, items in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": items}, indent=1))
    (bundle / "timestamp").write_text(f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f} +0000 UTC\n" * 2)
    return bundle


def ask(lab: Lab, question: str, bundle: Path) -> dict[str, list[str]]:
    """Runs a rule of questions/, whose summaries read `name: part; part`. Returns the sorted parts by name."""
    rule = f"lab.{question}"
    report = lab.mgtriage("analyze", bundle, "--rules", LAB / "oracles/questions", "--only", rule, "--format", "json")
    answers = [finding["summary"].partition(":") for finding in json.loads(report)["findings"]]
    return {name: sorted(part.strip() for part in parts.split(";") if part.strip()) for name, _, parts in answers}


def verdict(lab: Lab, real: dict[str, list[str]], ours: dict[str, list[str]], what: str) -> str:
    """Fails if the two differ. Otherwise says what agrees."""
    wrong = [name for name in real if real[name] != ours.get(name)]
    if wrong:
        lines = [f"\n  {name}\n    real: {real[name]}\n    ours: {ours.get(name)}" for name in wrong]
        with (report := lab.folder / "oracles/disagreements.txt").open("a") as file:
            file.writelines(lines)
        raise LabError(f"{len(wrong)} of {len(real)} disagree:{''.join(lines[:SHOWN])}\n  All are in {report}")
    if len({tuple(answer) for answer in real.values()}) < 2:
        raise LabError(f"All {len(real)} inputs have the same answer, so they show nothing.")
    return f"{len(real)} {what}"
