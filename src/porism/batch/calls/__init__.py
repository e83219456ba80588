"""`porism batch`: one of the public calls on each row of a file."""
