"""Problem sets with known answers, and their scores."""
