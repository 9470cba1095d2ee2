"""A browser without the browser: real HTTP to a running server, with cookies and CSRF tokens."""

import re
from dataclasses import dataclass
from email.message import Message
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener


@dataclass
class Page:
    status: int
    url: str
    headers: Message
    text: str


class Visitor:
    def __init__(self, site, tls=None):
        self.site = site
        cookies = HTTPCookieProcessor()
        self.cookies = cookies.cookiejar
        self.opener = build_opener(ProxyHandler({}), HTTPSHandler(context=tls), cookies)
        self.token = ""

    def get(self, path):
        return self.open(Request(self.site + path))

    def post(self, path, **fields):
        """With the token of the last page that had one."""
        body = urlencode({"csrfmiddlewaretoken": self.token, **fields}).encode()
        return self.open(Request(self.site + path, body, {"Origin": self.site}))

    def scan_card(self, key):
        self.get("/card/")
        return self.post("/card/", key=key, confirmed="yes")

    def open(self, request):
        try:
            response = self.opener.open(request, timeout=60)
        except HTTPError as refusal:
            response = refusal
        with response:
            text = response.read().decode(errors="replace")
        if found := re.search(r'"X-CSRFToken": "(\w+)"', text):
            self.token = found[1]
        return Page(response.status, response.url, response.headers, text)
