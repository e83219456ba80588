"""Whether two System E statements say the same."""
