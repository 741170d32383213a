"""Which of a job's values are secret. They are masked in all that a step shows, and refused in what it hands on."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple
from urllib.parse import quote, quote_plus, unquote

from trainstep.spec.templates import Json
from trainstep.story import masked_data

# Names, as upper-case words with `_` between.
_SURELY_SECRET = re.compile(
    r"(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|(API|ACCESS|SECRET|PRIVATE|ACCOUNT|ENCRYPTION|SIGNING)_?KEY)(_\d+)?$"
)
_MAYBE_SECRET = re.compile(r"TOKEN(?!IZ)|SECRET|PASSW|CREDENTIAL|(^|_)(API)?KEY($|_)|DSN")
_NO_SECRET = re.compile(
    r"(^|_)(NAME|FILE|PATH|DIR|PREFIX|PULL_SECRET|(EOS|BOS|PAD|UNK|SEP|CLS|MASK|STOP|START|END|PLACEHOLDER)_TOKEN"
    r"|(PARTITION|SORT|PRIMARY|JOIN|METRIC|LABEL|TEXT|CACHE|OBJECT|RUN|STEP|IDEMPOTENCY|PUBLIC)_KEY)$"
)
_WORD_BOUNDARY = re.compile(r"[-. ]|(?<=[a-z0-9])(?=[A-Z][a-z])")
_NUMBER_OR_DATE = re.compile(r"[-\d_.,:/+ TZ]+")
_RANDOM = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[-\w+=]{20,}")
_PASSWORD_IN_URL = re.compile(r"://[^/\s:@]*:([^/\s@]+)@")
_PLAIN_WORD = re.compile(r"[a-z]{1,11}")
_SHORTEST = 6
_SHAPES = bytes(ord("0") + byte % 4 for byte in range(256))
_SHAPE_LENGTH = 6
_CAN_COME_FROM_A_SECRET = ("env", "command", "args", "function_kwargs", "archive", "packages", "inputs")


class Fingerprint(NamedTuple):
    """Finds a secret in a text, and does not hold it."""

    length: int
    shape: str  # two bits of each of its first bytes, so that few places need a digest
    digest: str


@dataclass(frozen=True, slots=True)
class Secrets:
    sure: tuple[str, ...] = field(default=(), repr=False)
    likely: tuple[str, ...] = field(default=(), repr=False)
    fingerprints: tuple[Fingerprint, ...] = ()  # of sure ones that the job's variables do not show to be secret
    salt: str = ""
    likely_fingerprints: tuple[Fingerprint, ...] = ()

    @classmethod
    def of(cls, manifest: Json, stored: str = "") -> "Secrets":
        """`stored` is what `fingerprints_of` gave."""
        named = list(variables(manifest))
        sure = spellings(sure_secrets(named))
        likely = spellings(value for name, value in named if secrecy(name, value) == "likely")
        with suppress(ValueError, KeyError, TypeError):
            listed = json.loads(stored)
            return cls(sure, likely, _read(listed["v1"]), str(listed["salt"]), _read(listed.get("likely1", ())))
        return cls(sure, likely) if sure or likely else NO_SECRETS

    def masked(self, text: str) -> str:
        if self is NO_SECRETS:
            return text
        found = (*self._sure_in(text), *self.likely, *self._found(text, self.likely_fingerprints))
        for secret in sorted(found, key=len, reverse=True):  # one may hold another
            text = text.replace(secret, "***")
        return text

    def masked_data(self, data: Any) -> Any:
        return masked_data(data, self.masked)

    def is_surely_in(self, data: Any) -> bool:
        """A password that is a plain word, such as `postgres`, can be in a longer text by chance."""
        found = ((secret, text) for _, text in named_texts(data, with_keys=True) for secret in self._sure_in(text))
        return any(
            secret == text or f":{secret}@" in text or not _PLAIN_WORD.fullmatch(secret) for secret, text in found
        )

    def _sure_in(self, text: str) -> Iterator[str]:
        yield from (secret for secret in self.sure if secret in text)
        yield from self._found(text, self.fingerprints)

    def _found(self, text: str, fingerprints: Sequence[Fingerprint]) -> Iterator[str]:
        if not fingerprints:
            return
        raw = text.encode(errors="replace")
        shapes = raw.translate(_SHAPES).decode()
        for length, shape, digest in fingerprints:
            start = -1
            while (start := shapes.find(shape, start + 1)) >= 0:
                if _digest(raw[start : start + length], self.salt) == digest:
                    yield raw[start : start + length].decode(errors="replace")


NO_SECRETS = Secrets()


def secrecy(name: str, value: str) -> Literal["sure", "likely", "none"]:
    """Of a variable or an argument. What is only likely is masked, and may be handed on."""
    words = _WORD_BOUNDARY.sub("_", name).upper()
    if _NO_SECRET.search(words):
        return "none"
    if _SURELY_SECRET.search(words):
        return "sure"
    if not _MAYBE_SECRET.search(words) or _NUMBER_OR_DATE.fullmatch(value):
        return "none"
    return "sure" if _RANDOM.fullmatch(value) else "likely"


def sure_secrets(named: Iterable[tuple[str, str]]) -> Iterator[str]:
    for name, value in named:
        if secrecy(name, value) == "sure":
            yield value
        for password in _PASSWORD_IN_URL.findall(value):
            yield from (password, unquote(password))


def secret_arguments(arguments: Json) -> list[str]:
    return [secret for secret in sure_secrets(named_texts(arguments)) if len(secret) >= _SHORTEST]


def fingerprints_of(secrets: Iterable[str], salt: str, likely: Iterable[str] = (), stored: str = "") -> str:
    """For an annotation, so that every waiter masks what only the submitter knew to be secret. Empty for none.

    Those that are `stored` already, with the same salt, are kept.
    """
    whole, old = [secret for secret in secrets if secret], Secrets.of({}, stored)
    sure = sorted({*old.fingerprints, *_fingerprints([*whole, *spellings(whole)], salt)})
    maybe = sorted({*old.likely_fingerprints, *_fingerprints(spellings(likely), salt)})
    listed = {"salt": salt, "v1": sure, **({"likely1": maybe} if maybe else {})}
    return json.dumps(listed, separators=(",", ":")) if sure or maybe else ""


def in_order_of_use(values: Iterable[str], fields: Json) -> tuple[str, ...]:
    """So each keeps its number, and its key in the job's Secret, when it is rotated."""
    values = sorted(filter(None, values))
    numbers = re.findall(r"\0(\d+)\0", " ".join(text for _, text in named_texts(without_values(fields, values))))
    return tuple(dict.fromkeys([*(values[int(each)] for each in numbers if int(each) < len(values)), *values]))


def without_values(fields: Json, values: Sequence[str]) -> Json:
    """A job's fields with a number for each of these values, wherever it would reach a pod through a Secret."""

    def walk(data: Any, *, inside: bool) -> Any:
        if isinstance(data, dict):
            return {key: walk(data[key], inside=inside or key in _CAN_COME_FROM_A_SECRET) for key in sorted(data)}
        if isinstance(data, list):
            return [walk(item, inside=inside) for item in data]
        if inside and isinstance(data, str):
            return re.sub(any_of(values), lambda found: f"\0{values.index(found[0])}\0", data)
        return data

    return dict(walk(fields, inside=False)) if values else fields


def secrets_in(manifest: Json) -> tuple[str, ...]:
    """Every form of every value of its variables that is to be masked."""
    secrets = Secrets.of(manifest)
    return (*secrets.sure, *secrets.likely)


def spellings(values: Iterable[str]) -> tuple[str, ...]:
    """Every form in which these may be printed."""
    found: set[str] = set()
    for written in values:
        for value in {written, written.replace("$$", "$")}:  # the kubelet hands on the second
            for part in {value, value.strip(), *map(str.strip, value.splitlines())}:
                if len(part) >= _SHORTEST:
                    found.update(_encodings(part))
    return tuple(sorted(found))


def variables(data: Any) -> Iterator[tuple[str, str]]:
    """The literal environment variables anywhere in a manifest."""
    if isinstance(data, dict):
        for key, value in data.items():
            if key == "env" and isinstance(value, list):
                named = (item for item in value if isinstance(item, dict) and item.get("value"))
                yield from ((str(item.get("name")), str(item["value"])) for item in named)
            else:
                yield from variables(value)
    elif isinstance(data, list):
        for item in data:
            yield from variables(item)


def named_texts(data: Any, name: str = "", *, with_keys: bool = False) -> Iterator[tuple[str, str]]:
    """Each text in JSON data, with the key that it stands under."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from [("", key)] if with_keys else []
            yield from named_texts(value, key, with_keys=with_keys)
    elif isinstance(data, list):
        for item in data:
            yield from named_texts(item, name, with_keys=with_keys)
    elif isinstance(data, str):
        yield name, data


def any_of(values: Iterable[str]) -> str:
    """A regular expression. One value may hold another, so the longest come first."""
    return "|".join(map(re.escape, sorted(values, key=len, reverse=True)))


def _read(listed: Any) -> tuple[Fingerprint, ...]:
    return tuple(Fingerprint(int(length), str(shape), str(digest)) for length, shape, digest in listed)


def _fingerprints(forms: Iterable[str], salt: str) -> Iterator[Fingerprint]:
    for raw in (form.encode(errors="replace") for form in forms):
        yield Fingerprint(len(raw), raw[:_SHAPE_LENGTH].translate(_SHAPES).decode(), _digest(raw, salt))


def _digest(raw: bytes, salt: str) -> str:
    return hashlib.sha256(salt.encode() + raw).hexdigest()[:10]


def _encodings(text: str) -> set[str]:
    raw = text.encode(errors="replace")
    in_urls = {quote(raw), quote(raw, safe=""), quote_plus(raw)}
    return {text, repr(text)[1:-1], json.dumps(text)[1:-1], base64.b64encode(raw).decode().rstrip("="), *in_urls}
