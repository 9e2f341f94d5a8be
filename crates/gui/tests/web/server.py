"""Serves the web build under a path of its own, and fails on request."""

import functools
import http.server
import threading

from oracle import ROOT


class Site(http.server.ThreadingHTTPServer):
    def __init__(self):
        site = self
        self.asked = []
        # By file name: the body of a wrong answer, or None for no answer at all.
        self.faults = {}
        self.stopped = threading.Event()

        class Handler(http.server.SimpleHTTPRequestHandler):
            def do_GET(self):
                name = self.path.rsplit("/", 1)[-1]
                if name not in site.faults:
                    super().do_GET()
                elif (body := site.faults[name]) is None:
                    site.stopped.wait()
                else:
                    self.send_response(200)
                    self.send_header("Content-Type", self.guess_type(name))
                    self.end_headers()
                    self.wfile.write(body)

            def log_message(self, *args):
                site.asked.append(self.path.rsplit("/", 1)[-1])

        handler = functools.partial(Handler, directory=ROOT)
        super().__init__(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self.server_port}/dist/web/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()
