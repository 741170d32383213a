"""What a step can show and hand on: its times, its GPU-hours, its curves and its outputs."""
