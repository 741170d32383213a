"""How far a trainer is, from what it prints anyway.

A line is numbers with text between them. `fields` names each number from that text, and `layout` decides which are
counters and which metrics, once for all the lines that differ only in their numbers. `sightings` applies that to a
line or a bar, and `tables` first turns a table's rows into such lines.

A log has several counters in it, for loading data, training, evaluating and saving. A `course.Course` follows the one
that `choice` takes for the training's. `counter` adds its steps up across `epochs`, and takes a total that the lines
lack from the `plan`. `pairs` notices a fraction that is none. `strays` finds the steps of values that were printed
apart. The points go into a bounded `series`, which `figures.trail` joins to what is stored on the job.
"""
