"""Faults that only recent releases of setuptools, protoc and websockets bring out."""

import asyncio
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from support import DUEL, ROOT, asynchronous, check_view, say
from vedette import Client
from vedette._proxy import proxy_options

DEBIANS_PYTHON = os.environ.get("VEDETTE_PYTHON", "/usr/bin/python3")


def test_the_package_builds_with_nothing_deprecated(tmp_path):
    package = shutil.copytree(ROOT / "clients/python", tmp_path / "package")
    build = [sys.executable, "-m", "build", "--no-isolation", "--wheel", package]
    log = subprocess.check_output(build, stderr=subprocess.STDOUT, text=True)
    assert "deprecat" not in log.lower()
    with zipfile.ZipFile(next(package.glob("dist/vedette-*-py3-none-any.whl"))) as wheel:
        metadata = wheel.read(next(name for name in wheel.namelist() if name.endswith("METADATA")))
    assert b"\nLicense: MIT\n" in metadata
    assert b"numpy" not in metadata


def test_a_wheel_from_this_protoc_works_with_debians_protobuf():
    assert int(subprocess.check_output(["protoc", "--version"]).split()[1].split(b".")[0]) >= 30
    program = """
import vedette
from vedette.v1.order_pb2 import Order
print(Order(move={"path": [{"hex": "0304"}]}).move.path[0].hex)
"""
    assert subprocess.check_output([DEBIANS_PYTHON, "-c", program]) == b"0304\n"


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
@asynchronous
async def test_a_local_server_is_reached_without_the_proxy(server, monkeypatch, host):
    link = server.host(scenario=DUEL)["blue"].replace("127.0.0.1", host)
    async with await asyncio.start_server(lambda _, to: to.close(), "127.0.0.1", 0) as proxy:
        monkeypatch.setenv("ws_proxy", f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        for name in "no_proxy", "NO_PROXY":
            monkeypatch.delenv(name, raising=False)
        async with Client(link) as blue:
            await blue.order(say("direct"))
            await check_view(blue)


def test_only_this_machine_goes_without_the_proxy():
    for host in "127.8.0.1", "[::1]", "[::ffff:127.0.0.1]", "0.0.0.0", "club.LOCALHOST.":
        assert proxy_options(f"ws://{host}:8420/") == {"proxy": None}
    for host in "192.0.2.1", "localhost.example", "127.0.0.1.example", "notlocalhost":
        assert proxy_options(f"ws://{host}:8420/") == {}
