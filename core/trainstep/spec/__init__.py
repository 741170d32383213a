"""What the user asks for: the models of a job, and readers of the formats that it comes in."""
