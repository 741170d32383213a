"""The whole step on a seeded cluster in memory, in virtual time. `python -m tests.simulator --help` says how to run it.

A seed gives a `scenario`: a job, its limits, its trainer's habits and the faults to come. The `world` runs the real
step against an `api` server, through the real backend: `session` replaces only its sockets and threads. Behind the
server are models of `training_operator`, `trainer`, the `job_controller`, `kueue`, the `nodes` and their `kubelet`s, in
whose pods the `training` runs. `weather` does the harm, and `waiters` plays the engine that starts the step again.

The world keeps a `ledger` of what really happened, which the step cannot see. `checks` holds the result to it.
tests/unit/simulator holds the models to the recordings, and shows that known faults are found when they are put back.
"""
