"""What proxies, browsers and service managers expect of the server."""

import asyncio
import base64
import contextlib
import http.client
import json
import shutil
import signal
import sqlite3
import ssl
import time

import pytest
import websockets

from support import DUEL, asynchronous, hello, make_certificate, say, socket_url
from vedette import Client

PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="
)
PICTURED = DUEL.replace("rows = 12", "rows = 12, picture = { file = 'map.png' }") + (
    f"file = [{{ name = 'map.png', base64 = '{base64.b64encode(PIXEL).decode()}' }}]"
)


def answer_to(server, method, path, headers):
    with contextlib.closing(http.client.HTTPConnection(server.address, timeout=60)) as connection:
        connection.request(method, path, headers=headers)
        answer = connection.getresponse()
        return answer.status, answer.headers, answer.read()


def route_for(link, name):
    """The route's path, and the header that lets the link use it."""
    page, token = link.split("#")
    return f"/v1/games/{page.split('/')[-1]}/{name}", {"Authorization": f"Bearer {token}"}


def hang_up(server, event):
    before = len(server.log())
    server.process.send_signal(signal.SIGHUP)
    deadline = time.monotonic() + 30
    while event not in [line["event"] for line in server.log()[before:]]:
        assert time.monotonic() < deadline
        time.sleep(0.02)


@asynchronous
async def test_sighup_takes_a_new_certificate_and_ends_no_connection(serve, tmp_path, monkeypatch):
    files = make_certificate(tmp_path, "server")
    renewed = make_certificate(tmp_path, "renewed")
    monkeypatch.setenv("SSL_CERT_FILE", str(files[0]))
    server = serve("--tls-cert", files[0], "--tls-key", files[1], "--threads", "2")

    def presented():
        host, port = server.address.split(":")
        return {ssl.get_server_certificate((host, int(port))) for _ in range(4)}

    async with Client(server.host(scenario=DUEL)["blue"]) as blue:
        old = presented()
        shutil.copy(renewed[0], files[0])
        hang_up(server, "reload_failed")
        assert presented() == old
        shutil.copy(renewed[1], files[1])
        hang_up(server, "certificate_reloaded")
        assert presented() == {renewed[0].read_text()}
        await blue.order(say("still here"))
    assert "vedette_orders_total 1" in server.ask("GET", "/metrics")[1]


def test_sighup_does_not_end_a_server_with_no_certificate(server):
    server.process.send_signal(signal.SIGHUP)
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait(30) == 0
    server.process.communicate()


@asynchronous
async def test_answers_that_are_being_held_go_out_before_a_stop(serve):
    server = serve("--answer-delay-ms", "300")
    link = server.host(scenario=DUEL)["blue"]
    async with websockets.connect(socket_url(link)) as connection:
        await connection.send(hello(link))
        for number in range(5):
            await connection.send(json.dumps({"order": {"id": str(number), "chat": {"text": "x"}}}))
        await connection.recv()
        server.process.send_signal(signal.SIGTERM)
        answers = [json.loads(frame)["update"]["orderId"] async for frame in connection]
        assert (answers, connection.close_code) == (list("01234"), 1001)
    assert await asyncio.to_thread(server.process.wait, 30) == 0
    server.process.communicate()


def test_a_host_with_no_port_is_the_pages_own_and_links_get_the_port(server):
    headers = {"Host": "club.example.org", "Origin": "http://club.example.org:8080"}
    status, body = server.ask("POST", "/v1/games", DUEL, headers)
    assert (status, "http://club.example.org:8080/games/" in body) == (200, True)
    for host in ["club.example.org:80", "club.example.org:8081", "example.org"]:
        assert server.ask("POST", "/v1/games", DUEL, {**headers, "Host": host})[0] == 403


@asynchronous
async def test_a_handshake_has_a_date_and_a_426_says_what_to_upgrade_to(server):
    link = server.host(scenario=DUEL)["blue"]
    async with websockets.connect(socket_url(link)) as connection:
        assert connection.response_headers["Date"].endswith(" GMT")
    status, headers, _ = answer_to(server, "GET", *route_for(link, "ws"))
    assert (status, headers["Upgrade"]) == (426, "websocket")
    assert "upgrade" in headers["Connection"].lower()


@pytest.mark.parametrize("path", ["/v1/games", "/v1/scenarios", "/metrics", "/readyz", "/"])
def test_head_works_wherever_get_does(server, path):
    status, headers, body = answer_to(server, "HEAD", path, {"Authorization": "Bearer admin"})
    assert (status, body) == (200, b"")
    assert int(headers["Content-Length"]) > 0


def test_a_picture_is_stored_and_may_be_cached_but_only_with_a_token(server):
    path, allowed = route_for(server.host(scenario=PICTURED)["red"], "picture")
    status, headers, picture = answer_to(server, "GET", path, allowed)
    assert (status, headers["Content-Type"]) == (200, "image/png")
    assert headers.get_all("Cache-Control") == ["private, max-age=31536000, immutable"]
    known = {"If-None-Match": headers["ETag"]}
    assert answer_to(server, "GET", path, {**allowed, **known})[::2] == (304, b"")
    assert answer_to(server, "GET", path, known)[0] == 401

    # A second game shares the stored copy, and both have it after a restart.
    second = route_for(server.host(scenario=PICTURED)["red"], "picture")
    server.kill()
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        assert database.execute("SELECT body FROM files").fetchall().count((picture,)) == 1
    server.start()
    assert answer_to(server, "GET", path, allowed)[2] == picture
    assert answer_to(server, "GET", *second)[2] == picture
    assert (
        answer_to(server, "GET", *route_for(server.host(scenario=DUEL)["red"], "picture"))[0] == 404
    )


@asynchronous
async def test_a_long_export_comes_in_chunks_or_else_up_to_the_close(server):
    link = server.host(scenario=DUEL)["blue"]
    async with Client(link) as blue:
        await asyncio.gather(*(blue.order(say("é" * 1500)) for _ in range(200)))
    path, allowed = route_for(link, "export")
    _, headers, body = answer_to(server, "GET", path, allowed)
    assert headers["Transfer-Encoding"] == "chunked"
    assert len(json.loads(body)["transcripts"][0]["updates"]) == 200
    assert answer_to(server, "HEAD", path, allowed)[::2] == (200, b"")
    with server.connect() as connection:
        request = f"GET {path} HTTP/1.0\r\nAuthorization: {allowed['Authorization']}\r\n\r\n"
        connection.sendall(request.encode())
        assert connection.makefile("rb").read().split(b"\r\n\r\n", 1)[1] == body


@asynchronous
async def test_a_connection_counts_until_the_orders_that_it_left_are_done(serve):
    server = serve("--answer-delay-ms", "1000")
    link = server.host(scenario=DUEL)["blue"]
    async with websockets.connect(socket_url(link)) as connection:
        await connection.send(hello(link))
        for number in range(20):
            await connection.send(json.dumps({"order": {"id": str(number), "chat": {"text": "x"}}}))
    for _ in range(1500):
        if "vedette_open_sockets 0" in (metrics := server.ask("GET", "/metrics")[1]):
            break
        await asyncio.sleep(0.02)
    assert "vedette_orders_total 20" in metrics
