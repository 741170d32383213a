"""The last runs of a workflow's training tasks, as one page.

A task has *runs*, and a run has *trials*: one, or those of a sweep. `model` holds them, and shares out how many are
read. `measures` says which figures and arguments there are to compare. `tables` and `charts` show those, and `page`
puts it together with the totals.
"""
