"""The shapes in which people save lists. Each module finds the entries in one of them."""
