"""A constant that a DAG file also gives to Airflow goes along, and the DAG stays behind."""

import pytest

from tests.harness.modules import texts_of
from trainstep import InvalidJob
from trainstep.spec.function import function_of

START = """
import os
from datetime import datetime
from airflow.providers.common.compat.sdk import DAG, BaseOperator, dag, task
from trainstep_airflow.operators import PyTorchJobOperator
"""
LITERAL = "CONFIG = {'rate': os.environ.get('RATE', '1'), 'sizes': [1]}"
COMPUTED = "CONFIG = {'rate': str(os.getpid()), 'sizes': [1]}"
TRAIN = "def train(): return CONFIG"
USES = {
    "an operator": """
        with DAG("d", params=CONFIG, default_args={"owner": CONFIG["rate"]}) as made:
            first = PyTorchJobOperator(task_id="a", function=train, function_kwargs=CONFIG)
            second = PyTorchJobOperator.partial(task_id="b", function=train).expand(function_kwargs=[CONFIG])
            first >> second
            first.doc_md = str(CONFIG)
    """,
    "decorators": """
        @dag(params=CONFIG)
        def nightly():
            @task(executor_config=CONFIG)
            def prepare(config):
                CONFIG["rate"] = "only in its own task"
                config.clear()
            steps = [prepare.override(task_id=f"p{size}")(CONFIG) for size in CONFIG["sizes"]]
            last = PyTorchJobOperator(task_id="a", function=train, function_kwargs=CONFIG)
            for step in steps:
                step.set_downstream(last)
        nightly()
    """,
    "a task of the module": """
        @task
        def prepare(config): CONFIG["rate"] = "only in its own task"
        with DAG("d"):
            prepare(CONFIG)
    """,
    "a factory": """
        def make(name, config):
            with DAG(name) as made:
                PyTorchJobOperator(task_id="a", function=train, function_kwargs={**config, "name": name})
            return made
        for name in ("a", "b"):
            globals()[f"dag_{name}"] = make(name, CONFIG)
    """,
    "an operator of one's own": """
        class Notify(BaseOperator):
            def __init__(self, config, **settings):
                super().__init__(**settings)
                self.config = config
            def execute(self, context): self.config.clear()
        with DAG("d"):
            first = Notify(task_id="n", config=CONFIG, executor_config=CONFIG)
            first.set_downstream(PyTorchJobOperator(task_id="a", function=train))
    """,
    "a client that another task gives it to": """
        import queue
        CLIENT = queue.Queue()
        CLIENT.put("hello")
        @task
        def upload(): CLIENT.put(CONFIG)
    """,
    "in a loop": """
        with DAG("d"):
            tasks = []
            for size in CONFIG["sizes"]:
                one = PyTorchJobOperator(task_id=f"a{size}", function=train, function_kwargs=CONFIG)
                tasks.append(one)
                one.doc = CONFIG.get("rate")
    """,
}


@pytest.mark.parametrize("constant", [LITERAL, COMPUTED], ids=["literal", "computed"])
@pytest.mark.parametrize("name", USES)
def test_the_dag_stays_behind(written_module, name, constant):
    shipped = function_of(written_module(START, constant, TRAIN, USES[name]).train)
    assert texts_of(shipped) == ["import os", constant, TRAIN]
    assert shipped.left_behind == []


def test_a_factory_in_another_module_stays_behind(written_module):
    factory = "def make(config): return PyTorchJobOperator(task_id='a', function_kwargs=config)"
    written_module(START, factory, name="user_factory")
    use = "from user_factory import make\nwith DAG('d'):\n    make(CONFIG)"
    assert texts_of(function_of(written_module(START, LITERAL, TRAIN, use).train)) == ["import os", LITERAL, TRAIN]
    with pytest.raises(InvalidJob, match=r"`CONFIG` .*may be changed by line 11, which needs `make`"):
        function_of(written_module(START, COMPUTED, TRAIN, use).train)


def test_a_change_in_the_body_of_a_dag_is_refused(written_module):
    use = "@dag()\ndef nightly():\n    CONFIG['rate'] = '2'\nnightly()"
    with pytest.raises(InvalidJob, match=r"`CONFIG` .*line 8\): it may be changed by line \d+, .*belongs to airflow"):
        function_of(written_module(START, COMPUTED, TRAIN, use).train)
