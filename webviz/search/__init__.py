"""Internal: searches that report each thing they do, their traces, and one replay."""
