"""The Training tabs on the API server of Airflow 3.1.6, with FAB's users. No scheduler runs."""

import re
import sqlite3
import subprocess
import uuid
from contextlib import closing, suppress
from html import unescape
from urllib.parse import quote, urljoin

import pytest
import urllib3

from tests.engines.airflow.services import DAGS, PATIENCE, Services
from tests.harness.frameworks import ROOT
from tests.harness.waiting import eventually

SETUP = DAGS.with_name("fab_setup.py")
SETTINGS = {
    "AIRFLOW__CORE__AUTH_MANAGER": "airflow.providers.fab.auth_manager.fab_auth_manager.FabAuthManager",
    "AIRFLOW__CORE__DAGS_FOLDER": str(SETUP),
    "AIRFLOW__API_AUTH__JWT_ISSUER": "test",  # 3.1 has no default, and today's PyJWT needs one
}
RUNS = ["plain", "scheduled__2026-03-01T00:00:00+00:00", "a b", "a&task_id=b", "a/b?c=d", "100%", "a%2Bb", "größe"]
CUT_RUN = "plain#2"


class Server(Services):
    def start(self):
        for command in (["airflow", "db", "migrate"], ["python", SETUP, self.password]):
            done = subprocess.run(command, env=self.environment, cwd=self.home, capture_output=True, check=False)
            assert done.returncode == 0, (done.stdout + done.stderr).decode()
        self._copy_runs()
        self.launch("api-server", "--apps", "core", "--host", "127.0.0.1", "--port", str(self.port), "--workers", "1")
        eventually(lambda: self._token("reader"), PATIENCE, f"the API server; see {self.home}")
        self.tokens = {user: self._token(user) for user in ("reader", "other_reader", "without_xcoms")}
        plugins = self.get("/api/v2/plugins").json()["plugins"]
        (ours,) = (each for each in plugins if each["name"] == "trainstep")
        self.hrefs = {view["destination"]: view["href"] for view in ours["external_views"]}

    def address(self, dag, run, tab="task_instance"):
        """As 3.1's UI fills it in, which is with no encoding. The browser then encodes what no URL may hold."""
        filled = self.hrefs[tab].replace("{DAG_ID}", dag).replace("{RUN_ID}", run).replace("{TASK_ID}", "train")
        return quote(filled, safe="%/?&=+:#{}~").partition("#")[0]

    def get(self, path, user="reader"):
        """Unlike urllib3's usual door, a connection sends the path as it is."""
        with closing(urllib3.connection.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request("GET", path, headers={"Cookie": f"_token={self.tokens[user]}"} if user else {})
            return connection.getresponse()

    def _token(self, user):
        with suppress(urllib3.exceptions.HTTPError):
            login = {"username": user, "password": self.password}
            answer = urllib3.request("POST", f"{self.url}/auth/token", json=login, retries=False, timeout=PATIENCE)
            return answer.json()["access_token"]

    def _copy_runs(self):
        """`dag.test()` chooses its run's id. Each copy's story names the copy, by its place in the list."""
        with closing(sqlite3.connect(self.home / "airflow.db")) as database, database:
            database.row_factory = sqlite3.Row

            def copy(table, row, **changes):
                values = {**row, **changes}
                columns, marks = ", ".join(f'"{name}"' for name in values), ", ".join("?" * len(values))
                return database.execute(
                    f"INSERT INTO {table} ({columns}) VALUES ({marks})", [*values.values()]
                ).lastrowid

            for dag in ("ours", "theirs"):
                run, ti, story = (
                    database.execute(f"SELECT * FROM {rows} dag_id = ?", [dag]).fetchone()
                    for rows in ("dag_run WHERE", "task_instance WHERE", "xcom WHERE key = 'trainstep_story' AND")
                )
                for number, run_id in enumerate([*RUNS, CUT_RUN]):
                    row_id = copy("dag_run", run, id=None, run_id=run_id, logical_date=None)
                    copy("task_instance", ti, id=str(uuid.uuid4()), run_id=run_id)
                    value = story["value"].replace("model of", f"model {number} of")
                    copy("xcom", story, dag_run_id=row_id, run_id=run_id, value=value)


@pytest.fixture(scope="module")
def airflow(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRAINSTEP_TEST_AIRFLOW", str(ROOT / ".tools/airflow-fab"))
        server = Server(tmp_path_factory.mktemp("airflow"), **SETTINGS)
    if not server.bin.exists():
        pytest.skip("run `make .tools/airflow-fab`")
    with closing(server):
        server.start()
        yield server


@pytest.mark.parametrize("encoded", [False, True], ids=["as 3.1 sends it", "as later releases do"])
@pytest.mark.parametrize("run", RUNS)
def test_a_reader_of_the_dag_gets_the_tab_of_any_run(airflow, run, encoded):
    answer = airflow.get(airflow.address("ours", quote(run, safe="") if encoded else run))
    assert f"model {RUNS.index(run)} of ours" in answer.data.decode()


def test_a_run_id_that_the_browser_cuts_short_is_not_taken_for_another_run(airflow):
    assert b"of ours" not in airflow.get(airflow.address("ours", CUT_RUN)).data


def test_the_dags_tab_leads_to_the_tab_of_each_run_whatever_its_id(airflow):
    address = airflow.address("ours", "", "dag")
    links = re.findall(r'<td[^>]*><a href="([^"]*)"', airflow.get(address).data.decode())
    tabs = "".join(airflow.get(urljoin(address, unescape(link))).data.decode() for link in links)
    assert sorted(re.findall(r"model (\d+) of ours", tabs)) == [str(number) for number in range(len(RUNS) + 1)]


@pytest.mark.parametrize("tab", ["task_instance", "dag"])
def test_only_a_reader_of_that_dag_and_its_xcoms_gets_the_tab(airflow, tab):
    assert b"Succeeded" in airflow.get(airflow.address("theirs", "plain", tab), "other_reader").data
    assert airflow.get(airflow.address("theirs", "plain", tab)).status == 403
    assert airflow.get(airflow.address("ours", "plain", tab), "without_xcoms").status == 403
    assert airflow.get(airflow.address("ours", "plain", tab), None).status == 401


@pytest.mark.parametrize(
    "path",
    [
        "/trainstep/dags/theirs/runs?dag_id=ours",
        "/trainstep/dags/theirs/runs?task_id=train&run_id=plain",
        "/trainstep/dags/~/runs?dag_id=theirs",
        "/trainstep/dags//runs?dag_id=theirs",
        "/trainstep/dags/%74heirs/runs",
        "/trainstep/dags/ours/../theirs/runs",
        "/trainstep/dags/ours%2F..%2Ftheirs/runs",
    ],
)
def test_no_form_of_the_address_shows_the_runs_of_another_dag(airflow, path):
    assert 400 <= airflow.get(path).status < 500


def test_the_dags_tab_takes_its_dag_from_the_path_alone(airflow):
    assert airflow.get("/trainstep/dags/ours/runs?dag_id=theirs").data == airflow.get("/trainstep/dags/ours/runs").data


@pytest.mark.parametrize(
    "path",
    [
        "/trainstep/?dag_id=theirs&{task}",
        "/trainstep/dags/theirs/training?{task}&dag_id=ours",
        "/trainstep/dags/ours/training?dag_id=theirs&{task}",
        "/trainstep/dags/ours/training?{task}&dag_id=theirs",
        "/trainstep/dags/~/training?dag_id=theirs&{task}",
        "/trainstep/dags/~/training?{task}",
        "/trainstep/dags//training?dag_id=theirs&{task}",
        "/trainstep/dags/%74heirs/training?{task}",
        "/trainstep/dags/ours/../theirs/training?{task}",
        "/trainstep/dags/ours%2F..%2Ftheirs/training?{task}",
    ],
)
def test_no_form_of_the_address_shows_another_dag(airflow, path):
    answer = airflow.get(path.format(task="run_id=plain&task_id=train&map_index=-1"))
    assert 400 <= answer.status < 500
    assert b"of theirs" not in answer.data
