"""Airflow's own keywords of a task, for type checkers. With `**kwargs: Any` they would pass over a misspelt one."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, TypedDict


class TaskKeywords(TypedDict, total=False):
    task_id: str
    task_display_name: str | None
    dag: Any
    task_group: Any
    owner: str
    params: Any
    default_args: Mapping[str, Any] | None
    start_date: datetime | None
    end_date: datetime | None
    trigger_rule: Any
    depends_on_past: bool
    ignore_first_depends_on_past: bool
    wait_for_past_depends_before_skipping: bool
    wait_for_downstream: bool
    retries: int | None
    retry_delay: timedelta | float
    retry_exponential_backoff: float
    max_retry_delay: timedelta | float | None
    retry_policy: Any
    execution_timeout: timedelta | None
    sla: timedelta | None
    priority_weight: int
    weight_rule: Any
    queue: str
    pool: str | None
    pool_slots: int
    task_concurrency: int | None
    max_active_tis_per_dag: int | None
    max_active_tis_per_dagrun: int | None
    executor: str | None
    executor_config: Mapping[str, Any] | None
    resources: Mapping[str, Any] | None
    run_as_user: str | None
    email: Any
    email_on_retry: bool
    email_on_failure: bool
    on_execute_callback: Any
    on_failure_callback: Any
    on_success_callback: Any
    on_retry_callback: Any
    on_skipped_callback: Any
    pre_execute: Any
    post_execute: Any
    do_xcom_push: bool
    multiple_outputs: bool
    inlets: Any
    outlets: Any
    map_index_template: str | None
    render_template_as_native_obj: bool | None
    allow_nested_operators: bool
    logger_name: str | None
    doc: str | None
    doc_md: str | None
    doc_json: str | None
    doc_yaml: str | None
    doc_rst: str | None
