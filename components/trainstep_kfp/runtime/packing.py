"""Bytes as text that passes unchanged through everything between a pipeline and its container."""

import base64
import bz2

# Base85 without what the kubelet (`$`) and Argo (`{`) expand, and what Go's JSON writes as six bytes.
UNSAFE, SAFE = "${&<>", ",./:["


def pack(data: bytes) -> str:
    # On this much source code, bzip2 is 5% smaller than xz.
    return base64.b85encode(bz2.compress(data)).decode().translate(str.maketrans(UNSAFE, SAFE))


def unpack(text: str) -> bytes:
    return bz2.decompress(base64.b85decode(text.translate(str.maketrans(SAFE, UNSAFE))))
