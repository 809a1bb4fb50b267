"""Internal: the Flask application. `webviz.create_app` is the public name."""
