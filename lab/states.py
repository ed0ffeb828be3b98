"""Waits until the cluster is in a state that a scenario describes."""

import re
import time
from functools import partial
from typing import Any

from lab.cluster import manifests
from lab.cluster.api import Api, ApiError
from lab.common import PATIENCE, Json, LabError


def await_state(api: Api, namespace: str, state: Json) -> None:
    """`state` maps "Kind name" to `ready`, `gone`, or fields. The name `*` means any one of that kind."""
    for key, wanted in state.items():
        kind, name = key.split()
        api.wait(kind, namespace, f"{key} is {wanted}", partial(holds, name, wanted))


def await_refusal(api: Api, namespace: str, fields: Json) -> None:
    """Admission learns of a new webhook or policy a moment later, and only a request shows when it has."""
    pod, deadline = manifests.build("Pod", namespace, "trial", fields), time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            api.request("POST", api.kinds["Pod"].path(namespace) + "?dryRun=All", pod)
        except ApiError:
            return
    raise LabError(f"The API server still admits a pod with {fields}.")


def holds(name: str, wanted: Any, found: dict[str, Json]) -> bool:
    named = [item for other, item in found.items() if name in ("*", other)]
    if wanted == "gone":
        return not named
    return any(is_rolled_out(item) if wanted == "ready" else matches(item, wanted) for item in named)


def is_rolled_out(workload: Json) -> bool:
    status, wanted = workload["status"], workload["spec"].get("replicas")
    if wanted is None:
        wanted = status["desiredNumberScheduled"]
        counts = ["currentNumberScheduled", "updatedNumberScheduled", "numberAvailable"]
    else:
        counts = ["replicas", "updatedReplicas", "availableReplicas"]
    is_current = status.get("observedGeneration") == workload["metadata"]["generation"]
    return is_current and all(status.get(count, 0) == wanted for count in counts)


def matches(actual: Any, wanted: Any) -> bool:
    """A map or list needs only what is wanted, a string is a pattern to search for, and null means absent."""
    if isinstance(wanted, dict):
        return isinstance(actual, dict) and all(matches(actual.get(key), value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return isinstance(actual, list) and all(any(matches(item, one) for item in actual) for one in wanted)
    if isinstance(wanted, str):
        return actual is not None and re.search(wanted, str(actual)) is not None
    return bool(actual == wanted)
