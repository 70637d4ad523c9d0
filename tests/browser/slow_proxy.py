"""A slow connection, the same for any browser."""

import select
import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


@contextmanager
def slow_proxy(url, seconds):
    """The address of a proxy that holds back the reply to each POST."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError), socket.create_connection(("127.0.0.1", urlsplit(url).port)) as site:
                posted = False
                while data := (source := select.select([self.request, site], [], [])[0][0]).recv(65536):
                    if source is site:
                        time.sleep(seconds * posted)
                    posted = source is not site and (posted or data.startswith(b"POST "))
                    (self.request if source is site else site).sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
