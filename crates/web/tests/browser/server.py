"""Serves the web build under a path of its own, and fails on request."""

import http.server
import sys
import threading

from oracle import ROOT


class Site(http.server.ThreadingHTTPServer):
    def __init__(self):
        site = self
        self.asked = []
        # By file name: the body of a wrong answer, or None for no answer until it is removed.
        self.faults = {}
        self.stopped = threading.Event()
        self.folder = ROOT / "dist/web"

        class Handler(http.server.SimpleHTTPRequestHandler):
            def translate_path(self, path):
                self.directory = str(site.folder)
                return super().translate_path(path.removeprefix("/2048"))

            def do_GET(self):
                name = self.path.rsplit("/", 1)[-1]
                if name not in site.faults:
                    super().do_GET()
                elif (body := site.faults[name]) is None:
                    while name in site.faults and not site.stopped.wait(0.05):
                        pass
                    super().do_GET()
                else:
                    self.send_response(200)
                    self.send_header("Content-Type", self.guess_type(name))
                    self.end_headers()
                    self.wfile.write(body)

            def log_message(self, *args):
                site.asked.append(self.path.rsplit("/", 1)[-1])

        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/2048/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request, client_address):
        """A browser may hang up on an answer that it has waited for."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()
