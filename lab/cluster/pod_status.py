"""The status that the stand-in gives a pod. No container runs, so the tag of its image says how it behaves."""

import itertools
from ipaddress import IPv4Address
from typing import NamedTuple

from lab.cluster.server import now
from lab.common import Json


class Behaviour(NamedTuple):
    phase: str
    ready: bool


BY_TAG = {
    "slow": Behaviour("Pending", ready=False),
    "unready": Behaviour("Running", ready=False),
    "succeeds": Behaviour("Succeeded", ready=False),
    "fails": Behaviour("Failed", ready=False),
}
NORMAL = Behaviour("Running", ready=True)

addresses = itertools.count(int(IPv4Address("10.128.0.2")))


def update(pod: Json) -> Json | None:
    """The status to write, or None if the pod has it already."""
    containers, current = pod["spec"]["containers"], pod["status"]
    phase, ready = BY_TAG.get(containers[0]["image"].rpartition(":")[2], NORMAL)
    is_ready = any(c["type"] == "Ready" and c["status"] == "True" for c in current.get("conditions", []))
    if "containerStatuses" in current and (current["phase"], is_ready) == (phase, ready):
        return None
    conditions = {"Initialized": True, "ContainersReady": ready, "Ready": ready}
    status: Json = {
        "phase": phase,
        "startTime": current.get("startTime", now()),
        "conditions": [
            {"type": name, "status": str(holds), "lastTransitionTime": now()} for name, holds in conditions.items()
        ],
        "containerStatuses": [
            {"name": c["name"], "image": c["image"], "ready": ready, "restartCount": 0, "state": state_in(phase)}
            for c in containers
        ],
    }
    if phase != "Pending" and "podIP" not in current:
        status["podIP"] = str(IPv4Address(next(addresses)))
    return status


def state_in(phase: str) -> Json:
    if phase == "Pending":
        return {"waiting": {"reason": "ContainerCreating"}}
    if phase == "Running":
        return {"running": {"startedAt": now()}}
    code, reason = (0, "Completed") if phase == "Succeeded" else (1, "Error")
    return {"terminated": {"exitCode": code, "reason": reason, "startedAt": now(), "finishedAt": now()}}
