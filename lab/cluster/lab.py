"""A running lab: the control plane with its nodes, and the programs that look at it."""

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml

from lab.cluster import manifests, server
from lab.cluster.api import Api
from lab.cluster.control_plane import ControlPlane
from lab.cluster.kubelets import Kubelets
from lab.common import LAB, PATIENCE, Json, LabError
from lab.programs import Programs, pins


@dataclass(frozen=True)
class Lab:
    programs: Programs
    folder: Path
    control_plane: ControlPlane
    api: Api
    kubelets: Kubelets

    @property
    def environment(self) -> dict[str, str]:
        """Nothing of the developer's: no other kubeconfig, proxy, plugin, site rule or cache."""
        home, kubeconfig = self.folder / "home", self.control_plane.kubeconfig
        return {"PATH": str(self.programs.folder), "HOME": str(home), "KUBECONFIG": str(kubeconfig)}

    def attempt(self, command: Sequence[str | Path]) -> subprocess.CompletedProcess[str]:
        try:
            return subprocess.run(
                command,
                env=self.environment,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=PATIENCE,
                check=False,
            )
        except subprocess.TimeoutExpired as error:
            raise LabError(str(error)) from error

    def run(self, command: Sequence[str | Path]) -> str:
        done = self.attempt(command)
        if done.returncode != 0:
            raise LabError(f"`{' '.join(map(str, command))}` exits with {done.returncode}: {done.stderr.strip()}")
        return done.stdout

    def run_printed(self, words: list[str]) -> str:
        """`oc auth can-i` exits with 1 to answer no, which is not a failure."""
        if words[1:3] == ["auth", "can-i"] and (answer := self.attempt(words).stdout):
            return answer
        return self.run(words)

    def mgtriage(self, *arguments: str | Path) -> str:
        return self.run([self.programs.mgtriage, *arguments])

    def create(self, kind: str, namespace: str | None, name: str, fields: Json) -> Json:
        scope = namespace if self.api.kinds[kind].namespaced else None
        return self.api.create(manifests.build(kind, scope, name, fields))

    def create_namespace(self, name: str, fields: Json | None = None) -> None:
        self.create("Namespace", None, name, fields or {})
        self.api.wait("ServiceAccount", name, f"{name} admits pods", lambda found: "default" in found)

    def add_nodes(self, nodes: dict[str, Json]) -> None:
        for name, fields in nodes.items():
            self.kubelets.register(name, fields)
        self.api.wait("Node", None, "the new nodes take pods", lambda found: all(is_admitted(found[n]) for n in nodes))


def is_admitted(node: Json) -> bool:
    """A node is created with the taint not-ready, and the node controller sets its taints right soon after."""
    keys = {taint["key"] for taint in node["spec"].get("taints", [])}
    is_cordoned = node["spec"].get("unschedulable", False)
    return "node.kubernetes.io/not-ready" not in keys and is_cordoned == ("node.kubernetes.io/unschedulable" in keys)


@contextmanager
def start(programs: Programs, folder: Path) -> Iterator[Lab]:
    plane = ControlPlane(programs.folder, folder / "control-plane")
    with plane.running() as api, server.serving(plane.certificate, plane.key):
        kubelets = Kubelets(api, dict(pins())["kubernetes-server"])
        with kubelets.running():
            lab = Lab(programs, folder, plane, api, kubelets)
            lab.add_nodes(yaml.safe_load((LAB / "cluster/nodes.yaml").read_text()))
            yield lab
