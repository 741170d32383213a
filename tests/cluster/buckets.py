"""A test's folder in a bucket that pods can reach."""

import os
from urllib.parse import urlsplit

from obstore.store import S3Store


class Bucket:
    def __init__(self, cluster, address):
        url = urlsplit(address)
        self.key, self.secret, self.endpoint = url.username, url.password, f"{url.scheme}://{url.hostname}:{url.port}"
        self.uri = f"s3:/{url.path}/{cluster.namespace}"
        here = os.environ.get("TRAINSTEP_TEST_S3_HERE", self.endpoint)
        keys = {"access_key_id": self.key, "secret_access_key": self.secret}
        self.files = S3Store.from_url(self.uri, endpoint=here, client_options={"allow_http": True}, **keys)
        # The image has no client, so each pod installs it.
        self.index = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(cluster.shared / "wheels")}

    def read(self, uri):
        return bytes(self.files.get(uri.removeprefix(f"{self.uri}/")).bytes())
