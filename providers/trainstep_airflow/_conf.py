"""Airflow's settings. The provider common-compat has them from 1.12, and the constraints of Airflow 3.1.6 pin 1.11."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from airflow.sdk.configuration import conf
else:
    try:
        from airflow.sdk.configuration import conf
    except ImportError:  # before Airflow 3.2
        from airflow.configuration import conf

__all__ = ["conf"]
