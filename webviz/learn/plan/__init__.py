"""Internal: a lesson as data, and its file. `docs/teaching.md` describes the format."""
