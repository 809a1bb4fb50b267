"""Internal: what a picture holds, its layout, the pyvis network and the scene."""
