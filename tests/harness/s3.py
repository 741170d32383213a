"""A real S3 server, SeaweedFS, on loopback."""

import json
import secrets
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from obstore.exceptions import BaseError
from obstore.store import S3Store

from tests.harness.apiserver import TETHER
from tests.harness.loopback import HOST, Port
from tests.harness.waiting import eventually

PROGRAMS = Path(__file__).resolve().parents[2] / ".tools" / "s3" / "bin"
BUCKET = "models"
_RIGHTS = {"writer": ["Admin"], "reader": ["Read", "List"], "stranger": ["Read:elsewhere"]}


class S3Server:
    def __init__(self, directory, host=HOST):
        if not (PROGRAMS / "weed").exists():
            pytest.skip("weed is not in .tools/s3/bin")
        self._secrets = {name: secrets.token_hex(16) for name in _RIGHTS}
        identities = [
            {"name": name, "credentials": [{"accessKey": name, "secretKey": self._secrets[name]}], "actions": actions}
            for name, actions in _RIGHTS.items()
        ]
        (directory / "s3.json").write_text(json.dumps({"identities": identities}))
        parts = ("master", "volume", "filer", "s3")
        self._ports = {f"{part}.port{kind}": Port() for part in parts for kind in ("", ".grpc")}
        self.port = self._ports["s3.port"].number
        self.url = f"http://{host}:{self.port}"
        options = [f"-{name}={port.number}" for name, port in self._ports.items()]
        options += [f"-dir={directory}", f"-ip={host}", f"-ip.bind={host}", "-master.telemetry=false"]
        options += ["-master.volumeSizeLimitMB=4096", "-volume.max=100", "-master.peers=none"]
        options += ["-filer", "-s3", "-s3.port.iceberg=0", f"-s3.config={directory / 's3.json'}"]
        with (directory / "log").open("w") as log:
            command = ["sh", "-c", TETHER, "sh", PROGRAMS / "weed", "server", *options]
            self._process = subprocess.Popen(command, cwd=directory, stdin=subprocess.PIPE, stdout=log, stderr=log)
        self.client = S3Store(
            BUCKET,
            endpoint=self.url,
            access_key_id="writer",
            secret_access_key=self._secrets["writer"],
            client_options={"allow_http": True},
            retry_config={"max_retries": 10},  # a new server answers some parallel writes with 500
        )
        eventually(self._takes_a_file, timeout=120, what=f"SeaweedFS; see {directory / 'log'}")

    def variables(self, identity="writer"):
        keys = {"AWS_ACCESS_KEY_ID": identity, "AWS_SECRET_ACCESS_KEY": self._secrets[identity]}
        return {**keys, "AWS_ENDPOINT_URL": self.url}

    def folder(self, name):
        return Folder(self, name)

    def close(self):
        self._process.kill()
        self._process.communicate()

    def _takes_a_file(self):
        """Which also makes the bucket."""
        with suppress(BaseError, OSError):
            return self.client.put("first", b"1")
        return None


class Folder:
    def __init__(self, server, name):
        self.server, self.uri, self.variables = server, f"s3://{BUCKET}/{name}", server.variables()

    def put(self, files):
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            self.server.client.put(self._key(f"{self.uri}/{name}"), data)

    def names(self, uri=None):
        key = self._key(uri or self.uri)
        return sorted(each["path"][len(key) + 1 :] for each in self.server.client.list(key).collect())

    def read(self, uri):
        return bytes(self.server.client.get(self._key(uri)).bytes())

    def files(self, uri):
        """As text, without trainstep's records."""
        return {name: self.read(f"{uri}/{name}").decode() for name in self.names(uri) if ".trainstep/" not in name}

    def delete(self, uri):
        self.server.client.delete(self._key(uri))

    def _key(self, uri):
        return uri.removeprefix(f"s3://{BUCKET}/")
