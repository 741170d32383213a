"""Observations and the time in, decisions out. Nothing here does I/O or reads a clock.

A `State` takes observations in any order, and keeps what a later one would hide, such as a crash before a restart.
An attempt's end then has three stages, each with one type:

- A `Verdict` says *when*. The operator often never says Failed, so `endings` lists every way in which the attempt could
  end, and the earliest wins. Their times come from the objects and from `state.limits`, by way of `State.deadline`.
- A `Finding` says *why*, once the logs have been read: the reason, the culprit, and whether the job is at fault.
- An `Ending` says *what follows*: the result, and the history that the next attempt takes with it. It is stored.
"""
