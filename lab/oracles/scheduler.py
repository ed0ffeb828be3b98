"""Pods and nodes, against the scheduler: how many nodes fit, and the count for each reason."""

import re
from collections import Counter

from lab.cluster.lab import Lab
from lab.cluster.server import FITS, PROBE
from lab.common import Json
from lab.loop import are_settled
from lab.oracles.comparison import Sample, ask, each, verdict, write_bundle
from lab.oracles.pods import NODE_LABELS, POD_LABELS, TAINTS, ZONE, random_pod

PODS_PER_WORLD = 60


def compare(sample: Sample, lab: Lab) -> str:
    real: dict[str, list[str]] = {}
    ours: dict[str, list[str]] = {}
    lab.api.wait("Pod", None, "the pods of other checks are gone", lambda found: not found)
    for world, first in enumerate(range(0, sample.size, PODS_PER_WORLD)):
        namespace = f"{sample.namespace}-{world}"
        nodes = {f"random-{world}-{number}": random_node(sample) for number in range(sample.one(4, 6, 8))}
        try:
            claims = populate(sample, lab, namespace, nodes)
            numbers = range(first, min(first + PODS_PER_WORLD, sample.size))
            probes = {f"probe-{number}": random_probe(sample, list(nodes), claims) for number in numbers}
            real |= ask_scheduler(lab, namespace, probes)
            ours |= ask_mgtriage(lab, namespace)
        finally:
            lab.api.delete("Pod", namespace)
            lab.api.delete("Namespace", None, namespace)
            for name in nodes:
                lab.kubelets.remove(name)
                lab.api.delete("PersistentVolume", None, name)
    placeable = sum(f"0 {FITS}" not in counts for counts in real.values())
    reasons = {count.partition(" ")[2] for counts in real.values() for count in counts} - {FITS}
    return verdict(lab, real, ours, f"pods agree; {placeable} fit a node, and {len(reasons)} reasons occur")


def populate(sample: Sample, lab: Lab, namespace: str, nodes: dict[str, Json]) -> list[str]:
    """Adds the nodes, the pods that run on them, and some bound claims, whose names it returns."""
    lab.create_namespace(namespace, {"metadata": {"labels": {"team": "blue"}}})
    lab.add_nodes(nodes)
    claims = sample.some(list(nodes), least=2, most=3)
    for name in claims:
        place = sample.one(
            {"key": ZONE, "values": [sample.one("a", "b")]}, {"key": "kubernetes.io/hostname", "values": [name]}
        )
        affinity = {"required": {"nodeSelectorTerms": [{"matchExpressions": [{"operator": "In", **place}]}]}}
        lab.create("PersistentVolume", None, name, {"spec": {"storageClassName": name, "nodeAffinity": affinity}})
        lab.create("PersistentVolumeClaim", namespace, name, {"spec": {"storageClassName": name}})
    for number in range(2 * len(nodes)):
        pod = random_pod(sample, list(nodes), share=0.15)
        # A taint must not evict it halfway through.
        pod["pod"] |= {"nodeName": sample.one(*nodes), "tolerations": [{"operator": "Exists"}]}
        pod["container"]["image"] = sample.one(*["registry.example/app:1"] * 5, "registry.example/app:succeeds")
        lab.create("Pod", namespace, f"resident-{number}", pod)
    lab.api.wait("Pod", namespace, "the residents have started", are_settled)
    lab.api.wait("PersistentVolumeClaim", namespace, "the claims are bound", are_bound)
    return claims


def are_bound(claims: dict[str, Json]) -> bool:
    return all(claim["status"]["phase"] == "Bound" for claim in claims.values())


def random_node(sample: Sample) -> Json:
    resources = {
        "cpu": sample.one("1500m", "2", "4"),
        "memory": sample.one("2Gi", "4G", "8Gi"),
        "ephemeral-storage": sample.one("10Gi", "100Gi"),
        "pods": sample.one("2", "110", "110", "110"),
        "vendor.example/gpu": sample.one(None, None, "2"),
    }
    return {
        "metadata": {"labels": sample.labels(NODE_LABELS, 0.8)},
        "spec": {"taints": sample.some(TAINTS) if sample.chance(0.4) else [], "unschedulable": sample.chance(0.12)},
        "status": {"capacity": resources, "allocatable": resources},
    }


def random_probe(sample: Sample, nodes: list[str], claims: list[str]) -> Json:
    pod = random_pod(sample, nodes, share=0.25)
    pod["container"]["resources"].setdefault("limits", {})[PROBE] = "1"
    if sample.chance(0.15):
        pod["pod"]["volumes"] = [{"name": "data", "persistentVolumeClaim": {"claimName": sample.one(*claims)}}]
    pod["metadata"]["labels"] = sample.labels(POD_LABELS, 0.8)
    return pod


def ask_scheduler(lab: Lab, namespace: str, probes: dict[str, Json]) -> dict[str, list[str]]:
    each(lambda name: lab.create("Pod", namespace, name, probes[name]), probes)
    pods = lab.api.wait(
        "Pod", namespace, "each pod has a verdict", lambda found: all(message(found[n]) for n in probes)
    )
    return {name: counts_in(message(pods[name])) for name in probes}


def message(pod: Json) -> str:
    return "".join(c.get("message", "") for c in pod["status"].get("conditions", []) if c["type"] == "PodScheduled")


def counts_in(message: str) -> list[str]:
    """Reads `0/9 nodes are available: 2 Insufficient cpu, 7 fits. preemption: ...`."""
    listed = re.split(r"\.(?: |$)", message.partition(": ")[2])[0]
    counts = Counter({FITS: 0})
    for count, reason in re.findall(r"(?:^|, )(\d+) ([^,]+)", listed):
        counts[reason] += int(count)
    return sorted(f"{count} {reason}" for reason, count in counts.items()) if listed[0].isdigit() else [listed]


def ask_mgtriage(lab: Lab, namespace: str) -> dict[str, list[str]]:
    objects = [item for kind in ("Node", "Namespace", "PersistentVolume", "Pod") for item in lab.api.items(kind)]
    objects += lab.api.items("PersistentVolumeClaim", namespace)
    for item in objects:
        if item["kind"] == "Pod" and "nodeName" not in item["spec"]:
            item["status"] = {"phase": "Pending"}  # Its condition holds the answer.
    return ask(lab, "scheduler", write_bundle(lab, namespace, objects))
