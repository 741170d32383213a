"""Which replica failed first, or hangs."""
