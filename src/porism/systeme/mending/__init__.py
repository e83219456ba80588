"""Fills the gaps in a nearly right proof, with no model."""
