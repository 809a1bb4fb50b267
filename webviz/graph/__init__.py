"""Internal: the word graph and its ladders. `webviz` exports the public names."""
