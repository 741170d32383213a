"""A transfer's failure as one line, which names what failed and holds no secret."""

from __future__ import annotations

import re
from contextlib import contextmanager
from typing import Iterator

from ..pod import PreparationError

_ADVICE = {  # by what an error's text holds
    r"169\.254\.169\.254|metadata\.google": "the pod has no credentials; give them in `env_from`",
    r"PermanentRedirect|AuthorizationHeaderMalformed|redirect without": "the bucket is elsewhere; set AWS_REGION",
    r"No CA certificates": "the image has no CA certificates; add them, or set SSL_CERT_FILE",
    r"NoSuchBucket|ContainerNotFound": "there is no such bucket",
    r"InvalidAccessKeyId|SignatureDoesNotMatch|ExpiredToken": "the credentials are wrong or have expired",
    r"\b40[13] (Unauthorized|Forbidden)": "access is denied; check the credentials and their rights",
    r"(?i)precondition": "it changed while it was being downloaded",
    r"illegal (path segment|character)|empty path segment": "it holds a name with `..`, `//` or a control character",
}


@contextmanager
def doing(what: str) -> Iterator[None]:
    try:
        yield
    except PreparationError as error:
        raise PreparationError(f"{what}: {error}") from None
    except Exception as error:  # the client's errors, those of HTTP and those of the disk have no other base
        raise PreparationError(f"{what}: {_why(str(error) or type(error).__name__)}") from None


def _why(text: str) -> str:
    advice = (advice for sign, advice in _ADVICE.items() if re.search(sign, text))
    # A server's answer may quote a key, and an address a signature.
    return next(advice, re.sub(r"\?\S+|<\?xml.*|<Error>.*", "", text.partition("\n")[0])[:400].strip())
