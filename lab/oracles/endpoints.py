"""Services and pods, against the endpoint slices: each Service's pods, their ports and their readiness."""

from lab.cluster.lab import Lab
from lab.common import Json
from lab.loop import are_settled
from lab.oracles.comparison import Sample, ask, each, verdict, write_bundle

PODS = 14
LABELS = {"app": ["web", "db"], "track": ["stable", "canary"], "tier": ["front", ""]}
PORT_NAMES = ["http", "metrics", "dns"]
NUMBERS = [53, 80, 8080, 8443, 9090]
SERVICE_NAME = "kubernetes.io/service-name"


def compare(sample: Sample, lab: Lab) -> str:
    namespace = sample.namespace
    pods = {f"pod-{number}": random_pod(sample) for number in range(PODS)}
    services = {f"service-{number}": random_service(sample) for number in range(sample.size)}
    lab.create_namespace(namespace)
    try:
        each(lambda name: lab.create("Pod", namespace, name, pods[name]), pods)
        lab.api.wait("Pod", namespace, "the pods have started", are_settled)
        each(lambda name: lab.create("Service", namespace, name, services[name]), services)
        real = ask_controller(lab, namespace, list(services))
        objects = lab.api.items("Pod", namespace) + lab.api.items("Service", namespace)
    finally:
        # Services go first, or each pod's deletion would rewrite their slices.
        lab.api.delete("Service", namespace)
        lab.api.delete("Pod", namespace)
        lab.api.delete("Namespace", None, namespace)
    ours = ask(lab, "endpoints", write_bundle(lab, namespace, objects))
    return verdict(lab, real, ours, f"Services agree; {sum(map(bool, real.values()))} have endpoints")


def random_pod(sample: Sample) -> Json:
    names = sample.some(PORT_NAMES, most=3)
    ports = [{"name": name, "containerPort": sample.one(*NUMBERS), "protocol": protocol(sample)} for name in names]
    spec: Json = {"nodeName": "worker-0"}
    if ports and sample.chance(0.3):
        helper = {"name": "helper", "image": "registry.example/helper:1", "ports": [ports.pop()]}
        spec["initContainers"] = [{**helper, "restartPolicy": sample.one("Always", None)}]
    tag = sample.one("1", "1", "1", "1", "unready", "succeeds", "fails")
    container = {"image": f"registry.example/app:{tag}", "ports": ports}
    return {"metadata": {"labels": sample.labels(LABELS, 0.85)}, "pod": spec, "container": container}


def protocol(sample: Sample) -> str | None:
    return sample.one(None, None, "TCP", "UDP")


def random_service(sample: Sample) -> Json:
    ports = [
        {
            "name": f"port-{number}",
            "port": number,
            "targetPort": sample.one(None, sample.one(*NUMBERS), sample.one(*PORT_NAMES), sample.one(*PORT_NAMES)),
            "protocol": protocol(sample),
        }
        for number in sample.some(NUMBERS, least=1)
    ]
    keys = sample.some(list(LABELS), least=1, most=3)
    selector = {"app": None} | {key: sample.one(*LABELS[key]) for key in keys}
    return {"spec": {"selector": selector, "ports": ports, "clusterIP": sample.one(None, None, "None")}}


def ask_controller(lab: Lab, namespace: str, services: list[str]) -> dict[str, list[str]]:
    """A Service has a slice for each set of port numbers, and they are written one by one. The older Endpoints
    object is written whole, so it tells how many pods to wait for, though it leaves out those with no port."""
    lab.api.wait("Endpoints", namespace, "each Service has endpoints", lambda found: found.keys() >= set(services))
    expected = {item["metadata"]["name"]: pods_in(item) for item in lab.api.items("Endpoints", namespace)}

    def are_written(slices: dict[str, Json]) -> bool:
        found = by_service(slices)
        return all(name in found and expected[name] <= {line.split()[0] for line in found[name]} for name in services)

    return by_service(lab.api.wait("EndpointSlice", namespace, "each Service has its slices", are_written))


def pods_in(endpoints: Json) -> set[str]:
    addresses = [s.get("addresses", []) + s.get("notReadyAddresses", []) for s in endpoints.get("subsets", [])]
    return {address["targetRef"]["name"] for subset in addresses for address in subset}


def by_service(slices: dict[str, Json]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for item in slices.values():
        ports = " ".join(map(str, sorted(port["port"] for port in item["ports"] or [])))
        found.setdefault(item["metadata"]["labels"][SERVICE_NAME], []).extend(
            f"{e['targetRef']['name']} {'ready' if e['conditions']['ready'] else 'unready'} {ports}".strip()
            for e in item["endpoints"] or []
        )
    return {name: sorted(lines) for name, lines in found.items()}
