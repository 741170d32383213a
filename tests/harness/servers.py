"""A server of package indexes and git repositories, which can also be a proxy to itself."""

import http.server
import os
import shutil
import ssl
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from urllib.parse import urlsplit

_OPENSSL, _GIT = shutil.which("openssl"), shutil.which("git")  # before a test narrows PATH


class Handler(http.server.SimpleHTTPRequestHandler):
    """A folder's listing is a simple index. A path with `.git/` in it goes to git's own server."""

    def do_GET(self):
        self.server.requests.append(self.path)
        url = urlsplit(self.path)
        if ".git/" not in url.path:
            return super().do_GET()
        env = {"GIT_PROJECT_ROOT": self.directory, "GIT_HTTP_EXPORT_ALL": "1", "PATH": os.defpath}
        env |= {"PATH_INFO": url.path, "QUERY_STRING": url.query, "REQUEST_METHOD": self.command}
        env["CONTENT_TYPE"] = self.headers["Content-Type"] or ""
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        answer = subprocess.run([_GIT, "http-backend"], input=body, env=env, stdout=subprocess.PIPE).stdout
        length = len(answer.partition(b"\r\n\r\n")[2])
        return self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Length: %d\r\n%b" % (length, answer))

    do_POST = do_GET

    def do_CONNECT(self):
        self.server.requests.append(self.path)
        self.send_error(403)

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, certificate=None, address=("127.0.0.1", 0)):
    with http.server.ThreadingHTTPServer(address, partial(Handler, directory=str(folder))) as server:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        server.url, server.requests = f"http{'s' if certificate else ''}://127.0.0.1:{server.server_port}", []
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def certificate(folder, name="IP:127.0.0.1"):
    """The file of a new authority, and that of a server's key and certificate."""

    def make(file, *options):
        new = ["req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", f"/CN={file}"]
        files = ["-keyout", f"{file}.key", "-out", f"{file}.crt"]
        subprocess.run([_OPENSSL, *new, *files, *options], cwd=folder, check=True, capture_output=True)

    make("authority", "-addext", "keyUsage=critical,keyCertSign")
    signed = ["-CA", "authority.crt", "-CAkey", "authority.key"]
    make("server", *signed, "-addext", "basicConstraints=CA:FALSE", "-addext", f"subjectAltName={name}")
    (folder / "server.pem").write_text((folder / "server.key").read_text() + (folder / "server.crt").read_text())
    return folder / "authority.crt", folder / "server.pem"
