"""Internal: searches that report each thing they do, for the page to replay."""
