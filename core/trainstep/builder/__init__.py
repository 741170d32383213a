"""A job and a target in, a manifest out. Nothing here does I/O.

`manifest.build` is the one way in, for previews and submissions alike, so the two cannot differ. It starts from the pod
templates that hold only what the user asked for (`spec.lowering`), and adds to each in turn:

1. `secrets` and `connections`: references to the Secret that the job owns.
2. `defaults`: settings that training nearly always needs, wherever the user has not chosen otherwise.
3. `code`: the job's `source`.
4. `tools`: what fetches a larger source, installs `packages` and calls a `function`.
5. `runner`, and `helpers`: the wrapper, and init containers that wait for other replicas.
6. `placement`: the nodes to avoid.

`policy` places the run policy as the target wants it, and refuses what the target would drop. The target's family then
puts these parts together. `advice` has the warnings.
"""
