"""Random objects of the kinds whose columns are compared, with the fields that those columns show."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from lab.common import Json
from lab.oracles.comparison import Sample

LABELS = {"app": ["web", "db"], "tier": ["front", "back"]}
MODES = ["ReadWriteOnce", "ReadWriteMany", "ReadOnlyMany"]
# No scheduler has this name, so a pod keeps the status that it is given.
UNSCHEDULED = {"schedulerName": "none"}


class Specimen(NamedTuple):
    fields: Callable[[Sample], Json]
    weight: int = 1


def days_ago(sample: Sample) -> str:
    past = datetime.now(UTC) - timedelta(days=sample.one(2, 7, 9, 400, 900), hours=sample.one(0, 5), minutes=10)
    return f"{past:%Y-%m-%dT%H:%M:%SZ}"


def container_status(sample: Sample, name: str) -> Json:
    ended = {"exitCode": sample.one(0, 0, 1, 137), "signal": sample.one(0, 0, 9), "finishedAt": days_ago(sample)}
    waiting = {"reason": sample.one("CrashLoopBackOff", "ImagePullBackOff", "PodInitializing", None)}
    reason = sample.one("Completed", "Error", "OOMKilled", None)
    state: Json = sample.one(
        {"running": {}}, {"running": {}}, {"waiting": waiting}, {"terminated": ended | {"reason": reason}}
    )
    restarts, is_running = sample.one(0, 0, 3), "running" in state
    return {
        "name": name,
        "state": state,
        "ready": is_running and sample.chance(0.7),
        "started": is_running and sample.chance(0.8),
        "restartCount": restarts,
        "lastState": {"terminated": ended} if restarts and sample.chance(0.8) else {},
    }


def pod(sample: Sample) -> Json:
    main = [{"name": f"app-{n}", "image": "app"} for n in range(sample.one(1, 2, 3))]
    initial = [
        {"name": f"init-{n}", "image": "init", "restartPolicy": sample.one(None, "Always")}
        for n in range(sample.one(0, 0, 1, 2))
    ]
    gates = sample.some(["example.com/balanced", "example.com/warm"]) if sample.chance(0.2) else []
    conditions = sample.some(["Ready", "Initialized", *gates], most=4)
    spec = {"containers": main, "initContainers": initial, "readinessGates": [{"conditionType": g} for g in gates]}
    metadata = {"finalizers": ["example.com/hold"]} if sample.chance(0.15) else {}
    if sample.chance(0.05):
        return {"spec": spec | UNSCHEDULED | {"schedulingGates": [{"name": "example.com/gate"}]}}
    status = {
        "phase": sample.one("Pending", "Running", "Running", "Succeeded", "Failed"),
        "reason": sample.one("Evicted", "NodeLost") if sample.chance(0.1) else None,
        "podIP": sample.one(None, "10.129.0.7"),
        "nominatedNodeName": sample.one(None, None, "worker-1"),
        "conditions": [{"type": name, "status": sample.one("True", "True", "False")} for name in conditions],
        "initContainerStatuses": [container_status(sample, str(c["name"])) for c in initial],
        "containerStatuses": [container_status(sample, c["name"]) for c in main],
    }
    return {"metadata": metadata, "spec": spec | UNSCHEDULED, "status": status}


def node(sample: Sample) -> Json:
    roles = {f"node-role.kubernetes.io/{role}": "" for role in sample.some(["worker", "master", "infra"])}
    addresses = [{"type": kind, "address": "192.0.2.1"} for kind in sample.some(["InternalIP", "ExternalIP"])]
    return {
        "metadata": {"labels": roles | sample.labels({"kubernetes.io/role": ["edge", "worker"]}, 0.3)},
        "spec": {"unschedulable": sample.chance(0.3)},
        "status": {
            "conditions": [
                {"type": "Ready", "status": status} for status in sample.some(["True", "False", "Unknown"], most=1)
            ],
            "addresses": addresses,
            "nodeInfo": sample.labels(
                {"osImage": ["Linux 9"], "kernelVersion": ["5.14"], "kubeletVersion": ["v1.34.3"]}, 0.7
            ),
        },
    }


def service(sample: Sample) -> Json:
    kind = sample.one("ClusterIP", "ClusterIP", "NodePort", "LoadBalancer", "ExternalName")
    ports = [
        {"name": f"p{n}", "port": n, "protocol": sample.one("TCP", "UDP")} for n in sample.some([53, 80, 443], least=1)
    ]
    spec = {
        "type": kind,
        "ports": ports,
        "selector": {"app": None} | sample.labels(LABELS, 0.6),
        "externalIPs": sample.some(["192.0.2.7", "192.0.2.8"]) if sample.chance(0.3) else [],
        "externalName": "db.example" if kind == "ExternalName" else None,
        "clusterIP": "None" if kind == "ClusterIP" and sample.chance(0.3) else None,
    }
    return {"spec": spec, "status": load_balancer(sample) if kind == "LoadBalancer" else None}


def load_balancer(sample: Sample) -> Json:
    entries = [{"ip": "192.0.2.9"}, {"hostname": "lb.example"}, {"ip": "192.0.2.3", "hostname": "both.example"}]
    return {"loadBalancer": {"ingress": sample.some(entries)}}


def ingress(sample: Sample) -> Json:
    hosts = sample.some(["a.example", "b.example", "c.example", "d.example", None], most=5)
    spec = {
        "ingressClassName": sample.one(None, "public"),
        "defaultBackend": {"service": {"name": "web", "port": {"number": 80}}},
        "rules": [{"host": host} for host in hosts],
        "tls": sample.one(None, [{"hosts": ["a.example"]}]),
    }
    return {"spec": spec, "status": load_balancer(sample)}


def workload(sample: Sample) -> Json:
    return {"spec": {"replicas": sample.one(0, 1, 2)}}


def daemon_set(sample: Sample) -> Json:
    return {"pod": {"nodeSelector": {"disk": sample.one("ssd", "hdd")} | sample.labels(LABELS, 0.2)}}


def job(sample: Sample) -> Json:
    spec = {"completions": sample.one(None, 2), "parallelism": sample.one(None, 2), "suspend": sample.chance(0.2)}
    image = f"registry.example/job:{sample.one('succeeds', 'fails', '1')}"
    return {"spec": spec | {"backoffLimit": 0}, "container": {"image": image}}


def cron_job(sample: Sample) -> Json:
    return {
        "spec": {"suspend": True, "timeZone": sample.one(None, "Etc/UTC")},
        "status": {"lastScheduleTime": sample.one(None, days_ago(sample))},
    }


def autoscaler(sample: Sample) -> Json:
    by_share = {"type": "Utilization", "averageUtilization": 80}
    by_amount = {"type": "AverageValue", "averageValue": "100Mi"}
    metrics = [
        {"type": "Resource", "resource": {"name": "cpu", "target": by_share}},
        {"type": "Resource", "resource": {"name": "memory", "target": by_amount}},
        {"type": "ContainerResource", "containerResource": {"name": "cpu", "container": "app", "target": by_share}},
        {"type": "Pods", "pods": {"metric": {"name": "requests"}, "target": by_amount}},
        {
            "type": "External",
            "external": {"metric": {"name": "queue"}, "target": sample.one(by_amount, {"type": "Value", "value": "5"})},
        },
    ]
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}
    return {"spec": {"scaleTargetRef": target, "maxReplicas": 5, "metrics": sample.some(metrics, most=3)}}


def budget(sample: Sample) -> Json:
    return {"spec": {sample.one("minAvailable", "maxUnavailable"): sample.one(0, 1, "50%")}}


def volume(sample: Sample) -> Json:
    spec = {
        "accessModes": sample.some(MODES, least=1, most=3),
        "storageClassName": sample.one(None, "fast"),
        "volumeMode": sample.one(None, "Block"),
    }
    return {"spec": spec}


def storage_class(sample: Sample) -> Json:
    return {
        "metadata": {
            "annotations": sample.labels({"storageclass.kubernetes.io/is-default-class": ["true", "false"]}, 0.5)
        },
        "reclaimPolicy": sample.one(None, "Retain"),
        "volumeBindingMode": sample.one(None, "WaitForFirstConsumer"),
        "allowVolumeExpansion": sample.one(None, True, False),
    }


def quota(sample: Sample) -> Json:
    # With this scope it counts none of the other specimens.
    scope = {"matchExpressions": [{"scopeName": "PriorityClass", "operator": "In", "values": ["none"]}]}
    hard = sample.labels(
        {"pods": ["5"], "requests.cpu": ["500m", "2"], "limits.memory": ["1Gi"], "limits.cpu": ["4"]}, 0.6
    )
    return {"spec": {"hard": hard, "scopeSelector": scope}}


def binding(sample: Sample) -> Json:
    subjects = [
        {"kind": "User", "name": "user-1"},
        {"kind": "User", "name": "user-2"},
        {"kind": "Group", "name": "team"},
        {"kind": "ServiceAccount", "name": "builder", "namespace": sample.one(None, "tools")},
        {"kind": "ServiceAccount", "name": "deployer", "namespace": "tools"},
    ]
    return {
        "roleRef": {"kind": sample.one("Role", "ClusterRole"), "name": "view"},
        "subjects": sample.some(subjects, most=4),
    }


SPECIMENS = {
    "Pod": Specimen(pod, weight=12),
    "Service": Specimen(service, weight=3),
    "Node": Specimen(node),
    "Ingress": Specimen(ingress),
    "Deployment": Specimen(workload),
    "StatefulSet": Specimen(workload),
    "DaemonSet": Specimen(daemon_set),
    "Job": Specimen(job),
    "CronJob": Specimen(cron_job),
    "HorizontalPodAutoscaler": Specimen(autoscaler),
    "PodDisruptionBudget": Specimen(budget),
    "PersistentVolume": Specimen(volume),
    "PersistentVolumeClaim": Specimen(volume),
    "StorageClass": Specimen(storage_class),
    "ResourceQuota": Specimen(quota),
    "RoleBinding": Specimen(binding),
    "NetworkPolicy": Specimen(lambda sample: {"spec": {"podSelector": sample.selector(LABELS)}}),
    "ConfigMap": Specimen(lambda sample: {"data": sample.labels(LABELS, 0.5)}),
    "ServiceAccount": Specimen(lambda sample: {"secrets": [{"name": name} for name in sample.some(["a", "b"])]}),
    "PriorityClass": Specimen(
        lambda sample: {"value": sample.one(-5, 1000), "preemptionPolicy": sample.one(None, "Never")}
    ),
}
