"""Internal: the Flask application. `webviz.create_app` is the public name."""

# Not 5000, which macOS holds.
DEFAULT_PORT = 8765
