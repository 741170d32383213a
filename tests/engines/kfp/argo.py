"""Plays Argo on a real API server: a Workflow for each run, and for each step a pod with pipeline-runner's account."""

import itertools
import shutil

from tests.engines.kfp.backend import PIPELINE_RUNNER, ended, workflow_of
from tests.harness import crds
from tests.harness.loopback import HOST


class Argo:
    def __init__(self, cluster, programs, folder):
        self.cluster, self._programs, self._folder = cluster, programs, folder
        self.workflows = {}  # by the run's id
        self._steps, self._serial = [], itertools.count(1)
        if "Workflow" not in cluster.api.versions:
            cluster.apiserver.install([crds.define("argoproj.io", "v1alpha1", "Workflow")])

    def workflow(self, execution):
        run = execution.executor_input["inputs"]["parameterValues"]["run_id"]
        if run not in self.workflows:
            workflow = workflow_of(execution.spec, f"workflow-{next(self._serial)}")
            self.workflows[run] = self.cluster.api.create(workflow, self.cluster.namespace)
        return self.workflows[run]

    def start(self, execution, *, rules=PIPELINE_RUNNER, labels=None, limits=None, **environment):
        """The step has no cache, so its code can come only from the Workflow."""
        cluster, name = self.cluster, f"step-{next(self._serial)}"
        labels = {"workflows.argoproj.io/workflow": self.workflow(execution)["metadata"]["name"], **(labels or {})}
        spec = {"containers": [{"name": "main", "image": "i", "resources": {"limits": limits or {}}}]}
        pod = {"kind": "Pod", "metadata": {"name": name, "labels": labels}, "spec": spec}
        token, account = cluster.account(rules).token(), self._folder / name
        account.mkdir()
        (account / "token").write_text(token)
        (account / "namespace").write_text(cluster.namespace)
        shutil.copy(cluster.apiserver.certificate_file, account / "ca.crt")
        usual = {
            "KFP_POD_NAME": name,
            "KFP_POD_UID": cluster.api.create(pod, cluster.namespace)["metadata"]["uid"],
            "KUBERNETES_SERVICE_HOST": HOST,
            "KUBERNETES_SERVICE_PORT": cluster.proxy.url.rpartition(":")[2],
            "KUBECONFIG": str(cluster.kubeconfig(token=token)),
            "ARGO_DEADLINE": "0001-01-01T00:00:00Z",
            "XDG_CACHE_HOME": str(self._folder / "no-cache"),
        }
        self._steps.append(execution.start(self._programs, account, **usual | environment))
        return self._steps[-1]

    def close(self):
        for step in (step for step in self._steps if not step.stdout.closed):
            step.kill()
            ended(step)
