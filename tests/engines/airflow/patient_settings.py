"""The `airflow_local_settings` of the tests' Airflow 3.

It kills a stopped task 5 s after SIGTERM, and has no setting for that. A machine that runs all of its services and a
dozen tasks can take a second over each request, so what a stopped task had time to say would depend on the load.
"""

from functools import partialmethod

from airflow.sdk.execution_time.supervisor import WatchedSubprocess

WatchedSubprocess.kill = partialmethod(WatchedSubprocess.kill, escalation_delay=60)
