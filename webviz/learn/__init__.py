"""Internal: the lesson and its activities."""
