"""How far a trainer is, from what it prints anyway.

`sightings` reads one line: a bar, or names with numbers in any common spelling. A log has several counters in it, for
loading data, training, evaluating and saving. A `course.Course` picks the training's, has a `counter.Counter` add its
steps up across epochs, and keeps a bounded `series`. `figures.trail` joins that to what is stored on the job.
"""
