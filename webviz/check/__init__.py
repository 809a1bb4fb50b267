"""Internal: the cases that a program for this problem is run on."""
