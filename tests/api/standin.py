"""A local HTTP server that stands in for someone else's."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        request = SimpleNamespace(method=self.command, path=self.path, headers=self.headers,
                                  body=self.rfile.read(int(self.headers.get("Content-Length", 0))))
        self.server.requests.append(request)
        status, headers, body = self.server.answer(request)
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, *_):
        """The daemon may hang up first."""


@contextmanager
def stand_in(answer=lambda request: (200, {}, b"")):
    """Has `.url`, the `.requests` so far, and `.answer`, which can be replaced."""
    with Server(("127.0.0.1", 0), Handler) as server:
        server.url, server.requests, server.answer = f"http://127.0.0.1:{server.server_port}", [], answer
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
