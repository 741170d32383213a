"""Ports, a certificate and an HTTPS server, all on 127.0.0.1."""

import ipaddress
import socket
import ssl
import struct
import sys
import threading
from datetime import datetime, timedelta, timezone
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

HOST = "127.0.0.1"


class Port:
    """A free port that stays ours while its server is down, so that a parallel test cannot be given it."""

    def __init__(self):
        self._holder = socket.socket()
        self._holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._holder.bind((HOST, 0))
        self.number = self._holder.getsockname()[1]
        if sys.platform != "linux":  # Only Linux lets a server bind beside the holder.
            self.release()

    def release(self):
        self._holder.close()


def write_certificate(certificate_file, key_file):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "test")])
    now, day = datetime.now(timezone.utc), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(HOST))]), False)
        .sign(key, hashes.SHA256())
    )
    certificate_file.write_bytes(certificate.public_bytes(Encoding.PEM))
    key_file.write_bytes(key.private_bytes(Encoding.PEM, PrivateFormat.TraditionalOpenSSL, NoEncryption()))


class Server(ThreadingTCPServer):
    """Serves from construction until close(). Handlers reach their owner as `self.server.owner`."""

    allow_reuse_address = daemon_threads = True
    request_queue_size = 1024

    def __init__(self, owner, handler, certificate_file, key_file, port=0):
        super().__init__((HOST, port), handler)
        self.owner = owner
        self.port = self.server_address[1]
        self._connections = set()
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._tls.load_cert_chain(certificate_file, key_file)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def get_request(self):
        plain, address = self.socket.accept()
        connection = self._tls.wrap_socket(plain, server_side=True, do_handshake_on_connect=False)
        self._connections.add(connection)
        return connection, address

    def shutdown_request(self, request):
        self._connections.discard(request)
        request.close()  # With no shutdown first, which would turn a reset into an orderly end.

    def handle_error(self, request, client_address):
        if not isinstance(sys.exc_info()[1], OSError):  # A client may leave at any time.
            super().handle_error(request, client_address)

    def close(self):
        self.shutdown()
        self.server_close()
        for connection in list(self._connections):
            sever(connection)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *args):
        pass

    def begin(self, status, headers):
        self.send_response_only(status)
        for name, value in headers:
            self.send_header(name, value)
        self.end_headers()

    def answer(self, status, body, headers=()):
        self.begin(status, [*headers, ("Content-Length", len(body))])
        self.wfile.write(body)

    def begin_stream(self, status, headers):
        self.begin(status, [*headers, ("Transfer-Encoding", "chunked")])

    def chunk(self, data):
        """An empty chunk ends the stream."""
        self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))

    def reset(self):
        self.close_connection = True
        self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def sever(connection):
    """End a connection under its TLS layer, which another thread may be using."""
    try:
        socket.socket.shutdown(connection, socket.SHUT_RDWR)
    except OSError:
        return
