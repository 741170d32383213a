"""How far a trainer is, from what it prints anyway.

A line is numbers with text between them. `fields` names each number from that text, and `layout` decides which are
counters and which metrics, once for all the lines that differ only in their numbers. `sightings` applies that to a
line or a bar, and `tables` first turns a table's rows into such lines.

A log has several counters in it, for loading data, training, evaluating and saving. A `course.Course` picks the
training's, has a `counter.Counter` add its steps up across epochs, and keeps a bounded `series`. `figures.trail` joins
that to what is stored on the job.
"""
