"""An engine's connections, for tests of the core."""

from trainstep.spec.connections import CloudAccess, Connections
from trainstep.spec.settings import ConnectionField

PASSWORD = {"connection": "db", "field": "password"}


def connections(word="FAKE-word"):
    """The same `word` is the password of `db`, and the key of `s3` and of `gcs`."""
    s3 = CloudAccess({"AWS_SECRET_ACCESS_KEY": word, "AWS_REGION": "eu"}, identity=frozenset({"AWS_SECRET_ACCESS_KEY"}))
    gcs = CloudAccess({}, {"KEY_FILE": word}, frozenset({"KEY_FILE"}))
    return Connections({ConnectionField(**PASSWORD): word}, {"s3": s3, "other": s3, "gcs": gcs}, (word,))
