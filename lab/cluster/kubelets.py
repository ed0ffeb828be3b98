"""Stands in for the kubelets: registers nodes, renews their leases, and reports on the pods bound to them."""

import http.client
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from lab.cluster import manifests, pod_status, server
from lab.cluster.api import Api, ApiError
from lab.common import Json

LEASES = "kube-node-lease"
LEASE_PERIOD = 4
HEALTHY = {"MemoryPressure": "False", "DiskPressure": "False", "PIDPressure": "False", "Ready": "True"}


class Kubelets:
    def __init__(self, api: Api, version: str) -> None:
        self.api, self.version = api, version
        self.powered: set[str] = set()
        self.registered = 0
        self.stopped = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        for task in self.renew_leases, self.follow_pods:
            threading.Thread(target=self.repeat, args=[task], daemon=True).start()
        try:
            yield
        finally:
            self.stopped.set()

    def repeat(self, task: Callable[[], None]) -> None:
        while not self.stopped.is_set():
            try:
                task()
            except (OSError, http.client.HTTPException, ApiError) as error:
                if not self.stopped.is_set():
                    print(f"The kubelets' stand-in tries again after: {error}", file=sys.stderr)
            self.stopped.wait(LEASE_PERIOD)

    def register(self, name: str, fields: Json) -> None:
        self.registered += 1
        status = {
            "addresses": [
                {"type": "InternalIP", "address": f"10.0.{self.registered // 250}.{self.registered % 250 + 1}"},
                {"type": "ExternalIP", "address": "127.0.0.1"},
            ],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": server.PORT}},
            "nodeInfo": {"kubeletVersion": f"v{self.version}"},
            "conditions": healthy_conditions(),
        }
        defaults = {"metadata": {"labels": {"kubernetes.io/hostname": name}}, "status": status}
        self.api.create(manifests.build("Node", None, name, manifests.merged(defaults, fields)))
        self.api.delete("Lease", LEASES, name)
        # The node controller never sees a lease renewed that it first saw without a time.
        self.api.create(manifests.build("Lease", LEASES, name, {"spec": {"renewTime": server.now()}}))
        self.powered.add(name)

    def remove(self, name: str) -> None:
        self.power_off(name)
        self.api.delete("Node", None, name)

    def power_off(self, name: str) -> None:
        self.powered.discard(name)

    def power_on(self, name: str) -> None:
        self.powered.add(name)
        self.renew_lease(name)
        self.api.patch("Node", None, f"{name}/status", {"status": {"conditions": healthy_conditions()}})
        for pod in self.api.items("Pod"):
            self.report(pod)

    def renew_lease(self, name: str) -> None:
        self.api.patch("Lease", LEASES, name, {"spec": {"renewTime": server.now()}})

    def renew_leases(self) -> None:
        for name in self.powered.copy():
            self.renew_lease(name)

    def follow_pods(self) -> None:
        # With no resource version, a watch begins with every pod that exists.
        for change, pod in self.api.changes("Pod", None, "", seconds=3600):
            if change != "DELETED":
                self.report(pod)

    def report(self, pod: Json) -> None:
        if pod["spec"].get("nodeName") not in self.powered:
            return
        namespace, name = pod["metadata"]["namespace"], pod["metadata"]["name"]
        # The pod may have gone since this change was sent.
        with suppress(ApiError):
            if "deletionTimestamp" in pod["metadata"]:
                self.api.delete("Pod", namespace, name)
            elif status := pod_status.update(pod):
                self.api.patch("Pod", namespace, f"{name}/status", {"status": status}, "strategic-merge")


def healthy_conditions() -> list[Json]:
    times = {"lastHeartbeatTime": server.now(), "lastTransitionTime": server.now()}
    return [{"type": name, "status": status, **times} for name, status in HEALTHY.items()]
