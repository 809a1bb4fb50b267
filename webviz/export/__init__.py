"""Internal: a search as a file."""
