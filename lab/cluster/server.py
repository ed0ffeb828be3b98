"""The HTTPS server that the control plane calls: for containers' logs, and as the scheduler's extender."""

import json
import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from lab.cluster.api import HOST

PORT = 10250

# A pod that asks for this resource is a question to the scheduler, and is never placed. The extender sees the
# nodes that passed all of the real filters, and turns them down with the reason FITS. So the pod's condition counts
# every node, and one question does not change the answer to the next.
PROBE = "lab.example/probe"
FITS = "fits"


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.answer("" if "previous=true" in self.path else f"{now()} started\n")

    def do_POST(self) -> None:
        nodes = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["NodeNames"]
        self.answer(json.dumps({"NodeNames": [], "FailedAndUnresolvableNodes": dict.fromkeys(nodes, FITS)}))

    def answer(self, text: str) -> None:
        self.send_response(200)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, format: str, *args: object) -> None:
        """Keeps requests out of the lab's output."""


@contextmanager
def serving(certificate: Path, key: Path) -> Iterator[None]:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with ThreadingHTTPServer((HOST, PORT), Handler) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()
