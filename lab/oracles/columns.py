"""The tables of `mgtriage get -o wide`, against those of `oc get -o wide`."""

import re
from itertools import pairwise

from lab.cluster.lab import Lab
from lab.common import Json
from lab.oracles.comparison import Sample, each, verdict, write_bundle
from lab.oracles.specimens import SPECIMENS

# The control plane makes objects of these kinds itself.
ALSO = ["APIService", "ClusterRole", "Endpoints", "EndpointSlice", "Event", "Namespace", "ReplicaSet"]
# `oc` reads the clock, so an age of seconds or minutes has moved on by the time the bundle is written.
# The specimens' own times lie days back, and are compared.
RECENT = re.compile(r"\b(\d+m)?\d+[sm]\b(?!/)")


def compare(sample: Sample, lab: Lab) -> str:
    namespace = sample.namespace
    kinds = [kind for kind, specimen in SPECIMENS.items() for _ in range(specimen.weight)]
    chosen = [kinds[number % len(kinds)] for number in range(sample.size)]
    made = [(kind, f"random-{number}", SPECIMENS[kind].fields(sample)) for number, kind in enumerate(chosen)]
    lab.create_namespace(namespace)
    try:
        each(lambda specimen: create(lab, namespace, *specimen), made)
        tables = each(lambda kind: read_table(lab, namespace, kind), [*dict.fromkeys(chosen), *ALSO])
    finally:
        lab.api.delete("Namespace", None, namespace)
        for kind, name, _ in made:
            if not lab.api.kinds[kind].namespaced:
                lab.api.delete(kind, None, name)
    real: dict[str, list[str]] = {}
    ours: dict[str, list[str]] = {}
    bundle = write_bundle(lab, namespace, [item for _, _, items in tables for item in items])
    for kind, table, items in tables:
        names = {item["metadata"]["name"] for item in items}
        real |= rows(kind, table, names)
        ours |= rows(kind, lab.mgtriage(*get(lab, namespace, kind), "--bundle", bundle), names)
    for key in real.keys() & ours.keys():
        if real[key] != ours[key]:
            real[key], ours[key] = differing(real[key], ours[key]), differing(ours[key], real[key])
    return verdict(lab, real, ours, f"rows of {len(tables)} kinds agree")


def differing(cells: list[str], others: list[str]) -> list[str]:
    return [cell for cell in cells if cell not in others] or cells


def create(lab: Lab, namespace: str, kind: str, name: str, fields: Json) -> None:
    status = fields.pop("status", None)
    lab.create(kind, namespace, name, fields)
    if status:
        lab.api.patch(kind, namespace, f"{name}/status", {"status": status})
    if fields.get("metadata", {}).get("finalizers"):
        lab.api.delete(kind, namespace, name)


def get(lab: Lab, namespace: str, kind: str) -> list[str]:
    return ["get", lab.api.kinds[kind].full_name, "-n", namespace, "-o", "wide"]


def read_table(lab: Lab, namespace: str, kind: str) -> tuple[str, str, list[Json]]:
    """With the objects that no controller changed while `oc` ran."""
    before = {item["metadata"]["resourceVersion"] for item in lab.api.items(kind, namespace)}
    table = lab.run(["oc", *get(lab, namespace, kind)])
    return (
        kind,
        table,
        [item for item in lab.api.items(kind, namespace) if item["metadata"]["resourceVersion"] in before],
    )


def rows(kind: str, table: str, names: set[str]) -> dict[str, list[str]]:
    """Each row's cells in order, as `HEADING=text`. A cell begins where its heading does."""
    heading, *lines = table.splitlines() or [""]
    starts = [found.start() for found in re.finditer(r"\S+(?: \S+)*", heading)]
    spans = [slice(start, end) for start, end in pairwise([*starts, None])]
    found = {}
    for line in lines:
        cells = {heading[span].strip(): line[span].strip() for span in spans}
        name = cells["NAME"].removesuffix(" (default)")
        if name in names:
            found[f"{kind} {name}"] = [f"{title}={without_recent_age(title, text)}" for title, text in cells.items()]
    return found


def without_recent_age(title: str, text: str) -> str:
    return RECENT.sub("recent", text) if title in ("AGE", "DURATION", "LAST SEEN", "FIRST SEEN") else text
