"""Puts what the tables know into named steps on ordinary angles and lengths."""
