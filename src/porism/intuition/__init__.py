"""Mixture-of-Thought: templates, their ranking, and the loop that tries them."""
