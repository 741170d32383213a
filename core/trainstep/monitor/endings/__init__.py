"""Each way in which an attempt can end, and the time at which it would."""
