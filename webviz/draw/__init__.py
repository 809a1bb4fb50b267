"""Internal: layout, the pyvis network and exports."""
