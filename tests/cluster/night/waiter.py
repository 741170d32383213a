"""One life of a step, in a process that may be killed: waiter.py FOLDER blocking|deferred

A deferred step keeps in files what Airflow keeps in its database, and submits only between two waits.
"""

import asyncio
import json
import pickle
import sys
import time
from pathlib import Path

from trainstep import TrainstepError, load
from trainstep.engine import Identity, Reporter, Step, drive, drive_async, open_backend, plan


class FileKeeper:
    def __init__(self, file):
        self.file = file

    def keep(self, ending):
        store(self.file, pickle.dumps(ending))

    def kept(self):
        return pickle.loads(self.file.read_bytes()) if self.file.exists() else None


def deferred(step, planned, stored):
    ref, after = pickle.loads(stored.read_bytes()) if stored.exists() else (None, None)
    keeper = FileKeeper(stored.with_name("ending"))
    while True:
        if ref:
            ending = asyncio.run(drive_async(step.wait(ref, planned.policy, deferred=True, keeper=keeper)))
            if not ending.restart:
                return ending.result
            ref, after = None, ending.restart
        else:
            ref = drive(step.submit(planned, after))
        store(stored, pickle.dumps((ref, after)))


def store(file, data):
    file.with_suffix(".draft").write_bytes(data)
    file.with_suffix(".draft").replace(file)


def main(folder, mode):
    planned = plan(load(folder / "job.json"))
    reporter = Reporter(lambda line: print(time.strftime("%T"), line, flush=True))
    step = Step(open_backend("kubernetes", planned.job.namespace), Identity(folder.name, "train"), reporter)
    try:
        result = deferred(step, planned, folder / "trigger") if mode == "deferred" else drive(step.run(planned))
    except TrainstepError as error:
        result = error.result
    print(result.reason, result.message)
    store(folder / "result.json", json.dumps(result.model_dump(mode="json")).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
