"""Registers the retraining pipeline as a recurring run, in place of an earlier one of the same name."""

import argparse
import json
import tempfile

import kfp
from retraining import retraining

NAME = "retraining"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("host", help="the address of KFP's API")
parser.add_argument("--image", required=True, help="the training image, with MPI, mpi4py and numpy")
parser.add_argument("--nodes", type=int, default=4, help="of 8 GPUs each (default: 4)")
parser.add_argument("--cron", default="0 0 0 * * *", help="six fields, seconds first (default: every midnight)")
parser.add_argument("--namespace", help="the profile, on a multi-user installation")
options = parser.parse_args()

client = kfp.Client(host=options.host)
experiment = client.create_experiment(NAME, namespace=options.namespace).experiment_id
named = json.dumps({"predicates": [{"key": "display_name", "operation": "EQUALS", "stringValue": NAME}]})
earlier = client.list_recurring_runs(experiment_id=experiment, filter=named).recurring_runs or []
with tempfile.NamedTemporaryFile(suffix=".yaml") as package:
    kfp.compiler.Compiler().compile(retraining, package.name)
    created = client.create_recurring_run(
        experiment,
        NAME,
        cron_expression=options.cron,
        no_catchup=True,
        pipeline_package_path=package.name,
        params={"image": options.image, "nodes": options.nodes},
    )
for run in earlier:  # only now, so that a failure above leaves the old schedule in force
    client.delete_recurring_run(run.recurring_run_id)
print(f"recurring run {created.recurring_run_id}: {options.cron}")
