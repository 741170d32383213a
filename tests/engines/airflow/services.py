"""The processes that `airflow standalone` starts, on loopback, and a user's actions through the REST API."""

import json
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import threading
import time
import uuid
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

import psutil
import urllib3

from tests.harness.waiting import eventually

PATIENCE = 240
DAGS = Path(__file__).with_name("service_dags.py")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Services:
    def __init__(self, home, **variables):
        self.home, self.port, self.processes = home, free_port(), {}
        self.url = f"http://127.0.0.1:{self.port}"
        # On SQLite, an API server can deadlock between a user's request and any other that writes. So tasks
        # have a server of their own, and the user does one thing at a time.
        self.tasks_port, self.one_request = free_port(), threading.Lock()
        chosen = os.environ.get("TRAINSTEP_TEST_AIRFLOW")
        self.bin = Path(chosen).absolute() / "bin" if chosen else Path(sys.executable).parent
        self.is_2 = any(self.bin.parent.glob("lib/*/site-packages/apache_airflow-2.*"))
        settings = {
            "core": {
                "dags_folder": DAGS,
                "load_examples": False,
                "dags_are_paused_at_creation": False,
                "executor": "LocalExecutor",
                "parallelism": 14,
                "simple_auth_manager_users": "tester:admin",
                "simple_auth_manager_passwords_file": home / "passwords.json",
                "execution_api_server_url": f"http://127.0.0.1:{self.tasks_port}/execution/",
                "dagbag_import_timeout": PATIENCE,
            },
            "api": {"base_url": self.url, "workers": 1, "auth_backends": "airflow.api.auth.backend.default"},
            "api_auth": {"jwt_secret": uuid.uuid4().hex * 2, "jwt_issuer": "tests"},  # 3.0 has no issuer of its own
            "database": {"sql_alchemy_conn": f"sqlite:///{home}/airflow.db?timeout=60"},
            "dag_processor": {"min_file_process_interval": 3600, "dag_file_processor_timeout": PATIENCE},
            "scheduler": {"min_file_process_interval": 3600, "schedule_after_task_execution": False},
            "workers": {"execution_api_timeout": 60},
            "trainstep": {"dashboard_url": "https://dashboard.example/{namespace}/{name}"},
        }
        self.environment = {
            **{k: v for k, v in os.environ.items() if not k.upper().endswith("_PROXY") and "AIRFLOW" not in k},
            **{f"AIRFLOW__{s}__{k}".upper(): str(v) for s, options in settings.items() for k, v in options.items()},
            "AIRFLOW_HOME": str(home),
            "_AIRFLOW__SKIP_DATABASE_EXECUTOR_COMPATIBILITY_CHECK": "1",
            "PATH": f"{self.bin}{os.pathsep}{os.environ['PATH']}",
            "KUBECONFIG": str(home / "no-kubeconfig"),
            "TRAINSTEP_BACKEND": "local",
            "TRAINSTEP_LOCAL_DIR": str(home / "local"),
            **variables,
        }
        self.headers, self.password = {}, uuid.uuid4().hex

    def start(self):
        (self.home / "passwords.json").write_text(json.dumps({"tester": self.password}))
        self.launch("db", "migrate")
        assert self.processes.pop("db").wait() == 0, (self.home / "db.log").read_text()
        self.query("PRAGMA journal_mode=WAL")
        if self.is_2:
            (self.home / "webserver_config.py").write_text('AUTH_ROLE_PUBLIC = "Admin"\n')
            self.launch("webserver", "--hostname", "127.0.0.1", "--port", str(self.port), "--workers", "1")
        else:
            (self.home / "config").mkdir(exist_ok=True)
            shutil.copy(DAGS.with_name("patient_settings.py"), self.home / "config" / "airflow_local_settings.py")
            for apps, port in (("core", self.port), ("execution", self.tasks_port)):
                self.launch("api-server", "--apps", apps, "--host", "127.0.0.1", "--port", str(port), label=apps)
            self.launch("dag-processor")
        self.launch("scheduler")
        self.launch("triggerer")
        eventually(self._log_in, PATIENCE, f"the API server; see {self.home}")
        eventually(lambda: self.is_2 or _listens(self.tasks_port), PATIENCE, f"the tasks' server; see {self.home}")
        eventually(lambda: self.query("SELECT 1 FROM serialized_dag"), PATIENCE, f"the DAGs; see {self.home}")

    def launch(self, name, *arguments, label=None):
        command = [
            self.bin / "airflow",
            name,
            *arguments,
            *["--skip-serve-logs"] * (name in ("scheduler", "triggerer")),
        ]
        with (self.home / f"{label or name}.log").open("a") as log:
            self.processes[label or name] = subprocess.Popen(
                command, env=self.environment, stdout=log, stderr=log, cwd=self.home, start_new_session=True
            )

    def stop(self, name, patience=60):
        process = self.processes.pop(name)
        with suppress(psutil.NoSuchProcess):
            family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(patience)
            for member in family:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
        process.wait()

    def close(self):
        for name in list(self.processes):
            self.stop(name, patience=0)
        for folder in self.home.glob("runs/*"):
            (folder / "over").touch()

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.home / "airflow.db", timeout=60)) as database:
            return database.execute(sql, values).fetchall()

    def api(self, method, path, body=None):
        url = f"{self.url}/api/{'v1' if self.is_2 else 'v2'}{path}"
        for _ in range(5):  # SQLite turns a writer away now and then
            with self.one_request:
                answer = urllib3.request(method, url, json=body, headers=self.headers, timeout=PATIENCE, retries=False)
            if answer.status < 500:
                break
            time.sleep(1)
        assert answer.status < 300, answer.data
        return json.loads(answer.data or "null")

    def trigger(self, dag):
        return Run(self, dag).create()

    def _log_in(self):
        with suppress(urllib3.exceptions.HTTPError):
            patient = {"retries": False, "timeout": PATIENCE}
            if self.is_2:
                urllib3.request("GET", f"{self.url}/health", **patient)
            else:
                user = {"username": "tester", "password": self.password}
                answer = urllib3.request("POST", f"{self.url}/auth/token", json=user, **patient)
                self.headers = {"Authorization": f"Bearer {answer.json()['access_token']}"}
            return True
        time.sleep(1)
        return False


class Run:
    """A DAG run, and the trainer of service_dags.py, which is steered through files."""

    def __init__(self, airflow, dag):
        self.airflow, self.dag, self.id = airflow, dag, uuid.uuid4().hex[:8]
        self.path = f"/dags/{dag}/dagRuns/{self.id}"
        self.folder = airflow.home / "runs" / self.id
        self.folder.mkdir(parents=True)
        (self.folder / "starts").touch()

    def create(self):
        body = {"dag_run_id": self.id, "conf": {"folder": str(self.folder)}}
        self.airflow.api(
            "POST", f"/dags/{self.dag}/dagRuns", body | ({} if self.airflow.is_2 else {"logical_date": None})
        )
        return self

    def over(self, state="success"):
        """Until the scheduler is done with the run: a clear in the same instant would be lost."""
        self.until(lambda: self.airflow.query("SELECT state FROM dag_run WHERE run_id = ?", self.id) == [(state,)])
        return self

    def recreate(self):
        self.airflow.api("DELETE", self.path)
        self.create()

    def mark(self, state):
        body = {"new_state": state} | ({"dry_run": False} if self.airflow.is_2 else {})
        self.airflow.api("PATCH", f"{self.path}/taskInstances/train", body)

    def clear(self):
        if self.airflow.is_2:  # its REST API answers 200 for a running task, and leaves it running
            date = self.airflow.api("GET", self.path)["logical_date"]
            command = [self.airflow.bin / "airflow", "tasks", "clear", self.dag, "--yes", "-s", date, "-e", date]
            subprocess.run(command, env=self.airflow.environment, check=True, capture_output=True)
            return
        body = {"dag_run_id": self.id, "dry_run": False, "only_failed": False, "reset_dag_runs": True}
        self.airflow.api("POST", f"/dags/{self.dag}/clearTaskInstances", body)

    def link(self):
        links = self.airflow.api("GET", f"{self.path}/taskInstances/train/links")
        return links.get("extra_links", links)["Training job"]

    def tab(self, *, signed_in=True, dag_id=None, **changes):
        """The status and the text of the Training tab's page."""
        query = {"run_id": self.id, "task_id": "train", "map_index": "{MAP_INDEX}", **changes}
        headers = self.airflow.headers if signed_in else {}
        url = f"{self.airflow.url}/trainstep/dags/{dag_id or self.dag}/training"
        answer = urllib3.request("GET", url, fields=query, headers=headers, timeout=PATIENCE)
        return answer.status, answer.data.decode()

    def result(self, key="return_value"):
        path = f"{self.path}/taskInstances/train/xcomEntries/{key}?stringify=false"
        return self.airflow.api("GET", path)["value"]

    def jobs(self):
        return [path for path in self.airflow.home.glob("local/jobs/*/[!.]*/job.json") if self.id in _text_of(path)]

    def hand_overs(self):
        return self.airflow.query("SELECT key FROM variable WHERE description LIKE ?", f"%/{self.id},%")

    def rendered(self):
        return self.airflow.api("GET", f"{self.path}/taskInstances/train")["rendered_fields"]

    def state(self, task="train"):
        return self._column("state", task)

    def seconds(self):
        began, ended = (datetime.fromisoformat(self._column(name, "train")) for name in ("start_date", "end_date"))
        return (ended - began).total_seconds()

    def log(self, attempt):
        files = self.airflow.home.glob(f"logs/dag_id={self.dag}/run_id={self.id}/task_id=train/attempt={attempt}.log*")
        return "".join(file.read_text() for file in sorted(files))

    def signal_worker(self, number):
        workers = psutil.Process(self.airflow.processes["scheduler"].pid).children(recursive=True)
        pid = self._column("pid", "train")
        next(worker for worker in workers if worker.pid == pid).send_signal(number)

    def until(self, condition):
        give_up = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < give_up, f"{self.dag}/{self.id} is {self.state()}; see {self.airflow.home}"
            time.sleep(0.5)

    def waiting(self):
        """Until the task, or its trigger, shows the newest trainer's log."""
        self.until(lambda: any(f"trainer {pid} is up" in self.log("*") for pid, _ in self.alive()))
        return self

    def starts(self):
        return [tuple(line.split()) for line in (self.folder / "starts").read_text().splitlines()]

    def alive(self):
        return [start for start in self.starts() if _runs(int(start[0]))]

    def say(self, text):
        self._tell("say", text)
        self.until(lambda: not list(self.folder.glob("say-*")))

    def exit(self, code):
        self._tell("exit", str(code))

    def finish(self, state):
        self.exit(0)
        self.until(lambda: self.state() == state)

    def _tell(self, what, text):
        (self.folder / "draft").write_text(f"{text}\n")
        (self.folder / "draft").rename(self.folder / f"{what}-{self.starts()[-1][0]}")

    def _column(self, name, task):
        where = "run_id = ? AND task_id = ? ORDER BY try_number DESC"  # Airflow 3.4 keeps a row for each try
        rows = self.airflow.query(f"SELECT {name} FROM task_instance WHERE {where}", self.id, task)
        return rows[0][0] if rows else None


def _text_of(path):
    with suppress(FileNotFoundError):
        return path.read_text()
    return ""


def _runs(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
