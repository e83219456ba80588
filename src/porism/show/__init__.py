"""Statements and checked proofs as words in each language, and as drawings."""
