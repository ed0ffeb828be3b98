"""Roles and bindings, against `oc auth can-i`."""

from dataclasses import dataclass

from lab.cluster import manifests
from lab.cluster.lab import Lab
from lab.common import Json, LabError
from lab.oracles.comparison import Sample, ask, each, verdict, write_bundle

KINDS = ["Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding"]
VERBS = ["get", "list", "update", "delete"]
# By group. Nodes are not in a namespace.
RESOURCES = {
    "": ["pods", "pods/log", "pods/status", "configmaps", "nodes"],
    "apps": ["deployments", "deployments/scale"],
}
NAMES = ["first", "second"]
ACCOUNTS = ["builder", "deployer", "viewer"]
PEOPLE = ["user-1", "user-2"]


@dataclass(frozen=True)
class Request:
    user: str
    verb: str
    group: str
    resource: str
    namespace: str
    name: str

    def refusal(self) -> str:
        """As the API server would word it, which is how a request reaches mgtriage."""
        resource = self.resource.partition("/")[0] + (f' "{self.name}"' if self.name else "")
        scope = f'in the namespace "{self.namespace}"' if self.namespace else "at the cluster scope"
        return (
            f'{resource} is forbidden: User "{self.user}" cannot {self.verb} resource "{self.resource}" '
            f'in API group "{self.group}" {scope}'
        )

    def can_i(self) -> list[str]:
        resource, _, subresource = self.resource.partition("/")
        target = f"{resource}.{self.group}".rstrip(".") + (f"/{self.name}" if self.name else "")
        scope = f"--namespace={self.namespace}" if self.namespace else "--all-namespaces"
        return ["oc", "auth", "can-i", self.verb, target, f"--subresource={subresource}", scope, f"--as={self.user}"]


def compare(sample: Sample, lab: Lab) -> str:
    namespaces = [f"{sample.namespace}-a", f"{sample.namespace}-b"]
    for namespace in namespaces:
        lab.create_namespace(namespace)
    created = [lab.api.create(item) for item in random_policy(sample, namespaces)]
    try:
        requests = {f"request-{number}": random_request(sample, namespaces) for number in range(sample.size)}
        real = dict(zip(requests, each(lambda request: ask_oc(lab, request), requests.values()), strict=True))
        objects = [item for kind in KINDS for item in lab.api.items(kind)]
    finally:
        for item in created:
            lab.api.delete(item["kind"], item["metadata"].get("namespace"), item["metadata"]["name"])
    for name, request in requests.items():
        fields = {"apiVersion": "v1", "data": {"message": request.refusal()}}
        objects.append(manifests.build("ConfigMap", namespaces[0], name, fields))
    ours = ask(lab, "roles", write_bundle(lab, sample.namespace, objects))
    return verdict(lab, real, ours, f"requests agree; {list(real.values()).count(['yes'])} are allowed")


def ask_oc(lab: Lab, request: Request) -> list[str]:
    done = lab.attempt(request.can_i())
    if not done.stdout:
        raise LabError(f"`{' '.join(request.can_i())}` gives no answer: {done.stderr}")
    return done.stdout.split()[:1]


def random_policy(sample: Sample, namespaces: list[str]) -> list[Json]:
    """Some bindings name a role that does not exist, or one of the API server's own aggregated roles."""
    roles = [f"random-{number}" for number in range(6)]
    items = [
        manifests.build(kind, namespace, name, {"rules": [random_rule(sample) for _ in range(sample.one(1, 2, 3))]})
        for kind, namespace in [("ClusterRole", None), *(("Role", namespace) for namespace in namespaces)]
        for name in roles[1:]
    ]
    for number in range(20):
        namespace = sample.one(None, *namespaces, *namespaces)
        kind = sample.one("Role", "ClusterRole") if namespace else "ClusterRole"
        fields = {
            "roleRef": {"kind": kind, "name": sample.one(*roles, "view")},
            "subjects": [random_subject(sample, namespaces, namespace) for _ in range(sample.one(1, 1, 2))],
        }
        items.append(
            manifests.build("RoleBinding" if namespace else "ClusterRoleBinding", namespace, f"random-{number}", fields)
        )
    return items


def random_rule(sample: Sample) -> Json:
    group = sample.one(*RESOURCES)
    return {
        "apiGroups": [sample.one(group, group, group, "*", "batch")],
        # `pods/*` looks like a wildcard, and is none.
        "resources": sample.some([*RESOURCES[group], "*", "*/status", "*/scale", "pods/*"], least=1, most=3),
        "verbs": sample.some([*VERBS, "*"], least=1),
        "resourceNames": sample.some([*NAMES, "*"], least=1) if sample.chance(0.25) else None,
    }


def random_subject(sample: Sample, namespaces: list[str], own: str | None) -> Json:
    namespace, account = sample.one(*namespaces), sample.one(*ACCOUNTS)
    groups = [f"system:serviceaccounts:{namespace}", *PEOPLE]
    # Across the cluster, these would allow nearly every request.
    groups += ["system:serviceaccounts", "system:authenticated"] if own else []
    return sample.one(
        {"kind": "ServiceAccount", "name": account, "namespace": namespace},
        {"kind": "ServiceAccount", "name": account, "namespace": None if own else namespace},
        {"kind": "User", "name": sample.one(*PEOPLE, account, f"system:serviceaccount:{namespace}:{account}")},
        {"kind": "Group", "name": sample.one(*groups)},
    )


def random_request(sample: Sample, namespaces: list[str]) -> Request:
    accounts = [f"system:serviceaccount:{namespace}:{name}" for namespace in namespaces for name in ACCOUNTS]
    group, verb = sample.one("", *RESOURCES), sample.one(*VERBS)
    resource = sample.one(*RESOURCES[group])
    namespace = "" if resource == "nodes" or sample.chance(0.1) else sample.one(*namespaces)
    name = "" if verb == "list" else sample.one(*NAMES)
    return Request(sample.one(*accounts, *PEOPLE), verb, group, resource, namespace, name)
