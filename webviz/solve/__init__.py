"""Internal: the Solve page and the answers of the API."""
