"""A job and a target in, a manifest out. Nothing here does I/O."""
