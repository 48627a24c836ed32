"""A TCP relay in front of PostgreSQL that cuts a connection around its next commit."""

import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress

# The commit never arrives; its answer never does; or it arrives when the daemon has long lost the connection.
CUTS = ["before", "after", "late"]
LATE_BY_SECONDS = 0.3


class Link(socketserver.BaseRequestHandler):
    def handle(self):
        self.mute = False
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as upstream:
            for side in (self.request, upstream):
                side.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            answers = threading.Thread(target=self.relay_answers, args=[upstream], daemon=True)
            answers.start()
            while (data := self.request.recv(1 << 20)) and not (cut := self.take_cut(data)):
                upstream.sendall(data)
            if data and cut != "before":
                if cut == "late":
                    self.request.shutdown(socket.SHUT_RDWR)
                    time.sleep(LATE_BY_SECONDS)
                upstream.sendall(data)
                answers.join()
            upstream.shutdown(socket.SHUT_RDWR)

    def take_cut(self, data):
        with self.server.lock:
            if not self.server.cut or self.server.statement not in data:
                return None
            cut, self.server.cut, self.mute = self.server.cut, None, True
            return cut

    def relay_answers(self, upstream):
        with suppress(OSError):
            while (data := upstream.recv(1 << 20)) and not self.mute:
                self.request.sendall(data)
        with suppress(OSError):
            self.request.shutdown(socket.SHUT_RDWR)


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64


@contextmanager
def relay(target_port):
    """Set `.cut` to one of CUTS. It strikes the next commit that holds the `.statement`, and is None again."""
    with Server(("127.0.0.1", 0), Link) as server:
        server.target, server.cut, server.statement, server.lock = target_port, None, b"orders_insert", threading.Lock()
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
