"""Internal: from bytes to words, the bundled lists and the store."""
