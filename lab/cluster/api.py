"""A small client for the API server. The lab sets things up with it, since each `oc` call starts a process."""

import http.client
import json
import ssl
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from lab.common import PATIENCE, Json, LabError

HOST, PORT = "127.0.0.1", 6443
DISCOVERY = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"


class ApiError(LabError):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Resource:
    api_version: str
    plural: str
    namespaced: bool

    @property
    def group(self) -> str:
        return self.api_version.rpartition("/")[0]

    @property
    def full_name(self) -> str:
        """As `oc` takes it: `deployments.apps`."""
        return f"{self.plural}.{self.group}".rstrip(".")

    def path(self, namespace: str | None, name: str = "") -> str:
        scope = f"/namespaces/{namespace}" if self.namespaced and namespace else ""
        return f"/{'apis' if self.group else 'api'}/{self.api_version}{scope}/{self.plural}/{name}".rstrip("/")


class Api:
    def __init__(self, tls: ssl.SSLContext, token: str) -> None:
        self.tls = tls
        self.headers = {"Authorization": f"Bearer {token}", "User-Agent": "lab"}
        self.per_thread = threading.local()
        self.kinds: dict[str, Resource] = {}
        # The kind of each name that `oc` takes, such as `deploy` or `deployments.apps`.
        self.spellings: dict[str, str] = {}

    def connect(self, timeout: float) -> http.client.HTTPSConnection:
        return http.client.HTTPSConnection(HOST, PORT, context=self.tls, timeout=timeout)

    def request(self, method: str, path: str, body: Json | None = None, headers: dict[str, str] | None = None) -> bytes:
        # The server closes a connection that has been idle for 90 seconds.
        if time.monotonic() > getattr(self.per_thread, "expiry", 0):
            self.per_thread.connection = self.connect(PATIENCE)
        self.per_thread.expiry = 0
        connection: http.client.HTTPSConnection = self.per_thread.connection
        connection.request(method, path, None if body is None else json.dumps(body), self.headers | (headers or {}))
        response = connection.getresponse()
        answer = response.read()
        self.per_thread.expiry = time.monotonic() + 60
        if response.status >= 400:
            raise ApiError(response.status, f"{method} {path}: {answer.decode().strip()}")
        return answer

    def discover(self) -> None:
        for root in "/api", "/apis":
            for group in json.loads(self.request("GET", root, headers={"Accept": DISCOVERY}))["items"]:
                preferred = group["versions"][0]
                api_version = f"{group['metadata'].get('name', '')}/{preferred['version']}".lstrip("/")
                for found in preferred["resources"]:
                    resource = Resource(api_version, found["resource"], found["scope"] == "Namespaced")
                    kind = found["responseKind"]["kind"]
                    self.kinds.setdefault(kind, resource)
                    for name in resource.plural, kind.lower(), *found.get("shortNames", []):
                        self.spellings |= {name: kind, f"{name}.{resource.group}": kind}

    def kind_named(self, word: str) -> str | None:
        return self.spellings.get(word.lower())

    def create(self, item: Json) -> Json:
        resource = self.kinds[item["kind"]]
        path = resource.path(item["metadata"].get("namespace")) + "?fieldValidation=Strict"
        created: Json = json.loads(self.request("POST", path, {"apiVersion": resource.api_version, **item}))
        if item["kind"] == "CustomResourceDefinition":
            self.await_definition(created)
        return created

    def await_definition(self, definition: Json) -> None:
        name, spec = definition["metadata"]["name"], definition["spec"]
        established = {"type": "Established", "status": "True"}.items()
        self.wait(
            "CustomResourceDefinition",
            None,
            f"{name} is established",
            lambda found: any(established <= c.items() for c in found[name]["status"].get("conditions") or []),
        )
        api_version = f"{spec['group']}/{spec['versions'][0]['name']}"
        self.kinds[spec["names"]["kind"]] = Resource(
            api_version, spec["names"]["plural"], spec["scope"] == "Namespaced"
        )

    def patch(self, kind: str, namespace: str | None, name: str, patch: Json, style: str = "merge") -> None:
        """`name` may end in a subresource: `web/status`."""
        content_type = {"Content-Type": f"application/{style}-patch+json"}
        self.request("PATCH", self.kinds[kind].path(namespace, name), patch, content_type)

    def delete(self, kind: str, namespace: str | None, name: str = "") -> None:
        """Deletes without a grace period, and all of the kind if no name is given. What is already gone is fine."""
        try:
            self.request("DELETE", self.kinds[kind].path(namespace, name) + "?gracePeriodSeconds=0")
        except ApiError as error:
            if error.status != 404:
                raise

    def items(self, kind: str, namespace: str | None = None) -> list[Json]:
        resource = self.kinds[kind]
        listed = json.loads(self.request("GET", resource.path(namespace)))["items"]
        return [{"apiVersion": resource.api_version, "kind": kind, **item} for item in listed]

    def changes(self, kind: str, namespace: str | None, version: str, seconds: int) -> Iterator[tuple[str, Json]]:
        """Yields each change after that resource version, such as ("DELETED", pod), for that many seconds."""
        query = f"?watch=true&resourceVersion={version}&timeoutSeconds={seconds}"
        connection = self.connect(seconds + PATIENCE)
        try:
            connection.request("GET", self.kinds[kind].path(namespace) + query, headers=self.headers)
            for line in connection.getresponse():
                change = json.loads(line)
                if change.get("type", "ERROR") == "ERROR":
                    return
                yield change["type"], change["object"]
        finally:
            connection.close()

    def wait(self, kind: str, namespace: str | None, what: str, holds: Callable[[dict[str, Json]], Any]) -> Json:
        """Watches the objects of a kind until `holds` is true of them, and returns them by name."""
        deadline = time.monotonic() + PATIENCE
        while (left := int(deadline - time.monotonic())) > 0:
            listed = json.loads(self.request("GET", self.kinds[kind].path(namespace)))
            found = {item["metadata"]["name"]: item for item in listed["items"]}
            if holds(found):
                return found
            for change, item in self.changes(kind, namespace, listed["metadata"]["resourceVersion"], left):
                if change == "DELETED":
                    found.pop(item["metadata"]["name"], None)
                else:
                    found[item["metadata"]["name"]] = item
                if holds(found):
                    return found
        statuses = {name: item.get("status") for name, item in list(found.items())[:5]}
        raise LabError(f"Waited {PATIENCE} s in vain until {what}. The statuses of {kind}: {json.dumps(statuses)}")
