"""From version 15, websockets uses the environment's proxy, even for this machine's own servers."""

import inspect
from ipaddress import IPv6Address, ip_address
from typing import Any
from urllib.parse import urlsplit

from websockets import connect


def _is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.removesuffix(".").rpartition(".")[2] == "localhost"
    mapped = address.ipv4_mapped if isinstance(address, IPv6Address) else None
    # A server that listens everywhere prints its address as 0.0.0.0, which also means this machine.
    return (mapped or address).is_loopback or address.is_unspecified


def proxy_options(url: str) -> dict[str, Any]:
    """Arguments for `connect`, so that a token for a local server goes to no proxy."""
    has_proxies = "proxy" in inspect.signature(connect).parameters
    return {"proxy": None} if has_proxies and _is_loopback(urlsplit(url).hostname or "") else {}
