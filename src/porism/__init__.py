"""Porism: plane geometry from a sentence to a checked proof."""
