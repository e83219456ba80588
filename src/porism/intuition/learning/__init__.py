"""Practice: Porism sets itself problems, induces templates from their solutions, and trains the ranker."""
