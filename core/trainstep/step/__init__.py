"""Carries out the monitor's decisions on a backend.

The logic is written once, as generators (`Program`) that yield each call that may block and each
pause. `blocking.drive` and `asynchronous.drive` run them.
"""
