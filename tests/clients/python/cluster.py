"""Real nodes, PostgreSQL and HAProxy, on loopback."""

import contextlib
import http.client
import re
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

from support import USUAL_DELAY, Server

ROOT = Path(__file__).resolve().parents[3]


def free_ports(count):
    """Ports below the ephemeral range, so that none is taken before it is used."""
    ports = []
    for port in range(21000, 22000):
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            ports.append(port)
        if len(ports) == count:
            return ports
    raise RuntimeError("no free ports")


def wait_until(condition, what):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, what
        time.sleep(0.05)


class Postgres:
    def __init__(self, folder, port):
        self.folder, self.port = folder, str(port)
        self.start()
        self.wait()
        password = (folder / "password").read_text()
        self.url = f"postgresql://postgres:{password}@127.0.0.1:{port}/postgres"

    def start(self):
        with (self.folder / "log").open("a") as log:
            command = [ROOT / "tests/support/run-postgres", self.folder, self.port]
            self.process = subprocess.Popen(command, stderr=log)

    def wait(self):
        ask = ["pg_isready", "-q", "-h", "127.0.0.1", "-p", self.port]
        wait_until(lambda: subprocess.call(ask) == 0, "PostgreSQL did not start")

    def crash(self):
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()


class Cluster:
    """HAProxy runs docker/haproxy.cfg, with loopback addresses and room for four nodes."""

    def __init__(self, folder, database_folder, cleanup):
        self.folder, self.cleanup = folder, cleanup
        database_port, front_port, unused_port, *self.node_ports = free_ports(7)
        self.closed_address = f"127.0.0.1:{unused_port}"
        self.postgres = Postgres(database_folder, database_port)
        cleanup.callback(self.postgres.crash)
        self.address = f"127.0.0.1:{front_port}"
        self.nodes = []
        for _ in range(3):
            self.add_node()
        self.start_haproxy()

    def add_node(self):
        folder = self.folder / f"node{len(self.nodes) + 1}"
        folder.mkdir()
        address = f"127.0.0.1:{self.node_ports[len(self.nodes)]}"
        flags = ["--trusted-proxy", "127.0.0.1"]
        node = Server(folder, flags, USUAL_DELAY, self.postgres.url, address)
        self.cleanup.callback(node.kill)
        self.nodes.append(node)
        return node

    def start_haproxy(self):
        text = (ROOT / "docker/haproxy.cfg").read_text().replace(" :8420", f" {self.address}")
        text = re.sub(r".*node3.*\n", lambda line: line[0] + line[0].replace("3", "4"), text)
        text = re.sub(
            r"node(\d):8420", lambda m: f"127.0.0.1:{self.node_ports[int(m[1]) - 1]}", text
        )
        (self.folder / "haproxy.cfg").write_text(text)
        program = shutil.which("haproxy") or "/usr/sbin/haproxy"
        with (self.folder / "haproxy.log").open("w") as log:
            command = [program, "-db", "-f", self.folder / "haproxy.cfg"]
            haproxy = subprocess.Popen(command, stdout=log, stderr=log)
        self.cleanup.callback(haproxy.wait)
        self.cleanup.callback(haproxy.kill)
        self.wait_for_haproxy("pages/node4 is DOWN")

    def wait_for_haproxy(self, words):
        log = self.folder / "haproxy.log"
        wait_until(lambda: words in log.read_text(), f"HAProxy did not say that {words}")

    def ask(self, method, path, body=""):
        with contextlib.closing(http.client.HTTPConnection(self.address, timeout=60)) as connection:
            # If the proxy passed on this forged header, no link would work.
            headers = {"Authorization": "Bearer admin", "X-Forwarded-Host": self.closed_address}
            connection.request(method, path, body, headers)
            return connection.getresponse().read().decode()


def metric(node, name):
    return float(re.search(rf"^{name} (\S+)", node.ask("GET", "/metrics")[1], re.MULTILINE)[1])
