"""Random pods, with everything that the scheduler's filters read."""

from lab.common import Json
from lab.oracles.comparison import Sample

ZONE, HOST = "topology.kubernetes.io/zone", "kubernetes.io/hostname"
NODE_LABELS = {ZONE: ["a", "b", "c"], "disk": ["ssd", "hdd"], "generation": ["3", "7", "12"]}
POD_LABELS = {"app": ["web", "db", "cache"], "track": ["stable", "canary"]}
TAINTS = [
    {"key": "dedicated", "value": "infra", "effect": "NoSchedule"},
    {"key": "gpu", "effect": "NoSchedule"},
    {"key": "maintenance", "value": "true", "effect": "NoExecute"},
    {"key": "spot", "value": "true", "effect": "PreferNoSchedule"},
]
AMOUNTS = {
    "cpu": ["0", "100m", "0.5", "1", "1500m", "2", "9"],
    "memory": ["128Mi", "1G", "2Gi", "4e9", "4Gi"],
    "ephemeral-storage": ["1Gi", "20Gi"],
}
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def random_pod(sample: Sample, nodes: list[str], share: float) -> Json:
    """Fields for `manifests.build`. Each kind of constraint is present with the probability `share`."""
    affinities = {
        "nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [node_term(sample, nodes) for _ in range(sample.one(1, 2))]}},
        "podAffinity": {REQUIRED: [pod_term(sample) for _ in range(sample.one(1, 1, 2))]},
        "podAntiAffinity": {REQUIRED: [pod_term(sample)]},
    }
    constraints = {
        "nodeSelector": sample.labels(NODE_LABELS, 0.4),
        "initContainers": [init_container(sample, number) for number in range(sample.one(1, 2, 3))],
        "topologySpreadConstraints": [spread(sample, key) for key in sample.some([ZONE, HOST, "disk"], least=1)],
        "resources": {"requests": {"cpu": "10"}} if sample.chance(0.2) else None,
    }
    spec: Json = {key: value for key, value in constraints.items() if sample.chance(share)}
    spec["affinity"] = {key: value for key, value in affinities.items() if sample.chance(share)}
    spec["tolerations"] = [toleration(sample) for _ in range(sample.one(0, 1, 2, 3))]
    if spec.get("resources"):
        spec.pop("initContainers", None)  # Together they could ask for more than the pod as a whole.
    container: Json = {"resources": resources(sample)}
    if sample.chance(1.5 * share):
        container["ports"] = [host_port(sample)]
    return {"metadata": {"labels": sample.labels(POD_LABELS, 0.8)}, "pod": spec, "container": container}


def resources(sample: Sample) -> Json:
    # A limit with no request is the request too.
    amounts: Json = {sample.one("requests", "requests", "limits"): sample.labels(AMOUNTS, 0.35)}
    if sample.chance(0.08):
        amounts.setdefault("limits", {})["vendor.example/gpu"] = sample.one("1", "2")
    return amounts


def init_container(sample: Sample, number: int) -> Json:
    container: Json = {"name": f"init-{number}", "image": "registry.example/init:1", "resources": resources(sample)}
    if sample.chance(0.4):
        container["restartPolicy"] = "Always"
    if sample.chance(0.2):
        container["ports"] = [host_port(sample)]
    return container


def host_port(sample: Sample) -> Json:
    port, address = sample.one(80, 443), sample.one(None, None, "0.0.0.0", "10.0.0.1", "10.0.0.2")
    return {"containerPort": 8080, "hostPort": port, "hostIP": address, "protocol": sample.one("TCP", "TCP", "UDP")}


def toleration(sample: Sample) -> Json:
    taint = sample.one(*TAINTS, {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"})
    effect = sample.one(taint["effect"], None, "NoSchedule")
    return sample.one(
        {"key": taint["key"], "value": taint.get("value"), "effect": effect},
        {"key": taint["key"], "value": "other", "effect": effect},
        {"key": taint["key"], "operator": "Exists", "effect": effect},
        {"operator": "Exists", "effect": effect},
    )


def node_term(sample: Sample, nodes: list[str]) -> Json:
    by_number = {"key": "generation", "operator": sample.one("Gt", "Lt"), "values": [sample.one("3", "7", "10")]}
    by_name = {"key": "metadata.name", "operator": sample.one("In", "NotIn"), "values": [sample.one(*nodes)]}
    return sample.one(
        {"matchExpressions": [sample.requirement(NODE_LABELS)]},
        {"matchExpressions": [sample.requirement(NODE_LABELS), sample.requirement(NODE_LABELS)]},
        {"matchExpressions": [by_number]},
        {"matchFields": [by_name]},
    )


def pod_term(sample: Sample) -> Json:
    scopes: list[Json] = [
        {"namespaces": ["default"]},
        {"namespaceSelector": {}},
        {"namespaceSelector": {"matchLabels": {"team": sample.one("blue", "red")}}},
    ]
    scope = sample.one(*scopes) if sample.chance(0.3) else {}
    return {"topologyKey": sample.one(HOST, HOST, ZONE, "disk"), "labelSelector": sample.selector(POD_LABELS), **scope}


def spread(sample: Sample, key: str) -> Json:
    is_required = sample.chance(0.85)
    return {
        "topologyKey": key,
        "maxSkew": sample.one(1, 1, 2),
        "whenUnsatisfiable": "DoNotSchedule" if is_required else "ScheduleAnyway",
        "labelSelector": sample.selector(POD_LABELS),
        "minDomains": sample.one(None, None, 4) if is_required else None,
        "nodeAffinityPolicy": sample.one(None, None, "Ignore"),
        "nodeTaintsPolicy": sample.one(None, None, "Honor"),
    }
