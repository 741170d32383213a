"""Observations and the time in, decisions out. Nothing here does I/O or reads a clock.

**What is known.** `objects`, `pods` and `queues` reduce Kubernetes objects to small `observations`. `state.State` takes
these in, in any order, and keeps what a later one would hide, such as a crash before a restart. Of a log it keeps only
a `transcript`: the last lines, the `clues` in them, and the printed result.

**Is it over?** The operator's word is necessary for a success, but it often never says Failed. So `assess` lists every
way in which the attempt could end, each as a `Verdict` with the time at which it comes true. The earliest wins. If its
time has passed, that is the verdict; if not, it is when to look again. The candidates come from `starting`, `stuck`,
`nodes`, `watchdogs` and `success`. Their times come from the objects, so a late waiter decides as the first would.

**Why?** `evidence` says what is worth waiting for after the verdict. `blame` then names the replica that failed first,
`causes` reads its error, and `hangs` compares the `activity` in the ranks' stacks. After a success, `answers` says what
each replica gave as its result, and `outputs` which of those counts. `finding` and `conclude` put the result together.
`restarts` and `excuses` decide on another attempt, which takes the `history` with it.

**What to do.** `claim` decides which job is the step's, `reading` whose logs to read, `agenda` when to look, and
`cleanup` what to delete. The `step` package carries all these out.
"""
