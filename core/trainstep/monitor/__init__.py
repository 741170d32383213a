"""Observations and the time in, decisions out: verdict, cause, restart and clean-up. Nothing here does I/O."""
