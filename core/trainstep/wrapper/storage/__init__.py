"""Data in, checkpoints and the model out. docs/storage.md describes what is stored, and where.

`hooks` is what the runner calls. It does the work in child processes, the `actions`, so that the client of the stores
is never loaded beside the trainer. Replicas never talk to each other: each leaves a record in the store when its
*part* is there, and a save or a model is whole once every part has a record.
"""
