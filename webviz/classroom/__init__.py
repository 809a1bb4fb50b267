"""A live class: the teacher steers, phones follow and vote, and the tallies are kept."""
