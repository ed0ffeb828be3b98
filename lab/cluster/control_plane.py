"""Starts and stops etcd, the API server, the controller manager and the scheduler."""

import json
import secrets
import ssl
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from lab.cluster import server
from lab.cluster.api import HOST, PORT, Api, ApiError
from lab.common import PATIENCE, Json, LabError

ADMINISTRATOR = "admin"
# A user with no rights but those that a check grants.
DEVELOPER = "developer"


class ControlPlane:
    """Its configuration, data and logs are files in `folder`."""

    def __init__(self, programs: Path, folder: Path) -> None:
        self.programs, self.folder = programs, folder
        self.kubeconfig = folder / "kubeconfig"
        self.audit_log = folder / "audit.log"
        # One key pair serves for TLS and for signing service account tokens.
        self.certificate, self.key = folder / "lab.crt", folder / "lab.key"
        self.tokens = {user: secrets.token_hex() for user in (ADMINISTRATOR, DEVELOPER)}
        self.processes: dict[str, subprocess.Popen[bytes]] = {}

    def client(self, user: str) -> Api:
        return Api(ssl.create_default_context(cafile=self.certificate), self.tokens[user])

    @contextmanager
    def running(self) -> Iterator[Api]:
        self.write_credentials()
        with ExitStack() as started:
            self.start(started, "etcd", self.etcd_flags())
            self.start(started, "kube-apiserver", self.api_server_flags())
            api = self.client(ADMINISTRATOR)
            self.await_readiness(api)
            api.discover()
            self.start(started, "kube-controller-manager", self.controller_flags())
            self.start(started, "kube-scheduler", self.scheduler_flags())
            api.wait("ServiceAccount", "default", "the controllers run", lambda found: "default" in found)
            yield api

    def start(self, started: ExitStack, program: str, flags: dict[str, object]) -> None:
        log = started.enter_context((self.folder / f"{program}.log").open("wb"))
        command = [str(self.programs / program), *(f"--{flag}={value}" for flag, value in flags.items())]
        process = started.enter_context(subprocess.Popen(command, stdout=log, stderr=log, env={}))
        started.callback(process.kill)
        self.processes[program] = process

    def await_readiness(self, api: Api) -> None:
        """Polls, since there is nothing to watch before the API server answers."""
        deadline = time.monotonic() + PATIENCE
        while True:
            for program, process in self.processes.items():
                if process.poll() is not None:
                    raise LabError(f"{program} has exited. See {self.folder / program}.log")
            try:
                api.request("GET", "/readyz")
                return
            except (OSError, ApiError) as error:
                if time.monotonic() > deadline:
                    raise LabError(f"The API server is not ready: {error}") from error
                time.sleep(0.25)

    def write(self, name: str, content: Json) -> Path:
        (self.folder / name).write_text(json.dumps(content, indent=2))
        return self.folder / name

    def write_credentials(self) -> None:
        self.folder.mkdir(parents=True, mode=0o700)
        request = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=lab -addext subjectAltName=IP:{HOST}"
        subprocess.run(
            [*request.split(), "-keyout", self.key, "-out", self.certificate], check=True, capture_output=True
        )
        (self.folder / "tokens.csv").write_text(
            f"{self.tokens[ADMINISTRATOR]},{ADMINISTRATOR},1,system:masters\n{self.tokens[DEVELOPER]},{DEVELOPER},2\n"
        )
        cluster = {"server": f"https://{HOST}:{PORT}", "certificate-authority": str(self.certificate)}
        kubeconfig = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "lab", "cluster": cluster}],
            "users": [{"name": ADMINISTRATOR, "user": {"token": self.tokens[ADMINISTRATOR]}}],
            "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": ADMINISTRATOR}}],
            "current-context": "lab",
        }
        self.write(self.kubeconfig.name, kubeconfig)

    def etcd_flags(self) -> dict[str, object]:
        return {
            "data-dir": self.folder / "etcd",
            "listen-client-urls": f"http://{HOST}:2379",
            "advertise-client-urls": f"http://{HOST}:2379",
            "listen-peer-urls": f"http://{HOST}:2380",
            "unsafe-no-fsync": "true",
        }

    def api_server_flags(self) -> dict[str, object]:
        audit_policy = {
            "apiVersion": "audit.k8s.io/v1",
            "kind": "Policy",
            "omitStages": ["RequestReceived"],
            "rules": [{"level": "Metadata"}],
        }
        return {
            "etcd-servers": f"http://{HOST}:2379",
            "bind-address": HOST,
            "advertise-address": HOST,
            "secure-port": PORT,
            "endpoint-reconciler-type": "none",
            "service-cluster-ip-range": "172.30.0.0/16",
            "tls-cert-file": self.certificate,
            "tls-private-key-file": self.key,
            "token-auth-file": self.folder / "tokens.csv",
            "authorization-mode": "RBAC",
            "allow-privileged": "true",
            "service-account-issuer": "https://kubernetes.default.svc",
            "service-account-key-file": self.key,
            "service-account-signing-key-file": self.key,
            # As on OpenShift, a webhook with no pod gives "no endpoints available", and nothing is dialled.
            "enable-aggregator-routing": "true",
            # Each node's ExternalIP is loopback, where the stand-in serves the logs.
            "kubelet-preferred-address-types": "ExternalIP",
            "audit-policy-file": self.write("audit-policy.json", audit_policy),
            "audit-log-path": self.audit_log,
            "audit-log-maxsize": 1000,
        }

    def controller_flags(self) -> dict[str, object]:
        return {
            "kubeconfig": self.kubeconfig,
            "secure-port": 0,
            "leader-elect": "false",
            "use-service-account-credentials": "true",
            "root-ca-file": self.certificate,
            "flex-volume-plugin-dir": self.folder / "volume-plugins",
            "node-monitor-period": "2s",
            "node-monitor-grace-period": "20s",
            "pvclaimbinder-sync-period": "5s",
            "kube-api-qps": 200,
            "kube-api-burst": 400,
        }

    def scheduler_flags(self) -> dict[str, object]:
        extender = {
            "urlPrefix": f"https://{HOST}:{server.PORT}",
            "filterVerb": "filter",
            "enableHTTPS": True,
            "tlsConfig": {"caFile": str(self.certificate)},
            "httpTimeout": f"{PATIENCE}s",
            "nodeCacheCapable": True,
            "managedResources": [{"name": server.PROBE, "ignoredByScheduler": True}],
        }
        configuration = {
            "apiVersion": "kubescheduler.config.k8s.io/v1",
            "kind": "KubeSchedulerConfiguration",
            "clientConnection": {"kubeconfig": str(self.kubeconfig), "qps": 200, "burst": 400},
            "leaderElection": {"leaderElect": False},
            "extenders": [extender],
        }
        return {"config": self.write("scheduler.json", configuration), "secure-port": 0}
