"""Fresh exercises: random school figures in words, and what makes a problem new and worth setting."""
