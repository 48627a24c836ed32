import json
import re
import threading
import time
import traceback
from contextlib import ExitStack
from urllib.parse import parse_qsl, urlsplit

from standin import stand_in


class Refusal(Exception):
    """Its arguments are a status and a code."""


class StandIn:
    """ROUTES maps "METHOD /pattern" to a method's name. A failed assertion there is shopd's breach of the protocol."""

    def __enter__(self):
        self.lock, self.released = threading.RLock(), threading.Event()
        self.calls, self.breaches, self.faults, self.hooks = [], [], {}, {}
        self.cleanup = ExitStack()
        self.url = self.cleanup.enter_context(stand_in(self.serve)).url
        return self

    def __exit__(self, *_):
        self.released.set()
        self.cleanup.close()
        assert not self.breaches, self.breaches[0]

    def fail(self, name, *faults):
        """The next calls get these in turn: (status, code); "hang"; "lost", which acts and then hangs up; or a
        word that the stand-in knows."""
        self.faults[name] = list(faults)

    def times(self, name):
        return [at for called, at in self.calls if called == name]

    def route(self, request):
        url = urlsplit(request.path)
        request.query = dict(parse_qsl(url.query))
        for pattern, name in self.ROUTES.items():
            if match := re.fullmatch(pattern, f"{request.method} {url.path}"):
                return name, match.groups()
        raise AssertionError(f"no such call: {request.method} {request.path}")

    def serve(self, request):
        try:
            name, arguments = self.route(request)
            with self.lock:
                self.calls.append((name, time.time()))
                request.fault = self.faults[name].pop(0) if self.faults.get(name) else None
            if request.fault == "hang":
                self.released.wait(120)
            reply = self.handle(request, name, arguments)
        except Exception:
            self.breaches.append(traceback.format_exc())
            raise
        if request.fault == "lost":
            raise ConnectionError
        self.hooks.pop(name, lambda: None)()
        return reply

    def handle(self, request, name, arguments):
        try:
            self.check(request)
            if isinstance(request.fault, tuple):
                raise Refusal(*request.fault)
            with self.lock:
                result = getattr(self, name)(request, *arguments)
                status, body = (204, "") if result is None else (200, json.dumps(result, ensure_ascii=False))
        except Refusal as refusal:
            status, body = refusal.args[0], json.dumps(self.error(refusal.args[1]))
        return status, self.headers(request, body), body.encode()

    def check(self, request):
        pass

    def headers(self, request, body):
        return {"Content-Type": "application/json"}
