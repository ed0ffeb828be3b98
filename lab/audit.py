"""Makes known requests, and looks for them with `mgtriage audit` in the API server's own audit log."""

import json
import time
from collections import Counter
from contextlib import suppress

from lab.cluster import manifests
from lab.cluster.api import ApiError
from lab.cluster.control_plane import ADMINISTRATOR, DEVELOPER
from lab.cluster.lab import Lab
from lab.common import PATIENCE, Json, LabError

NAMESPACE = "audited"
OBJECT = "deployment/web"
CHANGES = [(DEVELOPER, "create", 201), (DEVELOPER, "patch", 200), (ADMINISTRATOR, "delete", 200)]
REFUSALS = [(DEVELOPER, "delete", 403)]


def check(lab: Lab) -> str:
    make_requests(lab)
    log = lab.folder / "audit.log"
    log.write_text("".join(lines := await_log(lab)))

    def found(*arguments: str) -> list[Json]:
        events: list[Json] = json.loads(lab.mgtriage("audit", *arguments, "-o", "json", "--bundle", log))
        return events

    named = [outline(event) for event in found(OBJECT, "-n", NAMESPACE)]
    by_people = [request for request in named if request[0] in (DEVELOPER, ADMINISTRATOR) and request[2] < 400]
    expect(f"the changes of {OBJECT}", by_people, CHANGES)
    expect("the refusals", [outline(event) for event in found("--user", DEVELOPER, "--status", "403")], REFUSALS)

    ended = [event for event in map(json.loads, lines) if event["stage"] == "ResponseComplete"]
    deletions = Counter(event["auditID"] for event in ended if event["verb"] == "delete")
    expect(
        "the deletions", Counter(e["auditID"] for e in found("--verb", "delete") if e["verb"] == "delete"), deletions
    )
    return f"the known requests are found among {len(lines)} events"


def make_requests(lab: Lab) -> None:
    lab.create_namespace(NAMESPACE)
    rule = {"apiGroups": ["apps"], "resources": ["deployments"], "verbs": ["get", "create", "patch"]}
    lab.create("Role", NAMESPACE, "author", {"rules": [rule]})
    binding = {"roleRef": {"kind": "Role", "name": "author"}, "subjects": [{"kind": "User", "name": DEVELOPER}]}
    lab.create("RoleBinding", NAMESPACE, "author", binding)
    deadline = time.monotonic() + PATIENCE
    while lab.attempt(
        ["oc", "auth", "can-i", "create", "deployments", "-n", NAMESPACE, f"--as={DEVELOPER}"]
    ).returncode:
        if time.monotonic() > deadline:
            raise LabError("The role never takes effect.")

    developer = lab.control_plane.client(DEVELOPER)
    developer.discover()
    developer.create(manifests.build("Deployment", NAMESPACE, "web", {}))
    lab.run(["oc", "label", OBJECT, "tier=front", "-n", NAMESPACE, f"--as={DEVELOPER}"])
    with suppress(ApiError):
        developer.delete("Deployment", NAMESPACE, "web")
    lab.api.delete("Deployment", NAMESPACE, "web")
    lab.api.delete("Namespace", None, NAMESPACE)


def await_log(lab: Lab) -> list[str]:
    """A request is logged just after it is answered, and the log grows meanwhile, so this takes whole lines."""
    deadline, last = time.monotonic() + PATIENCE, f"/namespaces/{NAMESPACE}?gracePeriodSeconds"
    while time.monotonic() < deadline:
        text = lab.control_plane.audit_log.read_text()
        if last in text:
            return text[: text.rindex("\n") + 1].splitlines(keepends=True)
    raise LabError("The audit log lacks the last request.")


def outline(event: Json) -> tuple[str, str, int]:
    user = (event.get("impersonatedUser") or event["user"])["username"]
    return user, event["verb"], event["responseStatus"]["code"]


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise LabError(f"For {what}, mgtriage finds {str(found)[:500]} in place of {str(wanted)[:500]}")
