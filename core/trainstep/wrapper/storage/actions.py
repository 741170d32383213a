"""The runner's actions that reach a store. Each runs in a process of its own."""

from __future__ import annotations

import json
import os
import shutil
from pathlib import Path
from typing import Any

from ..pod import WORK, PreparationError, locked, read_json, say
from . import models, saves
from .errors import doing
from .folders import files_in
from .hooks import STATE, own_folder, write_save_command
from .layout import CHECKPOINTS, MODEL, MODEL_VARIABLE, NO_MODEL, WARNING
from .places import Place
from .ranks import replicas, together
from .save_records import Part, Save


def begin() -> None:
    """Whenever the container starts: what its last run left in the folders may be of no whole save."""
    setup, own = read_json("setup.json"), own_folder()
    together(own, lambda: _begin(setup, own))


def _begin(setup: dict[str, Any], own: Path) -> None:
    store, limits = setup["store"], setup["limits"]
    replica, trainers = replicas(store)
    for folder in (own / MODEL, own / CHECKPOINTS):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    with doing(f"write to the store at {store['model']}"):
        models.begin(Place(store["model"], limits["contact"]), replica)
    state: dict[str, Any] = {"replica": replica, "trainers": trainers, "calls": 0}
    if store["saves"] and replica in trainers:
        note = WORK / "download"
        attempt = {**store["attempt"], "inputs": json.loads(note.read_text("utf-8")) if note.exists() else {}}
        with doing(f"restore the checkpoints from {store['saves']}"):
            place = Place(store["saves"], limits["outage"])
            state["known"] = saves.restore(place, own / CHECKPOINTS, replica, attempt, limits["every"])
    (own / STATE).write_text(json.dumps(state), "utf-8")
    write_save_command(own)
    say(f"trainstep: the model will go to {store['model']}")


def save(own: str) -> None:
    def in_turn() -> None:
        with locked(Path(own)):  # a trainer that is told to stop may save in the middle of a save
            _save(read_json("setup.json"), Path(own))

    together(Path(own), in_turn)


def _save(setup: dict[str, Any], own: Path) -> None:
    state, store, limits = json.loads((own / STATE).read_text("utf-8")), setup["store"], setup["limits"]
    if "known" not in state:  # the checkpoints are on a volume, or this replica does not train
        return
    known, of = saves.Known(*state["known"]), len(state["trainers"])
    part = Part(Save(known.start, known.number + 1), state["replica"], of)

    def remember(known: saves.Known) -> None:
        (own / STATE).write_text(json.dumps({**state, "known": known, "calls": state["calls"] + 1}), "utf-8")

    remember(known._replace(number=part.save.number))  # or after a failure, parts of different steps would pair up
    with doing(f"store save {part.save.number} at {store['saves']}"):
        if of > 1 and os.environ.get("TORCHELASTIC_RESTART_COUNT", "0") != "0":
            advice = "leave restarts to the step's max_restarts"
            raise PreparationError(f"torchrun has restarted its ranks without the other nodes' files; {advice}")
        place = Place(store["saves"], limits["outage"])
        remember(saves.send_part(place, own / CHECKPOINTS, part, known, limits["every"]))
    try:
        with doing("remove older saves"):
            saves.prune(place, part.save)
    except PreparationError as error:  # the save counts all the same
        say(f"{WARNING}could not {error}")


def finish() -> None:
    setup, own = read_json("setup.json"), own_folder()
    together(own, lambda: _finish(setup, own))


def _finish(setup: dict[str, Any], own: Path) -> None:
    store, limits = setup["store"], setup["limits"]
    replica, trainers = replicas(store)
    senders = [*trainers, *store["awaited"]]
    with doing(f"store the model at {store['model']}"):
        place = Place(store["model"], limits["outage"])
        if replica in senders:
            models.send_part(place, own / MODEL, replica, limits["every"])
        elif files_in(own / MODEL):
            raise PreparationError(f"{replica} wrote into ${MODEL_VARIABLE}; set `wait: true` on its role")
        files = models.close(place, senders, limits["finish"] if replica in store["deciders"] else None)
    if files is not None:
        say(f"trainstep: uploaded the whole model to {store['model']}" if files else f"{WARNING}{NO_MODEL}")
