"""The address at which students' devices reach the site."""

import ipaddress
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "utun", "tun", "tailscale")


def lan_host() -> str | None:
    """This computer's likeliest address on the school's network."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(mark in adapter.nice_name.lower() for mark in VIRTUAL_ADAPTERS)
        for entry in adapter.ips:
            if isinstance(entry.ip, str):
                address = ipaddress.ip_address(entry.ip)
                if not (address.is_loopback or address.is_link_local):
                    found.append((virtual, not address.is_private, entry.ip))
    return min(found, key=lambda choice: choice[:2])[2] if found else None


def site_url(request: HttpRequest) -> str:
    """For cards, QR codes and invitations, which must work on devices other than the server itself."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    here = urlsplit(f"{request.scheme}://{request.get_host()}")
    if not settings.DEMO and here.hostname in ("localhost", "127.0.0.1", "::1") and (host := lan_host()):
        return f"{here.scheme}://{host}:{here.port}" if here.port else f"{here.scheme}://{host}"
    return here.geturl()
