"""System E: its syntax, its axioms, the script checker and the comparison of statements."""
