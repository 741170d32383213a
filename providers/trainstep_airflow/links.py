"""The button that leads from a task to its job in a dashboard."""

from typing import Any

from airflow.providers.common.compat.sdk import BaseOperatorLink


class TrainingJobLink(BaseOperatorLink):
    name = "Training job"
    xcom_key = "trainstep_link"  # pushed as soon as there is a job, so the link works while it runs

    def get_link(self, operator: Any, *, ti_key: Any) -> str:
        from airflow.providers.common.compat.sdk import XCom

        return str(XCom.get_value(ti_key=ti_key, key=self.xcom_key) or "")
