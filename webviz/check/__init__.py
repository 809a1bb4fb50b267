"""Internal: checking a student's own program."""
