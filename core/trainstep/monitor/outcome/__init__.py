"""What to do about an ending: the result, another attempt, and what to stop or delete."""
