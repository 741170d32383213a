"""What Airflow masks, and what the core does. Each tells the other."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from airflow.providers.common.compat.sdk import redact
from airflow.providers.common.compat.version_compat import AIRFLOW_V_3_0_PLUS, AIRFLOW_V_3_1_PLUS

from trainstep.engine.drafts import named_texts

# The provider common-compat has it only from 1.22, and the constraints of Airflow 3.3.1 pin 1.18.
if TYPE_CHECKING or AIRFLOW_V_3_1_PLUS:
    from airflow.sdk.log import mask_secret
elif AIRFLOW_V_3_0_PLUS:
    from airflow.sdk.execution_time.secrets_masker import mask_secret
else:
    from airflow.utils.log.secrets_masker import mask_secret

_masked_only_for_us: set[str] = set()  # like Airflow's own list, for the life of the process


def mask(secrets: Iterable[str]) -> None:
    for secret in secrets:
        if redact(secret) == secret:
            _masked_only_for_us.add(secret)
        mask_secret(secret)


def masked_by_airflow(data: Any) -> set[str]:
    """The values in `data` that Airflow takes for secrets, such as a connection's password."""
    return {secret for _, text in named_texts(data) for secret in _hidden_parts(text)} - _masked_only_for_us


def _hidden_parts(text: str) -> Iterator[str]:
    """Airflow has no public list of its secrets, so they are read off what it does to the text."""
    shown = str(redact(text))
    if shown != text:
        found = re.fullmatch("(.+?)".join(map(re.escape, shown.split("***"))), text, re.DOTALL)
        yield from (part for part in (found.groups() if found else [text]) if part != "***")
