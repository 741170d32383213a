"""A night on a bad cluster: real DDP with checkpoints, on real controllers, while nodes and the API server fail.

`weather` harms the cluster. Each of `runs` is one step with faults of its own, and `rivals` do the same training
without trainstep. `checks` judges a run by its record. A seed fixes every plan, but not how they interleave.
"""
