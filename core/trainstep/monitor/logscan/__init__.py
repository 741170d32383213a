"""What a log says: its last lines, its errors and their causes, its progress, and the result that it printed."""
