"""A TCP relay in front of PostgreSQL that cuts a connection around its next commit of an order."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


class Link(socketserver.BaseRequestHandler):
    def handle(self):
        self.mute = False
        with socket.create_connection(("127.0.0.1", self.server.target)) as upstream, suppress(OSError):
            answers = threading.Thread(target=self.relay_answers, args=[upstream], daemon=True)
            answers.start()
            while data := self.request.recv(1 << 20):
                cut = self.server.cut if b"orders_insert" in data else None
                if cut:
                    self.server.cut, self.mute = None, True
                if cut != "before":
                    upstream.sendall(data)
                if cut:
                    if cut == "after":
                        answers.join()
                    break
            upstream.shutdown(socket.SHUT_RDWR)

    def relay_answers(self, upstream):
        with suppress(OSError):
            while (data := upstream.recv(1 << 20)) and not self.mute:
                self.request.sendall(data)


@contextmanager
def relay(target_port):
    """Set `.cut` to "before" (the commit never arrives) or "after" (its answer never does)."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Link) as server:
        server.daemon_threads, server.target, server.cut = True, target_port, None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
