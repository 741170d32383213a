"""Stand-ins for EKS, STS, GKE and Google's token endpoint, and the webhook by which the API server asks them.

They follow the clouds' documentation, and check every signature with code of their own.
"""

import base64
import hashlib
import hmac
import json
import re
import secrets
import time
from collections import Counter
from datetime import datetime, timezone
from urllib.parse import parse_qsl, quote, urlsplit

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from tests.harness.loopback import HOST, Handler, Server, write_certificate

CLUSTER, REGION, PROJECT, LOCATION = "gpus", "eu-west-1", "research", "europe-west4"
AWS_USER, AWS_ROLE = "arn:aws:iam::111122223333:user/airflow", "arn:aws:iam::111122223333:role/training"
GOOGLE_USER, GOOGLE_NUMBER = f"airflow@{PROJECT}.iam.gserviceaccount.com", "104211235813"
_EKS_TOKEN_SECONDS = 15 * 60


class Rejected(Exception):
    pass


class Aws:
    def __init__(self):
        self.keys = {}  # by id: the secret, the session token, and whose they are
        self.cluster = {}
        self.ahead = 0  # its clock

    def new_key(self, owner=AWS_USER, session=None):
        key, secret = f"FAKE{secrets.token_hex(8).upper()}", secrets.token_hex(20)
        self.keys[key] = secret, session, owner
        return key, secret

    def owner_of_token(self, token):
        url = urlsplit(_decode(token.removeprefix("k8s-aws-v1.")).decode())
        query = dict(parse_qsl(url.query))
        signature, names = query.pop("X-Amz-Signature"), query["X-Amz-SignedHeaders"]
        signed = datetime.strptime(query["X-Amz-Date"], "%Y%m%dT%H%M%SZ").replace(tzinfo=timezone.utc)
        _require((url.scheme, url.netloc) == ("https", f"sts.{REGION}.amazonaws.com"), "not the regional STS")
        _require(query["Action"] == "GetCallerIdentity", "another action")
        _require(names == "host;x-k8s-aws-id", "the cluster's name is not signed")
        _require(0 <= int(query["X-Amz-Expires"]) <= _EKS_TOKEN_SECONDS, "too long an expiry")
        _require(time.time() + self.ahead - signed.timestamp() < _EKS_TOKEN_SECONDS, "expired")
        request = _canonical("GET", url.path, query, {"host": url.netloc, "x-k8s-aws-id": CLUSTER}, b"")
        given = query["X-Amz-Credential"], query["X-Amz-Date"], query.get("X-Amz-Security-Token"), signature
        return self._signer(request, "sts", *given)

    def describe_cluster(self, request):
        self._sender(request, "eks")
        name = request.path.rpartition("/")[2]
        if name != CLUSTER:
            return 404, {"__type": "ResourceNotFoundException", "message": f"No cluster found for name: {name}."}
        return 200, {"cluster": {"name": name, **self.cluster}}

    def assume_role(self, request):
        self._sender(request, "sts")
        session = secrets.token_hex(32)
        key, secret = self.new_key(dict(parse_qsl(request.body.decode()))["RoleArn"], session)
        expiry = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() + 3600))
        parts = {"AccessKeyId": key, "SecretAccessKey": secret, "SessionToken": session, "Expiration": expiry}
        text = "".join(f"<{name}>{value}</{name}>" for name, value in parts.items())
        for tag in ("Credentials", "AssumeRoleResult", "AssumeRoleResponse"):
            text = f"<{tag}>{text}</{tag}>"
        return 200, text

    def _sender(self, request, service):
        given = dict(re.findall(r"(\w+)=([^,]+)", request.headers["Authorization"]))
        headers = {name: request.headers[name] for name in given["SignedHeaders"].split(";")}
        text = _canonical(request.command, request.path, {}, headers, request.body)
        date, session = request.headers["X-Amz-Date"], request.headers["X-Amz-Security-Token"]
        return self._signer(text, service, given["Credential"], date, session, given["Signature"])

    def _signer(self, request, service, credential, date, session, signature):
        key, _, scope = credential.partition("/")
        _require(key in self.keys, "The security token included in the request is invalid.")
        secret, its_session, owner = self.keys[key]
        _require((scope, session) == (f"{date[:8]}/{REGION}/{service}/aws4_request", its_session), "another scope")
        digest = f"AWS4{secret}".encode()
        for part in (*scope.split("/"), f"AWS4-HMAC-SHA256\n{date}\n{scope}\n{_sha256(request.encode())}"):
            digest = hmac.digest(digest, part.encode(), "sha256")
        # AWS, too, quotes the request after the first line.
        _require(digest.hex() == signature, f"The request signature does not match.\n\n{request}")
        return owner


class Google:
    def __init__(self, url):
        self.keys, self.tokens = {}, {}
        self.cluster = {}
        self.ahead = 0
        self._url = url

    def new_key(self):
        key, name = rsa.generate_private_key(65537, 2048), secrets.token_hex(8)
        self.keys[name] = key.public_key()
        return {
            "type": "service_account",
            "private_key_id": name,
            "private_key": key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode(),
            "client_email": GOOGLE_USER,
            "token_uri": f"{self._url}/token",
        }

    def owner_of_token(self, token):
        _require(token in self.tokens, "unknown")
        expiry, scopes = self.tokens[token]
        _require(time.time() + self.ahead < expiry, "expired")
        return GOOGLE_USER if "https://www.googleapis.com/auth/userinfo.email" in scopes else GOOGLE_NUMBER

    def issue(self, request):
        claims = self._claims(dict(parse_qsl(request.body.decode()))["assertion"])
        token = f"ya29.{secrets.token_hex(32)}"
        self.tokens[token] = time.time() + self.ahead + 3600, claims["scope"].split()
        return 200, {"access_token": token, "expires_in": 3600, "token_type": "Bearer"}

    def get_cluster(self, request):
        self._claims(request.headers["Authorization"].removeprefix("Bearer "))  # the client signs this one itself
        name = urlsplit(request.path).path.removeprefix("/v1/")
        if name != f"projects/{PROJECT}/locations/{LOCATION}/clusters/{CLUSTER}":
            return 404, {"error": {"code": 404, "message": f"Not found: {name}.", "status": "NOT_FOUND"}}
        return 200, {"name": CLUSTER, **self.cluster}

    def _claims(self, jwt):
        header, claims, signature = map(_decode, jwt.split("."))
        signed, claims = jwt.rpartition(".")[0].encode(), json.loads(claims)
        try:
            self.keys[json.loads(header)["kid"]].verify(signature, signed, padding.PKCS1v15(), hashes.SHA256())
        except (KeyError, InvalidSignature):
            raise Rejected("Invalid JWT Signature.") from None
        _require(claims["exp"] > time.time(), "expired")
        return claims


class Clouds:
    """All on one port. `down` has the services that answer 503, and `asked` counts the requests to each."""

    def __init__(self, folder):
        self.certificate_file, key_file = folder / "clouds.crt", folder / "clouds.key"
        write_certificate(self.certificate_file, key_file)
        self._server = Server(self, _Handler, self.certificate_file, key_file)
        self.url = f"https://{HOST}:{self._server.port}"
        self.reset()

        webhook = folder / "webhook.json"
        server = {"server": f"{self.url}/review", "certificate-authority": str(self.certificate_file)}
        config = {
            "clusters": [{"name": "clouds", "cluster": server}],
            "contexts": [{"name": "clouds", "context": {"cluster": "clouds", "user": "nobody"}}],
            "users": [{"name": "nobody", "user": {}}],
        }
        webhook.write_text(json.dumps({"apiVersion": "v1", "kind": "Config", "current-context": "clouds", **config}))
        self.apiserver_flags = [
            f"--authentication-token-webhook-config-file={webhook}",
            "--authentication-token-webhook-version=v1",
            "--authentication-token-webhook-cache-ttl=0s",
        ]

    def reset(self):
        self.aws, self.google = Aws(), Google(self.url)
        self.down, self.asked = set(), Counter()

    def lead_to(self, url, certificate_file):
        authority = base64.b64encode(certificate_file.read_bytes()).decode()
        self.aws.cluster = {"status": "ACTIVE", "endpoint": url, "certificateAuthority": {"data": authority}}
        self.google.cluster = {"endpoint": urlsplit(url).netloc, "masterAuth": {"clusterCaCertificate": authority}}

    def review(self, request):
        review = json.loads(request.body)
        token = review["spec"]["token"]
        try:
            user = (self.aws if token.startswith("k8s-aws-v1.") else self.google).owner_of_token(token)
            review["status"] = {"authenticated": True, "user": {"username": user}}
        except Rejected as why:
            review["status"] = {"authenticated": False, "error": str(why)}
        return 200, review

    def close(self):
        self._server.close()


class _Handler(Handler):
    def do_GET(self):
        clouds = self.server.owner
        self.body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        service, serve = {
            "": ("sts", clouds.aws.assume_role),
            "clusters": ("eks", clouds.aws.describe_cluster),
            "token": ("oauth", clouds.google.issue),
            "v1": ("gke", clouds.google.get_cluster),
            "review": ("webhook", clouds.review),
        }[urlsplit(self.path).path.split("/")[1]]
        clouds.asked[service] += 1
        try:
            status, answer = (503, _error(service, "try later")) if service in clouds.down else serve(self)
        except Rejected as why:
            status, answer = 403, _error(service, str(why))
        body = answer if isinstance(answer, str) else json.dumps(answer)
        self.answer(status, body.encode(), [("Content-Type", "application/json")])

    do_POST = do_GET


def _error(service, text):
    return {
        "sts": f"<ErrorResponse><Error><Code>Refused</Code><Message>{text}</Message></Error></ErrorResponse>",
        "oauth": {"error": "invalid_grant", "error_description": text},
        "gke": {"error": {"message": text}},
    }.get(service, {"message": text})


def _canonical(method, path, query, headers, body):
    pairs = "&".join(f"{name}={quote(value, safe='')}" for name, value in sorted(query.items()))
    lines = "".join(f"{name}:{value}\n" for name, value in headers.items())
    return "\n".join([method, path, pairs, lines, ";".join(headers), _sha256(body)])


def _sha256(data):
    return hashlib.sha256(data).hexdigest()


def _decode(text):
    return base64.urlsafe_b64decode(text + "=" * (-len(text) % 4))


def _require(condition, otherwise):
    if not condition:
        raise Rejected(otherwise)
