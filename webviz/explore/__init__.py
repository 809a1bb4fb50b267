"""Internal: a whole list: its figures, its map and its puzzles."""
